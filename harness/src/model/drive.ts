import type { Expectation } from "../scenario/vocabulary.ts";
import { domainOf } from "../world/addresses.ts";
import { isContainer, MIME } from "../world/mime-types.ts";
import { ANYONE, ROLES, type Role, type WorldFile } from "../world/schema.ts";
import { addressesOf, type Model, type Person } from "./state.ts";

/** An outcome, and in a few words why. */
export interface Ruling {
  outcome: Expectation;
  because: string;
}

export const ruling = (outcome: Expectation, because: string): Ruling => ({ outcome, because });

export const ALLOWED = ruling("allowed", "no rule refuses it");

/** The file, then each folder above it. */
export function lineageOf(model: Model, file: WorldFile): WorldFile[] {
  const parent = model.files.get(file.parent ?? "");
  return parent ? [file, ...lineageOf(model, parent)] : [file];
}

/** Every role that anyone is given on the file, from above as well. */
export const accessTo = (model: Model, file: WorldFile): [grantee: string, role: Role][] => [
  ...lineageOf(model, file).flatMap(({ access, owner }, depth) => [
    ...Object.entries(access ?? {}),
    ...(owner ? [[owner, depth === 0 ? "owner" : "writer"] as [string, Role]] : []),
  ]),
  ...Object.entries(model.drives.get(file.drive ?? "")?.members ?? {}),
];

/** The user's highest role. Without `byLink`, sharing with a whole domain or with anyone does not count. */
export function roleOn(model: Model, person: Person, file: WorldFile, byLink = true): Role | undefined {
  const names = addressesOf(model, person);
  if (byLink) names.add(ANYONE).add(domainOf(person.email));
  const held = accessTo(model, file).flatMap(([grantee, role]) => (names.has(grantee) ? role : []));
  return ROLES.findLast((role) => held.includes(role));
}

export const canEdit = (model: Model, person: Person, file: WorldFile): boolean =>
  ROLES.indexOf(roleOn(model, person, file) ?? "reader") >= ROLES.indexOf("writer");

export function canListAccess(model: Model, person: Person, file: WorldFile): boolean {
  if (file.sharingLocked) return ["organizer", "owner"].includes(roleOn(model, person, file) ?? "");
  return model.readings.permissions === "readers" || canEdit(model, person, file);
}

/** Each entry of the `sources` setting that would approve the file, the narrowest first. */
export function sourcesOf(
  model: Model,
  person: Person,
  { drive, owner = "" }: Pick<WorldFile, "drive" | "owner">,
): string[] {
  if (drive) return [`shared-drive:${drive}`, "any-shared-drive"];
  if (owner === person.email) return ["my-drive"];
  const domain = domainOf(owner);
  return [`domain:${domain}`, model.domains.includes(domain) ? "shared-internal" : "shared-external"];
}

/** Google's rules, which no policy can switch off. */
export function ineligible(model: Model, person: Person, id: string): Ruling | undefined {
  const file = model.files.get(id);
  if (!file) return ruling("no_access", `there is no file ${id}`);
  const lineage = lineageOf(model, file);
  if (lineage.some(({ deleted }) => deleted)) return ruling("no_access", `${id} is deleted`);
  if (!roleOn(model, person, file)) return ruling("no_access", `${person.email} has no role on ${id}`);
  const binned = lineage.find(({ trashed }) => trashed);
  if (binned) return ruling("trashed", `${binned === file ? id : `its folder ${binned.id}`} is in the trash`);

  if (!isContainer(file.mimeType)) {
    if (file.cse || file.mimeType.startsWith(MIME.encrypted)) return ruling("cse", `${id} is client-side encrypted`);
    if (file.irm) return ruling("irm", `${id} has irm: ${file.irm}, which binds its owner too`);
    if (model.drives.get(file.drive ?? "")?.irm)
      return ruling("irm", `its shared drive ${file.drive} restricts downloads`);
    if (file.caa === "blocked" || file.caa === "missing") {
      const shows = model.readings.caa === "restriction" || !omits(file, "capabilities/canDownload");
      if (shows) return ruling("caa", `${id} has caa: ${file.caa}`);
      if (model.readings.genAi === "ineligible" && showsGenAi(model, file))
        return ruling("flagged", `${id} has caa: ${file.caa}, which shows only in canAccessViaGenAi`);
    }
  }
  if (file.spam && showsGenAi(model, file)) return ruling("flagged", `${id} is spam`);
  const shown = model.readings.genAi === "ineligible" && showsGenAi(model, file);
  if (file.malware && shown) return ruling("flagged", `${id} is malware`);
  if (model.abusive.has(id)) return ruling("flagged", `Drive has refused the content of ${id} as malware`);
  return undefined;
}

export const omits = ({ omit }: WorldFile, field: string): boolean =>
  omit?.some((left) => field === left || field.startsWith(`${left}/`)) ?? false;

export const showsGenAi = ({ readings }: Model, file: WorldFile): boolean =>
  readings.genAi !== "absent" &&
  !omits(file, "capabilities/canAccessViaGenAi") &&
  !(isContainer(file.mimeType) && readings.folderGenAi === "absent");
