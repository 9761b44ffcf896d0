import { z } from "zod";
import { BadInput } from "../../input/bad-input.ts";
import { parseInput } from "../../input/parse-input.ts";
import { domainOf, nameFromAddress } from "../../world/addresses.ts";
import { groupIdOf, orgUnitIdOf, userIdOf } from "../../world/ids.ts";
import { addressSchema, memberSchema, orgUnitSchema, userSchema } from "../../world/schema.ts";
import { applyPatch } from "./patch.ts";
import type { Account, Group, OrgUnit } from "./state.ts";
import type { Store } from "./store.ts";

const deleted = z.boolean().optional();
const userPatchSchema = userSchema.extend({ deleted });
const orgUnitPatchSchema = z.strictObject({ path: orgUnitSchema.optional(), deleted });
const groupPatchSchema = z.strictObject({
  email: addressSchema.optional(),
  name: z.string().optional(),
  members: z.array(memberSchema).optional(),
  deleted,
});

export type UserChange = z.input<typeof userPatchSchema>;
export type OrgUnitChange = z.input<typeof orgUnitPatchSchema>;
export type GroupChange = z.input<typeof groupPatchSchema>;

/** A name that is used again gets another id, as it does at Google. */
function freshId(idOf: (name: string) => string, name: string, taken: ReadonlyMap<string, unknown>): string {
  let id = idOf(name);
  for (let round = 2; taken.has(id); round++) id = idOf(`${name}#${round}`);
  return id;
}

function orgUnitAt(store: Store, path: string): OrgUnit {
  const unit = store.people.orgUnit(path);
  if (!unit) throw new BadInput(`There is no unit ${path}. Add it first.`);
  return unit;
}

/** After a rename the old address stays, as an alias. */
function aliasesAfter(store: Store, before: Account | Group | undefined, email: string, aliases: string[]): string[] {
  const holder = store.people.account(email) ?? store.people.group(email);
  if (holder && holder !== before) throw new BadInput(`${email} is in use. Choose another address.`);
  if (!store.state.domains.includes(domainOf(email))) {
    throw new BadInput(`${email} is outside the Workspace. Use one of: ${store.state.domains.join(", ")}.`);
  }
  return [...new Set([...aliases, before?.email ?? email])].filter((alias) => alias !== email);
}

/** Adds, moves, renames, suspends or deletes a user. Throws `BadInput`. */
export function patchUser(store: Store, address: string, patch: unknown): void {
  const { accounts } = store.state;
  const before = store.people.account(address.toLowerCase());
  const { id, orgUnitId, ...current }: Partial<Account> = before ?? { email: address };
  const path = orgUnitId && store.people.pathOf(orgUnitId);
  const { orgUnit, ...user } = applyPatch(userPatchSchema, { ...current, orgUnit: path }, patch);
  const account: Account = {
    ...user,
    id: id ?? freshId(userIdOf, user.email, accounts),
    name: user.name ?? nameFromAddress(user.email),
    aliases: aliasesAfter(store, before, user.email, user.aliases ?? []),
    orgUnitId: orgUnitAt(store, orgUnit).id,
  };
  accounts.set(account.id, account);
  store.changed("directory");
}

function removeOrgUnit(store: Store, { id }: OrgUnit): void {
  const { orgUnits } = store.state;
  const hasUsers = store.people.users().some((user) => user.orgUnitId === id);
  if (hasUsers || orgUnits.values().some((unit) => unit.parentId === id)) {
    throw new BadInput(`${store.people.pathOf(id)} still holds users or units. Move them out first.`);
  }
  orgUnits.delete(id);
}

/** Adds a unit, gives it a new `path` (a rename or a move), or deletes it. Throws `BadInput`. */
export function patchOrgUnit(store: Store, at: string, patch: unknown): void {
  const from = parseInput(at, orgUnitSchema);
  const { path = from, deleted } = parseInput(patch, orgUnitPatchSchema);
  if (from === "/" || path === "/") throw new BadInput("The root unit cannot change. Name another.");
  if (deleted) removeOrgUnit(store, orgUnitAt(store, from));
  else {
    const before = path === from ? store.people.orgUnit(from) : orgUnitAt(store, from);
    const holder = store.people.orgUnit(path);
    if ((holder && holder !== before) || path.toLowerCase().startsWith(`${from.toLowerCase()}/`)) {
      throw new BadInput(`${path} is in use, or lies inside the unit itself. Choose another path.`);
    }
    const cut = path.lastIndexOf("/");
    const parentId = orgUnitAt(store, path.slice(0, cut) || "/").id;
    const id = before?.id ?? freshId(orgUnitIdOf, path, store.state.orgUnits);
    store.state.orgUnits.set(id, { id, name: path.slice(cut + 1), parentId });
  }
  store.changed("directory");
}

/** Adds, renames or deletes a group, or replaces its members. Throws `BadInput`. */
export function patchGroup(store: Store, address: string, patch: unknown): void {
  const { groups } = store.state;
  const key = parseInput(address, addressSchema);
  const before = store.people.group(key);
  const { email = before?.email ?? key, name, members, deleted } = parseInput(patch, groupPatchSchema);
  if (deleted) {
    if (!before) throw new BadInput(`No group has the address ${key}. Check its spelling.`);
    groups.delete(before.id);
  } else {
    const id = before?.id ?? freshId(groupIdOf, email, groups);
    groups.set(id, {
      id,
      email,
      name: name ?? before?.name ?? nameFromAddress(email),
      aliases: aliasesAfter(store, before, email, before?.aliases ?? []),
      members: [...new Set(members ?? before?.members)],
    });
  }
  store.changed("directory");
}
