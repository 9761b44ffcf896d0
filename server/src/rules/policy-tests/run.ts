import { decide } from "../decision/decide.ts";
import type { AgentFacts, Facts, Source } from "../decision/facts.ts";
import { OPERATIONS, type Operation } from "../decision/operations.ts";
import { plainFacts } from "../decision/plain-file.ts";
import { ANY_READER } from "../decision/questions.ts";
import { sourceOfEntry } from "../decision/source.ts";
import { labelOfChoice } from "../policy/labels.ts";
import type { Names } from "../policy/names.ts";
import type { Placement, Policy, PolicyTest } from "../policy/policy.ts";
import { agentNamed, resolveSettings } from "../policy/resolve.ts";
import type { Settings } from "../policy/settings.ts";
import { wordTest } from "../policy/word-changes.ts";

export interface TestResult {
  /** The test in words. */
  text: string;
  /** `skipped`: Google has deleted the user or OU that it is about. */
  status: "passed" | "failed" | "skipped";
  actual: string | null;
}

function sourceNamed(entry: string, domains: readonly string[]): Source {
  const source = sourceOfEntry(entry === "shared-internal" && domains[0] ? `domain:${domains[0]}` : entry);
  return source.kind === "shared" && domains.includes(source.domain) ? { ...source, internal: true } : source;
}

function factsOf(test: PolicyTest, agent: AgentFacts, settings: Settings, domains: readonly string[]): Facts {
  const {
    source = "my-drive",
    mimeType = "text/plain",
    labels = [],
    picked = true,
    pickedDaysAgo = 0,
  } = test.file ?? {};
  const operation = test.action as Operation;
  const caller = { ...ANY_READER, operation, agent, address: test.address ?? "any" };
  if (!test.file && OPERATIONS[operation].effect === "find") return { caller, pick: "exempt", drive: "reachable" };
  const asked = settings.blockedLabels;
  // A file that has one of a label's choices has the label too.
  const found = labels.flatMap((label) => [label, labelOfChoice(label)]);
  return {
    caller,
    pick: !picked ? "none" : operation === "create" && pickedDaysAgo === 0 ? "exempt" : { ageDays: pickedDaysAgo },
    drive: { ...plainFacts(mimeType, sourceNamed(source, domains), asked), labels: { asked, found } },
  };
}

function placementOf({ kind, id }: PolicyTest["subject"], names: Names): Placement | undefined {
  if (names[kind].get(id)?.deleted !== false) return undefined;
  if (kind === "user") return names.user.get(id)?.placement;
  return { orgUnitIds: names.orgUnit.get(id)?.chain ?? [], groupIds: [] };
}

/** Asks the enforcing decision about a test's imagined call. Neither Drive nor the pause plays a part. */
export function runPolicyTest(policy: Policy, test: PolicyTest, names: Names, now: Date): TestResult {
  const text = wordTest(names, test);
  const placement = placementOf(test.subject, names);
  if (!placement) return { text, status: "skipped", actual: null };
  const { domains } = names;
  const agent: AgentFacts = test.agent === undefined ? { kind: "any" } : agentNamed(test.agent);
  const settings = resolveSettings(policy, placement, { now: test.at ? new Date(test.at) : now, domains, agent });
  const actual = decide(settings, factsOf(test, agent, settings, domains)).outcome;
  return { text, status: actual === test.expect ? "passed" : "failed", actual };
}
