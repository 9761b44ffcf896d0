import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { BadInput } from "../../input/bad-input.ts";
import { nameFromAddress } from "../../world/addresses.ts";
import { userIdOf } from "../../world/ids.ts";
import type { World } from "../../world/schema.ts";
import { indexPeople, type People } from "./people.ts";
import { type Account, type State, type StoredFile, stateOf } from "./state.ts";

export interface Store {
  readonly state: State;
  readonly people: People;
  /** Every file in each order that was asked for, until a file changes. */
  readonly sorted: Map<string, StoredFile[]>;
  now(): Date;
  /** To be called after every change of `state`. */
  changed(part?: "directory" | "files"): void;
  /** Writes the state file, if there is one and anything has changed. */
  flush(): void;
  reset(world: World): void;
}

/** An address that the Workspace does not have is an outside account, which comes to be when first named. */
export function accountAt(store: Store, address: string): Account {
  const email = address.trim().toLowerCase();
  const known = store.people.account(email);
  if (known) return known;
  if (!email.includes("@") || store.state.domains.some((domain) => email.endsWith(`@${domain}`))) {
    throw new BadInput(`No user has the address ${email}. Add it to the world's \`users\`.`);
  }
  const account = { id: userIdOf(email), email, name: nameFromAddress(email) };
  store.state.accounts.set(account.id, account);
  store.changed("directory");
  return account;
}

/** Lets `drive.file` reach these files, as picking them does. */
export function grantFiles(store: Store, accountId: string, ids: readonly string[]): void {
  const { grants, files, readings } = store.state;
  const granted = grants.get(accountId) ?? new Set();
  grants.set(accountId, granted);
  for (const id of ids) {
    granted.add(id);
    const target = files.get(id)?.shortcutTo;
    if (target && readings.shortcutGrant === "target") granted.add(target);
  }
  store.changed();
}

export function openStore(world: World, now: () => Date, stateFile?: string): Store {
  const saved = stateFile !== undefined && existsSync(stateFile);
  let state: State = saved ? deserialize(readFileSync(stateFile)) : stateOf(world, now());
  let people: People | undefined;
  let dirty = false;

  const store: Store = {
    get state() {
      return state;
    },
    get people() {
      people ??= indexPeople(state);
      return people;
    },
    sorted: new Map(),
    now,
    changed(part) {
      if (part === "directory") people = undefined;
      if (part === "files") store.sorted.clear();
      if (stateFile === undefined || dirty) return;
      dirty = true;
      setImmediate(store.flush);
    },
    flush() {
      if (stateFile === undefined || !dirty) return;
      dirty = false;
      writeFileSync(`${stateFile}.new`, serialize(state), { mode: 0o600 });
      renameSync(`${stateFile}.new`, stateFile);
    },
    reset(next) {
      state = { ...stateOf(next, now()), signingKey: state.signingKey };
      store.changed("directory");
      store.changed("files");
      grantPicks(next);
    },
  };

  function grantPicks({ picks }: World): void {
    for (const [email, ids] of Object.entries(picks)) grantFiles(store, userIdOf(email), ids);
  }
  if (!saved) grantPicks(world);
  return store;
}
