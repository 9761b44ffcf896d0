import { eachInTurns } from "../../platform/each-in-turns.ts";
import { accessOf } from "../../rules/decision/checks.ts";
import { decide, reached, type Verdict } from "../../rules/decision/decide.ts";
import type { Facts } from "../../rules/decision/facts.ts";
import { OPERATIONS } from "../../rules/decision/operations.ts";
import type { Reason } from "../../rules/decision/reasons.ts";
import { sourceEntry } from "../../rules/decision/source.ts";
import { actionOn, DETECTORS, soughtBy, withholds } from "../../rules/inspection/rules.ts";
import type { SettingKey, Settings } from "../../rules/policy/settings.ts";
import type { Combination, Combinations } from "./combinations.ts";
import { type Counted, createTally } from "./tally.ts";

export type Affected = "picks" | "agents" | "calls";

export interface Transition {
  from: Reason | "allowed";
  to: Reason | "allowed";
  /** The source or type of picks where that is the cause; the kind of agent; the operation of calls. */
  what: string | null;
}

/** Why stored facts cannot say what would happen. Each reads on from a count, such as "1 call" or "5 picks". */
const DOUBTS = {
  later_stages: "ended before Picket looked at the file, so it cannot tell whether the file would have been allowed.",
  labels:
    "never got checked for a label that this change blocks or unblocks. The counts assume that the label is absent.",
  limits:
    "came from people whose limits change. Picket does not keep past usage, so it cannot tell who would have reached the new limits.",
  lists: "listed or searched for files. That would still succeed, but might show different files.",
  shortcuts:
    "named a shortcut. The file that a shortcut points to is checked separately, and might get a different answer.",
  inspection:
    "did not get inspected for something that this change looks for. To learn what the change would stop, use the audit action for a while first.",
  key_age:
    "came from keys that would get a different longest life. Picket does not record how old a key was at each call.",
  networks: "may run outside the new networks. Picket learns where an agent runs only from its calls.",
};

export type Doubt = keyof typeof DOUBTS;

export interface Judged {
  /** Of the people whom the change touches. */
  total: number;
  stop: number;
  start: number;
  /** All whose outcome differs: those two, and those that ask the user or are refused for another reason. */
  changed: number;
  /** Calls that would still pass, but with values redacted that are not today. */
  redacted: number;
  transitions: Counted<Transition>[];
  cannotTell: Counted<{ doubt: Doubt; message: string }>[];
}

const LIMITS: SettingKey[] = ["callsPerMinute", "filesPerDay"];
const INSPECTION: SettingKey[] = [...DETECTORS, "patterns"];
const ABOUT_FILES: SettingKey[] = ["sources", "blockedLabels", "blockedTypes", "pickDays", "read"];

/** A question to the user is not a refusal. */
const works = (outcome: string): boolean => outcome === "allowed" || outcome === "approval_required";

/** The stored facts, as the gate would gather them under these settings. */
function gathered(affected: Affected, { facts, grants }: Combination, settings: Settings): Facts {
  // A past call met the connection of its day; picks and agents meet today's.
  if (affected !== "calls" && !grants.includes(accessOf(settings, facts.caller)))
    return { ...facts, drive: "disconnected" };
  const { drive } = facts;
  if (typeof drive !== "object" || !drive.labels || settings.blockedLabels.length === 0) return facts;
  return { ...facts, drive: { ...drive, labels: { asked: settings.blockedLabels, found: drive.labels.found } } };
}

function whatOf(affected: Affected, { caller: { agent, operation }, drive }: Facts, outcomes: string[]): string | null {
  if (affected === "calls") return operation;
  if (affected === "agents") return agent.kind === "oauth" ? agent.presets[0] || agent.clientId || null : "key";
  if (typeof drive !== "object") return null;
  if (drive.source && outcomes.includes("source_not_approved")) {
    const entry = sourceEntry(drive.source);
    // A drive or domain that this change does not name has been rolled up with the others like it.
    return entry === "shared-drive:" ? "any-shared-drive" : entry === "domain:" ? "shared-external" : entry;
  }
  return outcomes.includes("type_blocked") ? drive.mimeType : null;
}

function labelsInDoubt({ facts: { drive }, before, after }: Combination, verdicts: Verdict[]): boolean {
  if (typeof drive !== "object" || !drive.labels) return false;
  const { asked } = drive.labels;
  const [was, will] = verdicts.map((verdict) => reached(verdict, "label_blocked"));
  const unknown = (own: Settings, other: Settings, otherReaches?: boolean): boolean =>
    own.blockedLabels.some((label) => !asked.includes(label) && !(otherReaches && other.blockedLabels.includes(label)));
  return (was === true && unknown(before, after, will)) || (will === true && unknown(after, before, was));
}

/** Asks the enforcing decision about each combination, under today's settings and the proposed ones. */
export async function judge(affected: Affected, batches: Combinations[]): Promise<Judged> {
  const totals = { total: 0, stop: 0, start: 0, changed: 0, redacted: 0 };
  const transitions = createTally<Transition>();
  const doubts = createTally<{ doubt: Doubt }>();

  function weigh(combination: Combination): void {
    const { before, after, changed, facts, count, email } = combination;
    const was = decide(before, gathered(affected, combination, before));
    const will = decide(after, gathered(affected, combination, after));
    const [from, to] = [was.outcome, will.outcome];
    const doubt = (kind: Doubt): void => doubts.add({ doubt: kind }, count, [email]);
    const changes = (keys: SettingKey[]): boolean => changed.some((key) => keys.includes(key));

    totals.total += count;
    if (labelsInDoubt(combination, [was, will])) doubt("labels");
    if (affected === "agents" && works(to) && changes(["networks"])) doubt("networks");
    if (affected === "calls" && changes(LIMITS)) doubt("limits");
    if (affected === "calls" && facts.caller.agent.kind === "key" && changes(["keyDays"])) doubt("key_age");
    const { sought, found = [] } = facts.content ?? {};
    if (sought && changes(INSPECTION) && works(to) && soughtBy(after).some((rule) => !sought.includes(rule)))
      doubt("inspection");
    if (found.length > 0 && works(to) && actionOn(after, found) === "redact" && !withholds(actionOn(before, found)))
      totals.redacted += count;
    const isList = affected === "calls" && OPERATIONS[facts.caller.operation].effect === "find";
    if (isList && to === "allowed" && from === "allowed" && changes(ABOUT_FILES)) doubt("lists");
    const isShortcut = typeof facts.drive === "object" && facts.drive.kind === "shortcut";
    const follows = isShortcut && OPERATIONS[facts.caller.operation].follows;
    if (follows && (works(from) || works(to)) && (from !== to || changes(ABOUT_FILES))) doubt("shortcuts");
    if (from === to) return;
    if (from === "undecided" || to === "undecided") {
      doubt("later_stages");
      return;
    }
    totals.changed += count;
    if (works(from) !== works(to)) totals[works(to) ? "start" : "stop"] += count;
    transitions.add({ from, to, what: whatOf(affected, facts, [from, to]) }, count, [email]);
  }
  for (const batch of batches) await eachInTurns(await batch[affected](), weigh);

  const cannotTell = doubts.rows().map((row) => ({ ...row, message: DOUBTS[row.doubt] }));
  return { ...totals, transitions: transitions.rows(), cannotTell };
}
