import { inspectInTurns } from "../documents/inspect.ts";
import { findFindings } from "../records/file-findings.ts";
import { decide } from "../rules/decision/decide.ts";
import type { Findings } from "../rules/decision/facts.ts";
import { OPERATIONS } from "../rules/decision/operations.ts";
import { finish } from "../rules/inspection/edits.ts";
import { addTally, emptyTally, inspectText, notesOn, type Tally } from "../rules/inspection/inspect-text.ts";
import { type ContentRules, soughtBy } from "../rules/inspection/rules.ts";
import type { AuditNotes, Call } from "./call.ts";
import { type CheckedFile, hasPassed, type PassedFile } from "./file.ts";

/** Adds to the counts by kind in the call's audit row. */
export function recordFindings({ audit }: Call, { found }: Tally): void {
  if (found.size === 0) return;
  const counts = new Map(Object.entries(audit.detail?.findings ?? {}));
  for (const [kind, count] of found) counts.set(kind, (counts.get(kind) ?? 0) + count);
  audit.detail = { ...audit.detail, findings: Object.fromEntries(counts) };
}

export const findingsOf = ({ settings }: Call, { rules }: Tally): Findings => ({
  sought: soughtBy(settings),
  found: [...rules].sort(),
});

/** What each call has been shown so far, so that a name that it uses twice counts once. */
const labels = new WeakMap<AuditNotes, { shown: Map<string, string>; tally: Tally }>();

/**
 * A name, a description or another short text from Drive, as an agent may have it. These are never refused, or one
 * bad name would hide a whole list: under `block` too, a mark takes the value's place.
 */
export function shown<Text extends string | undefined>(call: Call, text: Text): Text | string {
  if (!text) return text;
  const known = labels.get(call.audit) ?? { shown: new Map<string, string>(), tally: emptyTally() };
  labels.set(call.audit, known);
  let inspected = known.shown.get(text);
  if (inspected === undefined) {
    const tally = emptyTally();
    inspected = finish(inspectText(text, call.settings, tally));
    known.shown.set(text, inspected);
    addTally(known.tally, tally);
    recordFindings(call, tally);
  }
  return inspected;
}

/** The same text as `shown` gives, for matching a search against. It counts nothing, since the agent may never see it. */
export const matchable = ({ settings }: Call, text: string): string =>
  finish(inspectText(text, settings, emptyTally()));

/** What the agent is told of the changes that `shown` has made in this call. */
export function notesOnShown({ audit }: Call): string[] {
  const known = labels.get(audit);
  return known ? notesOn(known.tally, "names or descriptions") : [];
}

/** Whether someone outside the Workspace owns the file. Drive does not say whose a shared drive is. */
export function isExternal({ facts: { drive } }: PassedFile): boolean {
  return typeof drive === "object" && drive.source?.kind === "shared" && !drive.source.internal;
}

/** What the rules find in a text of any length. It records nothing. */
export async function tallyOf(text: string, rules: ContentRules, tally: Tally = emptyTally()): Promise<Tally> {
  await inspectInTurns(inspectText(text, rules, tally));
  return tally;
}

/** The facts about the texts that an agent wants written. */
export async function inspectWritten(call: Call, texts: (string | undefined)[]): Promise<Findings> {
  const tally = emptyTally();
  for (const text of texts) if (text) await tallyOf(text, call.settings, tally);
  recordFindings(call, tally);
  return findingsOf(call, tally);
}

/** For a question, which fetches no content: each file's verdict with what the last read of it found. */
export async function withRememberedContent(call: Call, files: CheckedFile[]): Promise<CheckedFile[]> {
  if (OPERATIONS[call.operation].effect !== "content" && call.operation !== "edit") return files;
  const passed = files.filter(hasPassed).map(({ metadata }) => metadata);
  const remembered = await findFindings(call.gate.db, call.person.id, passed);
  return files.map((file) => {
    const content = hasPassed(file) && remembered.get(file.ref.id);
    if (!content) return file;
    // An edit hands nothing over, whether or not it can be inspected.
    const facts = { ...file.facts, content: call.operation === "edit" ? { ...content, uninspected: false } : content };
    // If the content will refuse the call, it is no help to hear that the user would be asked first.
    const approved = decide(call.settings, { ...facts, approval: "granted" });
    return { ...file, facts, verdict: approved.failed ? approved : decide(call.settings, facts) };
  });
}
