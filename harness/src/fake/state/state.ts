import { nameFromAddress } from "../../world/addresses.ts";
import { groupIdOf, orgUnitIdOf, userIdOf } from "../../world/ids.ts";
import type { WorldLabel } from "../../world/labels.ts";
import { DEFAULT_READINGS, type Readings } from "../../world/readings.ts";
import type { World, WorldDrive, WorldFile, WorldUser } from "../../world/schema.ts";

/** A Google account. One outside the Workspace has no unit. */
export interface Account extends Omit<WorldUser, "orgUnit"> {
  id: string;
  orgUnitId?: string;
  deleted?: boolean;
}

export interface OrgUnit {
  id: string;
  name: string;
  parentId?: string;
}

export interface Group {
  id: string;
  email: string;
  name: string;
  aliases?: string[];
  members: string[];
}

/** Never changed in place, so that whatever is derived from one can be cached against it. */
export interface StoredFile extends Readonly<WorldFile> {
  readonly version: number;
  readonly revision: number;
  readonly createdTime: string;
  readonly modifiedTime: string;
}

export interface Token {
  accountId: string;
  /** Short names, such as `drive.file`. */
  scopes: string[];
}

export interface AuthorizationCode extends Token {
  redirectUri: string;
  expiresAt: number;
  offline: boolean;
  nonce?: string;
  challenge?: { value: string; method: string };
}

/** All that Google would have stored: plain data, so that it can be saved whole. */
export interface State {
  /** The primary one first. */
  domains: string[];
  readings: Readings;
  accounts: Map<string, Account>;
  orgUnits: Map<string, OrgUnit>;
  groups: Map<string, Group>;
  drives: Map<string, WorldDrive>;
  labels: WorldLabel[];
  files: Map<string, StoredFile>;
  /** By account: the files that `drive.file` reaches. */
  grants: Map<string, Set<string>>;
  /** By account: every scope that it has allowed the app. */
  consents: Map<string, { scopes: string[]; refreshTokens: string[] }>;
  refreshTokens: Map<string, Token>;
  accessTokens: Map<string, Token & { expiresAt: number }>;
  codes: Map<string, AuthorizationCode>;
  /** PKCS #8, made when first needed. */
  signingKey?: string;
}

const byId = <Item extends { id: string }>(items: Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

function orgUnitOf(path: string): OrgUnit {
  const cut = path.lastIndexOf("/");
  return { id: orgUnitIdOf(path), name: path.slice(cut + 1), parentId: orgUnitIdOf(path.slice(0, cut) || "/") };
}

export function stateOf(world: World, now: Date): State {
  const files = world.files.map((file, index): StoredFile => {
    // A second apart and a day old, the first the newest, so that the recent order is the world's own.
    const time = new Date(file.modifiedTime ?? now.getTime() - 86_400_000 - index * 1000).toISOString();
    return { ...file, version: 1, revision: 1, createdTime: time, modifiedTime: time };
  });
  const groups = Object.entries(world.groups).map(([email, members]) => ({
    id: groupIdOf(email),
    email,
    name: nameFromAddress(email),
    members: [...new Set(members)],
  }));
  const accounts = world.users.map(({ orgUnit, ...user }) => ({
    ...user,
    id: userIdOf(user.email),
    orgUnitId: orgUnitIdOf(orgUnit),
  }));
  return {
    domains: [world.domain, ...world.domains],
    readings: { ...DEFAULT_READINGS, ...world.readings },
    accounts: byId(accounts),
    orgUnits: byId([{ id: orgUnitIdOf("/"), name: world.domain }, ...world.orgUnits.map(orgUnitOf)]),
    groups: byId(groups),
    drives: byId(world.sharedDrives),
    labels: world.labels,
    files: byId(files),
    grants: new Map(),
    consents: new Map(),
    refreshTokens: new Map(),
    accessTokens: new Map(),
    codes: new Map(),
  };
}

/** A new world's state that a running client can go on with: its tokens work, and it holds no version of any file. */
export function succeed(old: State, next: State): State {
  const ofKept = <Value extends Token>(tokens: Map<string, Value>): Map<string, Value> =>
    new Map([...tokens].filter(([, { accountId }]) => next.accounts.has(accountId)));
  const consents = new Map([...old.consents].filter(([id]) => next.accounts.has(id)));
  for (const [id, { scopes }] of consents) {
    const account = next.accounts.get(id);
    const readsDirectory = old.accounts.get(id)?.admin && scopes.some((scope) => scope.startsWith("admin.directory."));
    if (account && readsDirectory) account.admin = true;
  }
  const version = old.files.values().reduce((most, file) => Math.max(most, file.version, file.revision), 0) + 1;
  return {
    ...next,
    files: byId([...next.files.values()].map((file) => ({ ...file, version, revision: version }))),
    consents,
    refreshTokens: ofKept(old.refreshTokens),
    accessTokens: ofKept(old.accessTokens),
    signingKey: old.signingKey,
  };
}
