import { decide } from "../decision/decide.ts";
import type { AgentFacts, Facts, Source } from "../decision/facts.ts";
import { OPERATIONS, type Operation } from "../decision/operations.ts";
import { plainFacts } from "../decision/plain-file.ts";
import { ANY_READER } from "../decision/questions.ts";
import { sourceOfEntry } from "../decision/source.ts";
import type { Names } from "../policy/names.ts";
import type { Placement, Policy, PolicyTest } from "../policy/policy.ts";
import { resolveSettings } from "../policy/resolve.ts";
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

// A preset's name stands in a policy's list just as a client's id does.
const agentNamed = (name: string | undefined): AgentFacts =>
  name === undefined
    ? { kind: "any" }
    : name === "key"
      ? { kind: "key" }
      : { kind: "oauth", clientId: name, presets: [] };

function factsOf(test: PolicyTest, settings: Settings, domains: readonly string[]): Facts {
  const {
    source = "my-drive",
    mimeType = "text/plain",
    labels = [],
    picked = true,
    pickedDaysAgo = 0,
  } = test.file ?? {};
  const operation = test.action as Operation;
  const caller = { ...ANY_READER, operation, agent: agentNamed(test.agent), address: test.address ?? "any" };
  if (!test.file && OPERATIONS[operation].effect === "find") return { caller, pick: "exempt", drive: "reachable" };
  const asked = settings.blockedLabels;
  return {
    caller,
    pick: !picked ? "none" : operation === "create" && pickedDaysAgo === 0 ? "exempt" : { ageDays: pickedDaysAgo },
    drive: { ...plainFacts(mimeType, sourceNamed(source, domains), asked), labels: { asked, found: labels } },
  };
}

function placementOf({ kind, id }: PolicyTest["subject"], names: Names): Placement | undefined {
  if (names[kind].get(id)?.deleted !== false) return undefined;
  if (kind === "user") return names.user.get(id)?.placement;
  return { orgUnitIds: names.orgUnit.get(id)?.chain ?? [], groupIds: [] };
}

/** Asks the enforcing decision about each test's imagined call. Neither Drive nor the pause plays a part. */
export function runPolicyTests(policy: Policy, tests: PolicyTest[], names: Names): TestResult[] {
  return tests.map((test) => {
    const text = wordTest(names, test);
    const placement = placementOf(test.subject, names);
    if (!placement) return { text, status: "skipped", actual: null };
    const settings = resolveSettings(policy, placement);
    const actual = decide(settings, factsOf(test, settings, names.domains)).outcome;
    return { text, status: actual === test.expect ? "passed" : "failed", actual };
  });
}
