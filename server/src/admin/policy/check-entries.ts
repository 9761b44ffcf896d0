import { type Db, rowsOf, sql, textArray } from "@picket/db";
import { distance } from "fastest-levenshtein";
import { ENTRY_NAMES } from "../../rules/policy/entry-names.ts";
import { nearestMatch, quote } from "../../rules/policy/error.ts";
import { grantedBy, isDrive, type ListKey, removedBy } from "../../rules/policy/lists.ts";
import { type Policy, rulesOf, type Target, targetOf } from "../../rules/policy/policy.ts";
import { AGENT_PRESETS, type SettingKey } from "../../rules/policy/settings.ts";

/** Something wrong with a rule, or worth a warning. */
export interface Finding {
  target: Target;
  key?: SettingKey | undefined;
  message: string;
  severity: "error" | "warning";
}

type Mention = Pick<Finding, "target" | "key"> & { entry: string };

/** More than anyone reads, and each takes a search. */
const MAX_FINDINGS = 20;

function mentionsOf(policy: Policy, key: ListKey): Mention[] {
  return rulesOf(policy).flatMap((placed) => {
    const [target, own] = [targetOf(placed), placed.rule[key]];
    const listed = [...grantedBy(own), ...removedBy(own)].map((entry) => ({ target, key, entry }));
    return key === "agents" && placed.kind === "agentCeiling" ? [...listed, { target, entry: placed.id }] : listed;
  });
}

/** An entry that the policy already has is never judged, so that what is in force can always be applied again. */
function newMentions(before: Policy, after: Policy, key: ListKey): Mention[] {
  const seen = new Set(mentionsOf(before, key).map(({ entry }) => entry));
  return mentionsOf(after, key).filter(({ entry }) => !seen.has(entry) && seen.add(entry));
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The preset that a word nearly spells, or begins with, as `claude-code` does. */
function presetLike(word: string): string | undefined {
  const letters = lettersOf(word.slice(0, 50));
  return [...AGENT_PRESETS, "key"].find(
    (name) => distance(letters, name) <= (name.length > 5 ? 2 : 1) || (name.length > 5 && letters.startsWith(name)),
  );
}

async function checkAgents(db: Db, mentions: Mention[]): Promise<Finding[]> {
  const isWord = ({ entry, key }: Mention): boolean =>
    Object.hasOwn(ENTRY_NAMES.agents, entry) || entry === (key ? "any" : "key");
  const ids = mentions.filter((mention) => !isWord(mention));
  if (ids.length === 0) return [];
  const rows = await rowsOf<{ id: string }>(
    db,
    sql`select id from oauth_clients where registered_by is not null or id = any (${textArray(ids.map(({ entry }) => entry))})
      union select client_id from agents where client_id like 'https://%' or client_id = any (${textArray(ids.map(({ entry }) => entry))})
      union select value from demands where kind = 'client'`,
  );
  const known = new Set(rows.map(({ id }) => id));
  // Ids that a server made up are long and random, so one that is nearly the same is a slip.
  const idLike = (entry: string): string | undefined =>
    entry.length < 20
      ? undefined
      : known.values().find((id) => Math.abs(id.length - entry.length) <= 2 && distance(id, entry) <= 2);
  const unknown = ids.filter(({ entry }) => !known.has(entry));
  return unknown.map(({ entry, ...place }, index): Finding => {
    const like = entry.includes("://")
      ? undefined
      : (presetLike(entry) ?? (index < MAX_FINDINGS ? idLike(entry) : undefined));
    const remedy =
      like === "key" && place.key ? "Keys are allowed by apiKeys: on." : `The nearest match is ${quote(like ?? "")}.`;
    if (like) return { ...place, severity: "error", message: `Unknown agent ${quote(entry)}. ${remedy}` };
    const message = `No client with the id ${quote(entry)} has come to Picket yet, so check it. The presets are ${AGENT_PRESETS.join(", ")}.`;
    return { ...place, severity: "warning", message };
  });
}

/** Picket cannot look a shared drive up, so its id is judged by its shape, unless Picket has met it. */
async function checkDrives(db: Db, mentions: Mention[]): Promise<Finding[]> {
  const odd = mentions.filter(({ entry }) => isDrive(entry) && !entry.startsWith("shared-drive:0A"));
  if (odd.length === 0) return [];
  const drives = await rowsOf<{ entry: string; label: string | null }>(
    db,
    sql`select 'shared-drive:' || drive_id as entry, label from drive_labels
      union all select distinct value, null from demands where kind = 'source' and value like 'shared-drive:%'`,
  );
  const known = new Set(drives.map(({ entry }) => entry));
  const unknown = odd.filter(({ entry }) => !known.has(entry)).slice(0, MAX_FINDINGS);
  return unknown.map(({ entry, ...place }) => {
    const typed = lettersOf(entry.slice("shared-drive:".length));
    const labelled = drives.find(({ label }) => label && distance(lettersOf(label), typed.slice(0, 200)) <= 1);
    const match = nearestMatch(entry, labelled ? [labelled.entry] : [...known]);
    const message = `${quote(entry)} is not a shared drive's id, which starts with 0A and ends the drive's link.${match}`;
    return { ...place, severity: "error", message };
  });
}

/** Finds the newly added entries of `sources` and `agents` that would match nothing. */
export async function checkEntries(db: Db, before: Policy, after: Policy): Promise<Finding[]> {
  const agents = await checkAgents(db, newMentions(before, after, "agents"));
  return [...agents, ...(await checkDrives(db, newMentions(before, after, "sources")))];
}
