import { domainOf } from "../../world/addresses.ts";
import { ANYONE, EVERYONE } from "../../world/schema.ts";
import type { Account, Group, OrgUnit, State } from "./state.ts";

/** Look-ups over the directory. Built when first asked for, and dropped whenever the directory changes. */
export interface People {
  /** By id, address or alias, in lower case. */
  account(key: string): Account | undefined;
  group(key: string): Group | undefined;
  orgUnit(pathOrId: string): OrgUnit | undefined;
  pathOf(orgUnitId: string): string;
  /** The Workspace's own, by address. */
  users(): Account[];
  groupsOf(member: Account | Group, nested: boolean): Group[];
  /** Every key of a file's `access` that reaches this account. */
  granteesOf(account: Account): ReadonlySet<string>;
}

export const addressesOf = (member: Account | Group): string[] => [member.email, ...(member.aliases ?? [])];
export const isActive = (account: Account): boolean => !(account.suspended || account.archived || account.deleted);

function byKey<Member extends Account | Group>(members: Member[]): Map<string, Member> {
  const index = new Map<string, Member>();
  for (const member of members) for (const key of [member.id, ...addressesOf(member)]) index.set(key, member);
  return index;
}

export function indexPeople(state: State): People {
  const living = [...state.accounts.values()].filter((account) => !account.deleted);
  const accounts = byKey(living);
  const groups = byKey([...state.groups.values()]);
  const paths = new Map<string, string>();
  const grantees = new Map<string, Set<string>>();
  let users: Account[] | undefined;

  const holders = new Map<string, Group[]>();
  for (const group of state.groups.values()) {
    for (const member of group.members) holders.get(member)?.push(group) ?? holders.set(member, [group]);
  }

  function pathOf(id: string): string {
    let path = paths.get(id);
    if (path === undefined) {
      const unit = state.orgUnits.get(id);
      path = unit?.parentId ? `${pathOf(unit.parentId).replace(/\/$/, "")}/${unit.name}` : "/";
      paths.set(id, path);
    }
    return path;
  }
  const units = new Map([...state.orgUnits.values()].map((unit) => [pathOf(unit.id).toLowerCase(), unit]));

  const holdersOf = (keys: string[]): Group[] => keys.flatMap((key) => holders.get(key) ?? []);

  function groupsOf(member: Account | Group, nested: boolean): Group[] {
    const found = new Set(holdersOf(addressesOf(member)));
    if (!nested) return [...found];
    if ("orgUnitId" in member) for (const group of holdersOf([EVERYONE])) found.add(group);
    for (const group of found) for (const outer of holdersOf(addressesOf(group))) found.add(outer);
    return [...found];
  }

  return {
    account: (key) => accounts.get(key),
    group: (key) => groups.get(key),
    orgUnit: (key) => state.orgUnits.get(key) ?? units.get(key.toLowerCase()),
    pathOf,
    groupsOf,
    users() {
      users ??= living.filter((account) => account.orgUnitId).sort((a, b) => (a.email < b.email ? -1 : 1));
      return users;
    },
    granteesOf(account) {
      let found = grantees.get(account.id);
      if (!found) {
        const domains = account.orgUnitId ? state.domains : [domainOf(account.email)];
        found = new Set([ANYONE, ...domains, ...[account, ...groupsOf(account, true)].flatMap(addressesOf)]);
        grantees.set(account.id, found);
      }
      return found;
    },
  };
}
