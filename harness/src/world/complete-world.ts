import type { z } from "zod";
import { domainOf, nameFromAddress } from "./addresses.ts";
import { completeFile, type Surroundings } from "./complete-file.ts";
import { isKnownChoice } from "./labels.ts";
import type { World, WorldUser, worldSchema } from "./schema.ts";

type Draft = z.output<typeof worldSchema>;
type Report = (path: PropertyKey[], message: string) => void;

/** Every unit with its ancestors, by lower-case path. The first spelling wins, as Google ignores case. */
function orgUnitsOf(paths: readonly string[]): Map<string, string> {
  const units = new Map([["/", "/"]]);
  for (const path of paths) {
    let known = "";
    for (const name of path.split("/").filter(Boolean)) {
      const next = `${known}/${name}`;
      known = units.get(next.toLowerCase()) ?? next;
      units.set(next.toLowerCase(), known);
    }
  }
  return units;
}

function completeUsers(draft: Draft, domains: string[], units: Map<string, string>, report: Report): WorldUser[] {
  const taken = new Set(Object.keys(draft.groups));
  return draft.users.map((user, index) => {
    for (const address of [user.email, ...(user.aliases ?? [])]) {
      if (taken.has(address)) report(["users", index, "email"], `${address} is used twice. Give each its own address.`);
      taken.add(address);
    }
    if (!domains.includes(domainOf(user.email))) {
      report(["users", index, "email"], `${user.email} is outside the Workspace. Add its domain to \`domains\`.`);
    }
    const orgUnit = units.get(user.orgUnit.toLowerCase());
    if (!orgUnit) report(["users", index, "orgUnit"], `There is no unit ${user.orgUnit}. Add it to \`orgUnits\`.`);
    return { ...user, name: user.name ?? nameFromAddress(user.email), orgUnit: orgUnit ?? "/" };
  });
}

function checkIds(draft: Draft, report: Report): void {
  const taken = new Set<string>();
  for (const list of ["sharedDrives", "files"] as const) {
    for (const [index, { id }] of draft[list].entries()) {
      if (taken.has(id)) report([list, index, "id"], `The id ${id} is used twice. Give each its own.`);
      taken.add(id);
    }
  }
}

/** Fills in a world's defaults and reports what it wrongly refers to. */
export function completeWorld(draft: Draft, baseDir: string, report: Report): World {
  const defaultOwner = draft.users[0]?.email ?? "";
  const domain = draft.domain ?? domainOf(defaultOwner);
  const domains = [...new Set([domain, ...draft.domains])];
  const units = orgUnitsOf(draft.orgUnits);
  const users = completeUsers(draft, domains, units, report);
  const emails = new Set(users.map((user) => user.email));
  const aliases = new Set(users.flatMap((user) => user.aliases ?? []));

  for (const [group, members] of Object.entries(draft.groups)) {
    for (const [index, member] of members.entries()) {
      const known = emails.has(member) || aliases.has(member) || member in draft.groups;
      if (known || !domains.includes(domainOf(member))) continue;
      report(
        ["groups", group, index],
        `No user or group has the address ${member}. Add it to \`users\` or \`groups\`.`,
      );
    }
  }

  checkIds(draft, report);
  const byId = new Map(draft.files.map((file) => [file.id, file]));
  const drives = new Set(draft.sharedDrives.map((drive) => drive.id));
  const around: Surroundings = { baseDir, defaultOwner, file: (id) => byId.get(id), hasDrive: (id) => drives.has(id) };
  const files = draft.files.map((file, index) =>
    completeFile(file, around, (key, message) => report(["files", index, key], message)),
  );

  for (const [index, { labels = [] }] of draft.files.entries()) {
    for (const entry of labels.filter((each) => !isKnownChoice(draft.labels, each)))
      report(["files", index, "labels"], `No label has the choice ${entry}. Add it to the world's \`labels\`.`);
  }

  for (const [email, ids] of Object.entries(draft.picks)) {
    if (!emails.has(email)) report(["picks", email], `No user has the address ${email}. Add it to \`users\`.`);
    for (const [index, id] of ids.entries()) {
      if (!byId.has(id)) report(["picks", email, index], `No file has the id ${id}. Add it to \`files\`.`);
    }
  }

  const picks = Object.fromEntries(Object.entries(draft.picks).map(([email, ids]) => [email, [...new Set(ids)]]));
  return { ...draft, domain, domains: domains.slice(1), orgUnits: [...units.values()].slice(1), users, files, picks };
}
