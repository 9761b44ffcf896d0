import { type Db, rowsOf, sql, textArray } from "@picket/db";
import { distance } from "fastest-levenshtein";
import { ENTRY_NAMES } from "../../rules/policy/entry-names.ts";
import { nearestMatch, quote } from "../../rules/policy/error.ts";
import { grantedBy, isDrive, type ListKey, removedBy } from "../../rules/policy/lists.ts";
import { type Policy, rulesOf, type Target, targetOf } from "../../rules/policy/policy.ts";
import { AGENT_PRESETS, type SettingKey } from "../../rules/policy/settings.ts";
import { isVendorDocument } from "../../sign-in/oauth/identify-client.ts";

/** Something wrong with a rule, or worth a warning. */
export interface Finding {
  target: Target;
  key?: SettingKey | undefined;
  message: string;
  severity: "error" | "warning";
}

interface Mention extends Pick<Finding, "target" | "key"> {
  entry: string;
  /** It is removed, or a ceiling is on it. A typing mistake there would leave people with more than was meant. */
  restricts: boolean;
}

/** More than anyone reads, and each takes a search. */
const MAX_FINDINGS = 20;

function mentionsOf(policy: Policy, key: ListKey): Mention[] {
  return rulesOf(policy).flatMap((placed) => {
    const [target, own] = [targetOf(placed), placed.rule[key]];
    const listed = [
      ...grantedBy(own).map((entry) => ({ target, key, entry, restricts: false })),
      ...removedBy(own).map((entry) => ({ target, key, entry, restricts: true })),
    ];
    const isCapped = key === "agents" && placed.kind === "agentCeiling";
    return isCapped ? [...listed, { target, entry: placed.id, restricts: true }] : listed;
  });
}

/** What the policy already says of an entry is never judged, so that what is in force can always be applied again. */
function newMentions(before: Policy, after: Policy, key: ListKey): Mention[] {
  const topic = ({ entry, restricts, key: list }: Mention): string => `${restricts} ${list} ${entry}`;
  const seen = new Set(mentionsOf(before, key).map(topic));
  return mentionsOf(after, key).filter((mention) => !seen.has(topic(mention)) && seen.add(topic(mention)));
}

const approvedIn = (policies: Policy[], key: ListKey): Set<string> =>
  new Set(policies.flatMap(rulesOf).flatMap(({ rule }) => grantedBy(rule[key])));

/** The first of the entries that is at most two keystrokes away. */
const entryLike = (entry: string, entries: Set<string>): string | undefined =>
  entries.values().find((other) => Math.abs(other.length - entry.length) <= 2 && distance(other, entry) <= 2);

/** A real client's id is a URL, or long and random. */
const couldBeClientId = (entry: string): boolean => entry.length >= 20 || entry.startsWith("https://");

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The preset that a word nearly spells, or begins with, as `claude-code` does. */
function presetLike(word: string): string | undefined {
  const letters = lettersOf(word.slice(0, 50));
  return [...AGENT_PRESETS, "key"].find(
    (name) => distance(letters, name) <= (name.length > 5 ? 2 : 1) || (name.length > 5 && letters.startsWith(name)),
  );
}

async function checkAgents(db: Db, mentions: Mention[], approved: Set<string>): Promise<Finding[]> {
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
  const unknown = ids.filter(({ entry }) => !known.has(entry) && !isVendorDocument(entry));
  return unknown.flatMap(({ entry, restricts, ...place }, index): Finding | [] => {
    // An entry that some rule approves can be removed, and a client that is approved ahead of time can have a ceiling.
    if (restricts && approved.has(entry) && (place.key || couldBeClientId(entry))) return [];
    const idLike = index < MAX_FINDINGS && couldBeClientId(entry) ? entryLike(entry, known) : undefined;
    // Two clients may well have URLs that are nearly the same, which two random ids never are.
    const like = entry.includes("://") ? undefined : (presetLike(entry) ?? idLike);
    const remedy =
      like === "key" && place.key ? "Keys are allowed by apiKeys: on." : `The nearest match is ${quote(like ?? "")}.`;
    if (like) return { ...place, severity: "error", message: `Unknown agent ${quote(entry)}. ${remedy}` };
    const presets = AGENT_PRESETS.join(", ");
    if (restricts) {
      const message = `Unknown agent ${quote(entry)}, so this would restrict nothing. Give one of ${presets}, or a client's id from the Agents page. For a client that has yet to connect, also list its id in agents.`;
      return { ...place, severity: "error", message };
    }
    const message = `No client with the id ${quote(entry)} has come to Picket yet, so check it. The presets are ${presets}.`;
    return { ...place, severity: "warning", message };
  });
}

/** A drive or a domain may be removed before anyone approves it, but not one that nearly spells an approved one. */
function checkRemovedSources(mentions: Mention[], approved: Set<string>): Finding[] {
  const idle = mentions.filter(({ entry, restricts }) => restricts && entry.includes(":") && !approved.has(entry));
  return idle.slice(0, MAX_FINDINGS).flatMap(({ entry, target, key }): Finding | [] => {
    const like = entryLike(entry, approved);
    if (!like) return [];
    const message = `No rule approves ${quote(entry)}, so removing it takes nothing away. The nearest match is ${quote(like)}. Correct it, or drop the removal.`;
    return { target, key, severity: "error", message };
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
  return unknown.map(({ entry, target, key }) => {
    const typed = lettersOf(entry.slice("shared-drive:".length));
    const labelled = drives.find(({ label }) => label && distance(lettersOf(label), typed.slice(0, 200)) <= 1);
    const match = nearestMatch(entry, labelled ? [labelled.entry] : [...known]);
    const message = `${quote(entry)} is not a shared drive's id, which starts with 0A and ends the drive's link.${match}`;
    return { target, key, severity: "error", message };
  });
}

/** Finds the newly added entries of `sources` and `agents` that would match nothing. */
export async function checkEntries(db: Db, before: Policy, after: Policy): Promise<Finding[]> {
  const [agents, sources] = [newMentions(before, after, "agents"), newMentions(before, after, "sources")];
  const approved = (key: ListKey): Set<string> => approvedIn([before, after], key);
  // Whatever the policy already names can be removed, even a drive whose id has an odd shape.
  const named = new Set(mentionsOf(before, "sources").map(({ entry }) => entry));
  return [
    ...(await checkAgents(db, agents, approved("agents"))),
    ...(await checkDrives(
      db,
      sources.filter(({ entry }) => !named.has(entry)),
    )),
    ...checkRemovedSources(sources, approved("sources")),
  ];
}
