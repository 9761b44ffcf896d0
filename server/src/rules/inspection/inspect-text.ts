import { applyEdits, type Edit, type Edited, type Span, type Steps } from "./edits.ts";
import { type Finding, findValues, inOrder } from "./find-values.ts";
import { invisibleSpans } from "./invisible.ts";
import { type ContentRules, type RuleId, withholds } from "./rules.ts";

/** What inspection has come across. It holds kinds and counts, and never a value. */
export interface Tally {
  /** Every value, by kind. */
  found: Map<string, number>;
  /** Those of them that the agent may not have. */
  withheld: Map<string, number>;
  rules: Set<RuleId>;
  /** How many invisible characters were removed. */
  invisible: number;
}

export const emptyTally = (): Tally => ({ found: new Map(), withheld: new Map(), rules: new Set(), invisible: 0 });

const count = (counts: Map<string, number>, kind: string, more: number): unknown =>
  counts.set(kind, (counts.get(kind) ?? 0) + more);

export function addTally(total: Tally, { found, withheld, rules, invisible }: Tally): void {
  for (const [kind, more] of found) count(total.found, kind, more);
  for (const [kind, more] of withheld) count(total.withheld, kind, more);
  for (const rule of rules) total.rules.add(rule);
  total.invisible += invisible;
}

/** Several looks at one file find the same values again, so each kind counts as often as any one look found it. */
export function widest(tallies: (Tally | undefined)[]): Tally {
  const all = emptyTally();
  for (const { found, rules } of tallies.filter((tally) => tally !== undefined)) {
    for (const [kind, count] of found) all.found.set(kind, Math.max(count, all.found.get(kind) ?? 0));
    for (const rule of rules) all.rules.add(rule);
  }
  return all;
}

export const REDACTED = "[redacted: ";
const markOf = (kind: string): string => `${REDACTED}${kind}]`;

/** Divides a value into the parts that are replaced, around whatever structure must stay, such as a table's rows. */
export type Divide = (value: Span) => Span[];

/** Replaces what the rules withhold with marks, removes invisible characters, and counts both in `tally`. */
export function* inspectText(text: string, rules: ContentRules, tally: Tally): Steps<string> {
  return (yield* redact(text, yield* findValues(text, rules), tally)).text;
}

/** The second half of `inspectText`, for a text with structure. The findings are in the order of the text. */
export function* redact(
  text: string,
  findings: Finding[],
  tally: Tally,
  divide: Divide = (value) => [value],
): Steps<Edited> {
  const withheld: Finding[] = [];
  for (const [index, finding] of findings.entries()) {
    if (index % 4096 === 4095) yield;
    count(tally.found, finding.kind, 1);
    tally.rules.add(finding.rule);
    if (!withholds(finding.action)) continue;
    count(tally.withheld, finding.kind, 1);
    const last = withheld.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else withheld.push(finding);
  }

  const edits: Edit[] = [];
  for (const value of withheld) {
    const replacement = markOf(value.kind);
    for (const { start, end } of divide(value)) if (edits.push({ start, end, replacement }) % 4096 === 0) yield;
  }
  for (const { start, end } of yield* invisibleSpans(text)) {
    if (edits.push({ start, end, replacement: "" }) % 4096 === 0) yield;
    // Word leaves soft hyphens throughout ordinary text. They are removed, but are nothing to report.
    if (end - start > 1 || text[start] !== "\u00ad") tally.invisible += [...text.slice(start, end)].length;
  }
  return yield* applyEdits(text, withoutOverlaps(edits.sort(inOrder)));
}

/** Invisible characters inside a value go with it. */
function* withoutOverlaps(edits: Edit[]): Generator<Edit> {
  let reached = 0;
  for (const edit of edits) {
    if (edit.end <= reached && edit.replacement === "") continue;
    const start = Math.max(edit.start, reached);
    reached = Math.max(edit.end, start);
    yield { start, end: reached, replacement: edit.replacement };
  }
}

const listed = (counts: Map<string, number>): string =>
  [...counts].map(([kind, count]) => `${kind}: ${count}`).join(", ");

/** What the agent is told of the changes. Values that are only audited go unmentioned. */
export function notesOn({ withheld, invisible }: Tally, where: string): string[] {
  const notes: string[] = [];
  if (withheld.size > 0)
    notes.push(
      `The Workspace's policy withholds some values in ${where} (${listed(withheld)}); ${REDACTED}…] marks each.`,
    );
  if (invisible > 0)
    notes.push(`Invisible characters, which can carry hidden instructions, were removed from ${where} (${invisible}).`);
  return notes;
}
