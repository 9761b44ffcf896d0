import { detect, type Value } from "./detect.ts";
import { type Edited, keepWithinLimit, type Span, type Steps } from "./edits.ts";
import { fold } from "./fold.ts";
import { matchesOf } from "./pattern.ts";
import { type ContentAction, type ContentRules, DETECTORS, distinctPatterns, patternId, type RuleId } from "./rules.ts";
import type { HeadingAt } from "./surroundings.ts";

export interface Finding extends Value {
  rule: RuleId;
  action: ContentAction;
}

export const inOrder = (one: Span, other: Span): number => one.start - other.start || other.end - one.end;

/** A pattern may be written for the folded text, or for the very backslashes and wide letters that folding takes out. */
export function* patternSpans(pattern: string, text: string, folded: Edited): Steps<Span[]> {
  const spans = (yield* matchesOf(pattern, folded.text)).map(folded.back);
  if (folded.text === text) return spans;
  const joined: Span[] = [];
  for (const span of spans.concat(yield* matchesOf(pattern, text)).sort(inOrder)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

function* add(findings: Finding[], spans: Iterable<Value>, rule: RuleId, action: ContentAction): Steps<void> {
  for (const { start, end, kind } of spans) if (findings.push({ start, end, kind, rule, action }) % 4096 === 0) yield;
  keepWithinLimit(findings.length);
}

/** Every value that the rules look for, in the order of the text. Those of different rules may overlap. */
export function* findValues(text: string, rules: ContentRules, headingAt?: HeadingAt): Steps<Finding[]> {
  const detectors = DETECTORS.filter((detector) => rules[detector] !== "allow");
  if (detectors.length === 0 && rules.patterns.length === 0) return [];
  const folded = yield* fold(text);
  const findings: Finding[] = [];
  const heading = headingAt && ((start: number) => headingAt(folded.back({ start, end: start + 1 }).start));
  for (const [detector, values] of yield* detect(folded.text, detectors, heading)) {
    if (values.length === 0) continue;
    const unfolded = values.values().map((value) => ({ ...folded.back(value), kind: value.kind }));
    yield* add(findings, unfolded, detector, rules[detector]);
  }
  for (const pattern of distinctPatterns(rules)) {
    const spans = yield* patternSpans(pattern.pattern, text, folded);
    yield* add(
      findings,
      spans.values().map((span) => ({ ...span, kind: pattern.name })),
      patternId(pattern),
      pattern.action,
    );
  }
  return findings.sort(inOrder);
}

/** The findings of several looks at one text. Where they are the same rule's and overlap, they become one. */
export function* mergeFindings(findings: Finding[], more: Finding[]): Steps<Finding[]> {
  if (more.length === 0) return findings;
  const merged: Finding[] = [];
  const latest = new Map<RuleId, Finding>();
  for (const [index, finding] of findings.concat(more).sort(inOrder).entries()) {
    if (index % 4096 === 0) yield;
    const last = latest.get(finding.rule);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else {
      latest.set(finding.rule, finding);
      merged.push(finding);
    }
  }
  return merged;
}
