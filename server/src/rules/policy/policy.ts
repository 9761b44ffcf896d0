import type { Rule } from "./settings.ts";

export const ROOT_ORG_UNIT = "root";

/** A policy as it is stored and enforced: by id, so that renaming an OU or a group keeps its rules. */
export interface Policy {
  orgUnits: Record<string, Rule>;
  /** Highest priority first. */
  groups: { groupId: string; settings: Rule }[];
  /** For each OU whose rule an OU admin has changed, the rule that super admins gave it. Calls never read it. */
  given?: Record<string, Rule>;
  tests?: PolicyTest[];
}

/** What a rule is attached to. */
export interface Target {
  kind: "orgUnit" | "group";
  id: string;
}

/** An outcome that every later policy must keep. Apart from its subject, it is kept as the file gave it. */
export interface PolicyTest {
  subject: { kind: "user" | "orgUnit"; id: string };
  action: string;
  agent?: string;
  address?: string;
  file?: { source?: string; mimeType?: string; labels?: string[]; picked?: boolean; pickedDaysAgo?: number };
  expect: string;
}

export const EMPTY_POLICY: Policy = { orgUnits: {}, groups: [] };

/** All that policy needs to know of a person. */
export interface Placement {
  /** From the root down to the person's own OU. */
  orgUnitIds: readonly string[];
  groupIds: readonly string[];
}

export function ruleOf(policy: Policy, { kind, id }: Target): Rule {
  return (kind === "group" ? policy.groups.find(({ groupId }) => groupId === id)?.settings : policy.orgUnits[id]) ?? {};
}

export function targetsOf(policy: Policy): Target[] {
  return [
    ...Object.keys(policy.orgUnits).map((id): Target => ({ kind: "orgUnit", id })),
    ...policy.groups.map(({ groupId }): Target => ({ kind: "group", id: groupId })),
  ];
}

export function withoutEmptyRules(policy: Policy): Policy {
  const setsAny = (rule: Rule): boolean => Object.keys(rule).length > 0;
  return {
    ...policy,
    orgUnits: Object.fromEntries(Object.entries(policy.orgUnits).filter(([, rule]) => setsAny(rule))),
    groups: policy.groups.filter(({ settings }) => setsAny(settings)),
  };
}
