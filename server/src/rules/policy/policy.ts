import { isListChange, listChange } from "./lists.ts";
import type { Rule } from "./settings.ts";

export const ROOT_ORG_UNIT = "root";

/** A policy as it is stored and enforced: by id, so that renaming an OU or a group keeps its rules. */
export interface Policy {
  orgUnits: Record<string, Rule>;
  /** Highest priority first. `until` is a time in UTC, as `toISOString` writes it. */
  groups: { groupId: string; until?: string | undefined; settings: Rule }[];
  users?: { userId: string; until?: string | undefined; settings: Rule }[];
  ceilings?: { kind: CeilingKind; id: string; settings: Rule }[];
  /** For each OU whose rule an OU admin has changed, the rule that super admins gave it. Calls never read it. */
  given?: Record<string, Rule>;
  tests?: PolicyTest[];
}

export const TARGET_KINDS = ["orgUnit", "group", "user", "orgUnitCeiling", "agentCeiling"] as const;

type CeilingKind = "orgUnitCeiling" | "agentCeiling";

/** What a rule is attached to. An agent's id here is a preset, a client id or `key`. */
export interface Target {
  kind: (typeof TARGET_KINDS)[number];
  id: string;
  /** When a group's or a person's rule ends. A person may have one rule for each end. */
  until?: string | undefined;
}

export interface PlacedRule extends Target {
  rule: Rule;
}

/** An outcome that every later policy must keep. Apart from its subject, it is kept as the file gave it. */
export interface PolicyTest {
  subject: { kind: "user" | "orgUnit"; id: string };
  action: string;
  agent?: string;
  address?: string;
  at?: string;
  file?: { source?: string; mimeType?: string; labels?: string[]; picked?: boolean; pickedDaysAgo?: number };
  expect: string;
}

export const EMPTY_POLICY: Policy = { orgUnits: {}, groups: [] };

/** All that policy needs to know of a person. */
export interface Placement {
  /** From the root down to the person's own OU. */
  orgUnitIds: readonly string[];
  groupIds: readonly string[];
  /** Absent for someone imagined, such as "anyone in this OU". */
  userId?: string | undefined;
}

export const isCeiling = (kind: Target["kind"]): kind is CeilingKind =>
  kind === "orgUnitCeiling" || kind === "agentCeiling";

export const hasEnded = ({ until }: Pick<Target, "until">, now: Date): boolean =>
  until !== undefined && Date.parse(until) <= now.getTime();

/** The same for two targets exactly when they name the same rule. */
export const keyOf = ({ kind, id, until }: Target): string => `${kind} ${(kind === "user" && until) || ""} ${id}`;

export const targetOf = ({ kind, id, until }: Target): Target => ({ kind, id, ...(until && { until }) });

/** Every rule. Groups keep their order. */
export function rulesOf(policy: Policy): PlacedRule[] {
  const { orgUnits, groups, users = [], ceilings = [] } = policy;
  return [
    ...Object.entries(orgUnits).map(([id, rule]): PlacedRule => ({ kind: "orgUnit", id, rule })),
    ...groups.map(
      ({ groupId, until, settings }): PlacedRule => ({ kind: "group", id: groupId, until, rule: settings }),
    ),
    ...users.map(({ userId, until, settings }): PlacedRule => ({ kind: "user", id: userId, until, rule: settings })),
    ...ceilings.map(({ kind, id, settings }): PlacedRule => ({ kind, id, rule: settings })),
  ];
}

export const rulesByKey = (policy: Policy): Map<string, PlacedRule> =>
  new Map(rulesOf(policy).map((placed) => [keyOf(placed), placed]));

export const ruleOf = (policy: Policy, target: Target): Rule => rulesByKey(policy).get(keyOf(target))?.rule ?? {};

function withoutEmptyChanges(rule: Rule): Rule {
  const entries = Object.entries(rule).map(([key, value]) => [
    key,
    isListChange(value) ? listChange(value.add, value.remove) : value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The policy with these rules in place of its own. One that sets nothing is left out. */
export function withRules({ users: _, ceilings: __, ...rest }: Policy, rules: Iterable<PlacedRule>): Policy {
  const policy: Policy = { ...rest, orgUnits: {}, groups: [] };
  for (const { kind, id, until, rule } of rules) {
    const settings = withoutEmptyChanges(rule);
    if (Object.keys(settings).length === 0) continue;
    const timed = { ...(until && { until }), settings };
    if (kind === "orgUnit") policy.orgUnits[id] = settings;
    else if (kind === "group") policy.groups.push({ groupId: id, ...timed });
    else if (kind === "user") {
      policy.users ??= [];
      policy.users.push({ userId: id, ...timed });
    } else {
      policy.ceilings ??= [];
      policy.ceilings.push({ kind, id, settings });
    }
  }
  return policy;
}

export const withoutEmptyRules = (policy: Policy): Policy => withRules(policy, rulesOf(policy));
