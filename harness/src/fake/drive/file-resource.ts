import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { isContainer, isNative, MIME, NATIVE_PREFIX } from "../../world/mime-types.ts";
import { bytesOf, checksumsOf } from "../content/content.ts";
import { type Lazy, select } from "../http/field-mask.ts";
import { appliedLabels } from "../labels/applied.ts";
import type { StoredFile } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { capabilitiesOf, restrictionsOf } from "./restrictions.ts";
import { permissionsOf, userResource } from "./sharing.ts";
import { parentOf, type View } from "./view.ts";

type Fields = Lazy<drive_v3.Schema$File>;

const EDITORS: Record<string, string> = {
  [MIME.doc]: "document",
  [MIME.sheet]: "spreadsheets",
  [MIME.slides]: "presentation",
  [MIME.drawing]: "drawings",
};

export function linkOf({ id, mimeType, resourceKey }: StoredFile): string {
  const key = resourceKey ? `?resourcekey=${resourceKey}` : "";
  if (mimeType === MIME.folder) return `https://drive.google.com/drive/folders/${id}${key}`;
  const editor = EDITORS[mimeType];
  return editor
    ? `https://docs.google.com/${editor}/d/${id}/edit${key}`
    : `https://drive.google.com/file/d/${id}/view${key}`;
}

/** Encryption can hide the real type inside another. */
export function mimeTypeOf({ state }: Store, { cse, mimeType }: StoredFile): string {
  if (!cse || state.readings.cse === "field" || isContainer(mimeType)) return mimeType;
  const inner = isNative(mimeType)
    ? `application/vnd.google-gsuite.${mimeType.slice(NATIVE_PREFIX.length)}-blob`
    : mimeType;
  return `${MIME.encrypted}; content="${inner}"`;
}

export function sizeOf(file: StoredFile): number | undefined {
  if (isContainer(file.mimeType)) return undefined;
  return file.size ?? (isNative(file.mimeType) ? Math.max(1024, bytesOf(file).length) : bytesOf(file).length);
}

function binaryFields(file: StoredFile): Fields {
  return {
    md5Checksum: () => checksumsOf(file).md5,
    sha1Checksum: () => checksumsOf(file).sha1,
    sha256Checksum: () => checksumsOf(file).sha256,
    headRevisionId: `0B${file.revision}r${file.id}`,
    originalFilename: file.name,
    fileExtension: () => /\.(\w+)$/.exec(file.name)?.[1] ?? "",
  };
}

function ownerFields(view: View, owner: string): Fields {
  const { store, account, file, owned } = view;
  return {
    owners: () => [userResource(store, owner, account)],
    ownedByMe: owned,
    shared: () => view.shares.some((share) => share.grantee !== owner),
    sharedWithMeTime: owned ? undefined : file.createdTime,
    permissions: () => (capabilitiesOf(view).canShare ? permissionsOf(view) : undefined),
    writersCanShare: !file.sharingLocked,
  };
}

function shortcutOf({ store, file }: View): drive_v3.Schema$File["shortcutDetails"] {
  const target = file.shortcutTo && store.state.files.get(file.shortcutTo);
  if (!target) return undefined;
  return { targetId: target.id, targetMimeType: mimeTypeOf(store, target), targetResourceKey: target.resourceKey };
}

function without(fields: Fields, paths: readonly string[]): Fields {
  const whole = select(fields, true) as Fields;
  for (const path of paths) {
    const names = path.split(/[./]/);
    const last = names.pop() ?? "";
    const holder = names.reduce<object | undefined>((outer, name) => outer && Reflect.get(outer, name), whole);
    if (holder) Reflect.deleteProperty(holder, last);
  }
  return whole;
}

/** Turns a world's keys into the fields that Drive has. `includeLabels` is that parameter's value. */
export function fileResource(view: View, includeLabels: string | null): Fields {
  const { store, account, file } = view;
  const { readings, grants } = store.state;
  const fields: Fields = {
    kind: "drive#file",
    id: file.id,
    name: file.name,
    mimeType: mimeTypeOf(store, file),
    description: file.description,
    resourceKey: file.resourceKey,
    driveId: file.drive,
    teamDriveId: file.drive,
    trashed: view.trashed,
    explicitlyTrashed: file.trashed === true,
    starred: false,
    spaces: ["drive"],
    version: String(file.version),
    createdTime: file.createdTime,
    modifiedTime: file.modifiedTime,
    lastModifyingUser() {
      const editor = file.lastEditor ?? file.owner;
      return editor ? userResource(store, editor, account) : undefined;
    },
    viewedByMe: true,
    viewedByMeTime: file.modifiedTime,
    size: () => sizeOf(file)?.toString(),
    webViewLink: () => linkOf(file),
    isAppAuthorized: () => grants.get(account.id)?.has(file.id) === true,
    capabilities: () => capabilitiesOf(view),
    shortcutDetails: () => shortcutOf(view),
    contentRestrictions: file.locked ? [{ readOnly: true, type: "globalContentRestriction" }] : undefined,
    copyRequiresWriterPermission: () => restrictionsOf(view).standing.restrictedForReaders,
    parents() {
      const parent = parentOf(view);
      return parent ? [parent] : undefined;
    },
    downloadRestrictions() {
      const { item, withContext } = restrictionsOf(view);
      return { itemDownloadRestriction: item, effectiveDownloadRestrictionWithContext: withContext };
    },
    clientEncryptionDetails() {
      const shown = file.cse && readings.cse !== "type" && !isContainer(file.mimeType);
      return shown ? { encryptionState: "encrypted" } : undefined;
    },
    labelInfo() {
      const asked = includeLabels?.split(",");
      const labels = asked && appliedLabels(view).filter(({ id }) => asked.includes(id ?? ""));
      return labels?.length ? { labels } : undefined;
    },
  };
  if (file.owner) Object.assign(fields, ownerFields(view, file.owner));
  if (!isNative(file.mimeType)) Object.assign(fields, binaryFields(file));
  return file.omit ? without(fields, file.omit) : fields;
}
