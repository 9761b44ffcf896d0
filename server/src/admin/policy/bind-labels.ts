import type { Db } from "@picket/db";
import { readLabels } from "../../records/directory/labels.ts";
import { MAX_PROBLEMS, nearestMatch, PolicyError, type Problem, quote } from "../../rules/policy/error.ts";
import { labelFinder } from "../../rules/policy/labels.ts";
import { type PlacedRule, type Policy, rulesOf, withRules } from "../../rules/policy/policy.ts";

const ID = /^[\w-]+(\.[\w-]+\.[\w-]+)?$/;

const labelsIn = (policy: Policy): string[] => [
  ...rulesOf(policy).flatMap(({ rule }) => rule.blockedLabels ?? []),
  ...(policy.tests ?? []).flatMap(({ file }) => file?.labels ?? []),
];

/** Where a proposal gives labels. Undefined is a rule or a test that it leaves alone. */
export interface LabelPlaces {
  ofRule(rule: PlacedRule): { line?: number | undefined } | undefined;
  ofTest(index: number): { line?: number | undefined } | undefined;
}

/** Turns the names of labels into ids, which are all that Drive knows. A new one that matches nothing is refused. */
export async function bindLabels(
  db: Db,
  current: Policy,
  drafted: Policy,
  places: LabelPlaces,
): Promise<{ policy: Policy; warnings: string[] }> {
  if (labelsIn(drafted).length === 0) return { policy: drafted, warnings: [] };
  const { labels, unchecked } = await readLabels(db);
  const [find, inForce] = [labelFinder(labels), new Set(labelsIn(current))];
  const problems: Problem[] = [];
  const uncheckedWarning = `Label ids are unchecked, and a name in place of an id blocks nothing. ${unchecked}`;
  const warnings = new Set<string>();

  function idOf(text: string, line: number | undefined, blocks: boolean): string {
    const [label, ...others] = find(text);
    if (label && others.length === 0) {
      if (blocks && !label.everyoneReads)
        warnings.add(
          `Not everyone may read the label ${quote(label.name)}, so their agents are refused every file. In Google's label manager, let the whole organisation view it.`,
        );
      return label.id;
    }
    if (!label && unchecked && ID.test(text)) warnings.add(uncheckedWarning);
    else if (inForce.has(text))
      warnings.add(`No label has the id ${quote(text)}, so it blocks nothing. Replace it or remove it.`);
    else if (problems.length < MAX_PROBLEMS) {
      const choices = [label, ...others].slice(0, 5).map((each) => `${each?.name} (${each?.id})`);
      const remedy = unchecked ?? "If it is new, publish it and sync the directory first.";
      const message = label
        ? `${quote(text)} names several labels: ${choices.join(", ")}. Give the whole name, or the id.`
        : `Unknown label ${quote(text)}.${nearestMatch(
            text,
            labels.map(({ name }) => name),
          )} ${remedy}`;
      problems.push({ line, message });
    }
    return text;
  }

  const rules = rulesOf(drafted).map((placed) => {
    const place = placed.rule.blockedLabels && places.ofRule(placed);
    if (!place) return placed;
    const blockedLabels = [...new Set(placed.rule.blockedLabels?.map((text) => idOf(text, place.line, true)))];
    return { ...placed, rule: { ...placed.rule, blockedLabels } };
  });
  const tests = drafted.tests?.map((test, index) => {
    const place = test.file?.labels && places.ofTest(index);
    return place
      ? { ...test, file: { ...test.file, labels: test.file?.labels?.map((text) => idOf(text, place.line, false)) } }
      : test;
  });
  if (problems.length > 0) throw new PolicyError("invalid", problems);
  return { policy: withRules({ ...drafted, ...(tests && { tests }) }, rules), warnings: [...warnings] };
}
