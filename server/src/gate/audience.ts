import pMap from "p-map";
import type { DriveFile, FileRef, Permission } from "../google/drive.ts";
import type { Reach } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Call } from "./call.ts";

/** Who can see a file or a folder, besides the user. The names are for the user, and never reach an agent. */
export interface Audience {
  reach: Reach;
  inside: string[];
  outside: string[];
}

const ONLY_THE_USER: Audience = { reach: "private", inside: [], outside: [] };
const NARROWEST_FIRST: Reach[] = ["private", "internal", "unknown", "outside"];
const GROUPS_AT_ONCE = 8;

interface Grantee {
  reach: Reach;
  name: string;
}

async function granteeOf(call: Call, { type, email = "", domain = "" }: Permission): Promise<Grantee> {
  const { gate, person, settings, signal } = call;
  const isOurs = (address: string): boolean =>
    person.domains.includes(address.slice(address.lastIndexOf("@") + 1).toLowerCase());
  if (type === "anyone") return { reach: "outside", name: "Anyone with the link" };
  if (type === "domain" && domain)
    return { reach: isOurs(domain) ? "internal" : "outside", name: `Everyone at ${domain}` };
  if (!email || (type !== "user" && type !== "group"))
    return { reach: "unknown", name: "Someone whom Drive does not name" };
  if (!isOurs(email)) return { reach: "outside", name: email };
  if (type === "user") return { reach: email.toLowerCase() === person.email ? "private" : "internal", name: email };

  const members = await gate.directory.groupMembers(email.toLowerCase(), signal).catch((error: unknown) => {
    // Where the answer decides nothing, an outage of the directory need not stop the write.
    if (settings.writeTo === "internal" || !(error instanceof Failure)) throw error;
  });
  if (!members) return { reach: "unknown", name: `${email}, a group whose members are unknown` };
  return members.every(isOurs)
    ? { reach: "internal", name: `${email}, a group` }
    : { reach: "outside", name: `${email}, a group with members outside` };
}

/** As Drive and the directory have it at this moment. No item stands for the top of My Drive. */
export async function audienceOf(
  call: Call,
  item: { ref: FileRef; metadata: DriveFile } | undefined,
): Promise<Audience> {
  if (!item) return ONLY_THE_USER;
  const { ownedByMe, shared, driveId } = item.metadata;
  if (ownedByMe && shared === false && !driveId) return ONLY_THE_USER;

  const sharing = await call.drive.sharing(item.ref);
  const grantees = await pMap(sharing?.items ?? [], (permission) => granteeOf(call, permission), {
    concurrency: GROUPS_AT_ONCE,
  });
  if (grantees.length === 0 || sharing?.more)
    grantees.push({ reach: "unknown", name: "People whom Drive does not list for you" });
  // A shared drive belongs to the organisation, even while it has one member.
  if (driveId) grantees.push({ reach: "internal", name: "The shared drive’s members" });
  const named = (...reaches: Reach[]): string[] =>
    [...new Set(grantees.filter(({ reach }) => reaches.includes(reach)).map(({ name }) => name))].sort();
  return {
    reach: NARROWEST_FIRST.findLast((reach) => grantees.some((grantee) => grantee.reach === reach)) ?? "unknown",
    inside: named("internal"),
    outside: named("outside", "unknown"),
  };
}
