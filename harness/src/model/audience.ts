import { domainOf } from "../world/addresses.ts";
import { ANYONE, EVERYONE, type WorldFile } from "../world/schema.ts";
import { accessTo, canListAccess, type Ruling, ruling } from "./drive.ts";
import { type Asking, quote } from "./rules.ts";

/** From the narrowest to the widest, as the values of `writeTo` that let each through. */
const AUDIENCES = ["private", "internal", "any"] as const;
type Audience = (typeof AUDIENCES)[number];

function reachOf({ model, person }: Asking, grantee: string): Audience {
  if (grantee === person.email || person.aliases?.includes(grantee)) return "private";
  const reached = new Set([grantee]);
  for (const address of reached) for (const member of model.groups.get(address) ?? []) reached.add(member);
  const isOurs = (name: string): boolean =>
    name === EVERYONE || (name !== ANYONE && model.domains.includes(name.includes("@") ? domainOf(name) : name));
  return reached.values().every(isOurs) ? "internal" : "any";
}

/** Who can see what is written into a file or folder. No folder is the top of My Drive. */
export function audienceOf(asking: Asking, place: WorldFile | undefined): Audience {
  if (!place) return "private";
  // An audience that cannot be learned counts as outside.
  if (!canListAccess(asking.model, asking.person, place)) return "any";
  const reaches = accessTo(asking.model, place).map(([grantee]) => reachOf(asking, grantee));
  // Admins can add members to a shared drive, so it is never one person's own.
  if (place.drive) reaches.push("internal");
  return AUDIENCES.findLast((audience) => reaches.includes(audience)) ?? "private";
}

/** Whom the user is shown when they approve a write. If that changes, they must be asked again. */
export function viewersOf({ model, person }: Asking, place: WorldFile): string[] | "unknown" {
  if (!canListAccess(model, person, place)) return "unknown";
  return [...new Set(accessTo(model, place).map(([grantee]) => grantee))].filter((one) => one !== person.email).sort();
}

export function destinationRule(asking: Asking, place: WorldFile | undefined): Ruling | undefined {
  const audience = audienceOf(asking, place);
  if (AUDIENCES.indexOf(audience) <= AUDIENCES.indexOf(asking.settings.writeTo)) return undefined;
  const who = audience === "any" ? "outsiders may" : "colleagues can";
  return ruling("destination_not_approved", `${who} see ${place?.id}, and ${quote(asking, "writeTo")}`);
}
