import { deserialize, serialize } from "node:v8";
import { BadInput } from "../../input/bad-input.ts";
import { nameFromAddress } from "../../world/addresses.ts";
import { userIdOf } from "../../world/ids.ts";
import type { World } from "../../world/schema.ts";
import { indexPeople, type People } from "./people.ts";
import { type Account, type State, type StoredFile, stateOf, succeed } from "./state.ts";

export interface Store {
  readonly state: State;
  readonly people: People;
  /** Every file in each order that was asked for, until a file changes. */
  readonly sorted: Map<string, StoredFile[]>;
  now(): Date;
  /** To be called after every change of `state`. */
  changed(part?: "directory" | "files"): void;
  /** Tells `onChange`, if anything has changed. */
  flush(): Promise<void> | undefined;
  snapshot(): Buffer;
  /** By default to the world that it was opened with. */
  reset(world?: World): void;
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

export interface StoreOptions {
  now: () => Date;
  /** From `snapshot()` of a fake of the same world: it resumes where that one was. */
  resumeFrom?: Uint8Array;
  /** Called after a request has changed anything, and awaited before its reply, so that a snapshot can be kept. */
  onChange?: () => Promise<void>;
}

/** Of the files it holds only how they differ from the world's, where undefined marks one that is gone. */
interface Snapshot extends Omit<State, "files"> {
  startedAt: Date;
  files: [string, StoredFile | undefined][];
}

export function openStore(world: World, { now, resumeFrom, onChange }: StoreOptions): Store {
  const saved: Snapshot | undefined = resumeFrom && deserialize(resumeFrom);
  const startedAt = saved?.startedAt ?? now();
  const original = stateOf(world, startedAt);
  let state: State = {
    ...original,
    ...saved,
    readings: { ...original.readings, ...saved?.readings },
    files: new Map(original.files),
  };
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
      dirty = true;
    },
    flush() {
      if (!dirty) return undefined;
      dirty = false;
      return onChange?.();
    },
    snapshot() {
      const ids = [...new Set([...original.files.keys(), ...state.files.keys()])];
      const changed = ids.filter((id) => state.files.get(id) !== original.files.get(id));
      return serialize({
        ...state,
        startedAt,
        files: changed.map((id) => [id, state.files.get(id)]),
      } satisfies Snapshot);
    },
    reset(next = world) {
      state = succeed(state, stateOf(next, now()));
      store.changed("directory");
      store.changed("files");
      grantPicks(next);
    },
  };

  function grantPicks({ picks }: World): void {
    for (const [email, ids] of Object.entries(picks)) grantFiles(store, userIdOf(email), ids);
  }

  for (const [id, file] of saved?.files ?? []) {
    if (file) state.files.set(id, file);
    else state.files.delete(id);
  }
  if (!saved) grantPicks(world);
  return store;
}
