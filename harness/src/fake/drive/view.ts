import { rootFolderIdOf } from "../../world/ids.ts";
import { MIME } from "../../world/mime-types.ts";
import { ROLES, type Role } from "../../world/schema.ts";
import { addressesOf } from "../state/people.ts";
import type { Account, StoredFile } from "../state/state.ts";
import type { Store } from "../state/store.ts";

export interface Share {
  grantee: string;
  role: Role;
  /** The folder or shared drive that it comes from. */
  inheritedFrom?: string;
}

/** A file as one account stands to it. */
export interface View {
  store: Store;
  account: Account;
  file: StoredFile;
  role: Role;
  owned: boolean;
  /** Reached through a domain or `anyone`, and not by name or group. */
  byLink: boolean;
  /** Itself, or through a folder. */
  trashed: boolean;
  shares: Share[];
}

export const atLeast = (role: Role, least: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(least);

const LONG_AGO = "2020-01-01T00:00:00.000Z";

/** A file, or the top folder of a shared drive or of the account's own My Drive. */
function fileAt({ state }: Store, account: Account, id: string): StoredFile | undefined {
  const file = state.files.get(id);
  if (file) return file;
  const top = { mimeType: MIME.folder, version: 1, revision: 1, createdTime: LONG_AGO, modifiedTime: LONG_AGO };
  const drive = state.drives.get(id);
  if (drive) return { ...top, id, name: drive.name ?? id, drive: id };
  const rootId = rootFolderIdOf(account.id);
  return id === "root" || id === rootId ? { ...top, id: rootId, name: "My Drive", owner: account.email } : undefined;
}

export const isTop = ({ store, file }: View): boolean => !store.state.files.has(file.id);

function chainOf({ state }: Store, file: StoredFile): StoredFile[] {
  const chain = [file];
  for (const { parent } of chain) {
    const folder = parent && state.files.get(parent);
    if (folder) chain.push(folder);
  }
  return chain;
}

function sharesOf({ state }: Store, file: StoredFile, chain: StoredFile[]): Share[] {
  const shares: Share[] = [];
  const add = (roles: Record<string, Role> | undefined, from: string): void => {
    const inheritedFrom = from === file.id ? undefined : from;
    for (const [grantee, role] of Object.entries(roles ?? {})) shares.push({ grantee, role, inheritedFrom });
  };
  for (const item of chain) {
    // The owner of a folder may edit what others put in it.
    if (item.owner) add({ [item.owner]: item === file ? "owner" : "writer" }, item.id);
    add(item.access, item.id);
  }
  if (file.drive) add(state.drives.get(file.drive)?.members, file.drive);
  return shares;
}

/** Undefined when the file is gone, or the account has no role on it. */
export function viewOf(store: Store, account: Account, file: StoredFile): View | undefined {
  const chain = chainOf(store, file);
  if (chain.some((item) => item.deleted)) return undefined;
  const grantees = store.people.granteesOf(account);
  const shares = sharesOf(store, file, chain);
  const own = shares.filter((share) => grantees.has(share.grantee));
  const role = ROLES.findLast((each) => own.some((share) => share.role === each));
  if (!role) return undefined;
  return {
    store,
    account,
    file,
    role,
    shares,
    owned: file.owner !== undefined && addressesOf(account).includes(file.owner),
    byLink: own.every((share) => !share.grantee.includes("@")),
    trashed: chain.some((item) => item.trashed),
  };
}

export function viewAt(store: Store, account: Account, id: string): View | undefined {
  const file = fileAt(store, account, id);
  return file && viewOf(store, account, file);
}

/** Drive names a parent only to those who can see it. */
export function parentOf(view: View): string | undefined {
  const { store, account, file, owned } = view;
  if (isTop(view)) return undefined;
  const id = file.parent ?? file.drive;
  if (id === undefined) return owned ? rootFolderIdOf(account.id) : undefined;
  return viewAt(store, account, id) && id;
}
