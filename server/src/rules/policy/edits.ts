import { z } from "zod";
import { innermost, PolicyError } from "./error.ts";
import { grantedBy, LIST_KEYS, removedBy, withEntry } from "./lists.ts";
import {
  isCeiling,
  keyOf,
  type PlacedRule,
  type Policy,
  rulesByKey,
  TARGET_KINDS,
  type Target,
  withRules,
} from "./policy.ts";
import { ENTRY_SCHEMAS, ruleSchemaOf, timeSchema } from "./rule-schema.ts";
import { type Rule, type RuleValue, SETTING_KEYS, SETTINGS, type SettingKey } from "./settings.ts";

const idSchema = z.string().min(1).max(2000);

export const targetSchema = z
  .strictObject({ kind: z.enum(TARGET_KINDS), id: idSchema, until: timeSchema.optional() })
  .refine(
    ({ kind, until }) => !until || kind === "user" || kind === "group",
    "Only a person's or a group's rule can end",
  );

/** Whoever can be given something: an OU, a group or a person. */
export const holderSchema = targetSchema.refine(
  ({ kind }) => !isCeiling(kind),
  "A ceiling gives nothing. Choose an OU, a group or a person",
);

const entries = z.array(z.string());

/** One step of a draft. A rule with nothing left in it is removed. */
export const editSchema = z.discriminatedUnion("kind", [
  /** Replaces a rule's whole value. Null inherits again. */
  z.strictObject({
    kind: z.literal("setting"),
    target: targetSchema,
    key: z.enum(SETTING_KEYS),
    value: z.union([
      z.string(),
      z.number(),
      entries,
      z.array(z.strictObject({ name: z.string(), pattern: z.string(), action: z.enum(["audit", "redact", "block"]) })),
      z.strictObject({ add: entries.optional(), remove: entries.optional() }),
      z.null(),
    ]),
  }),
  /** Touches one entry of a list, so that whatever others have done to the rest of it stays. */
  z.strictObject({
    kind: z.literal("entry"),
    target: targetSchema,
    key: z.enum(LIST_KEYS),
    entry: z.string(),
    state: z.enum(["add", "remove", "inherit"]),
  }),
  /** Sets when a rule ends, after the draft's other edits. Null is never. */
  z.strictObject({ kind: z.literal("until"), target: targetSchema, until: timeSchema.nullable() }),
  /** Highest priority first. Groups that are left out follow, in the order that they had. */
  z.strictObject({ kind: z.literal("groupOrder"), groupIds: z.array(idSchema).max(10_000) }),
]);

export type Edit = z.infer<typeof editSchema>;
export type EntryEdit = Extract<Edit, { kind: "entry" }>;

export const targetsOfEdits = (edits: Edit[]): Target[] =>
  edits.flatMap((edit) => ("target" in edit ? edit.target : []));

export function withSetting(rule: Rule, key: SettingKey, value: RuleValue | null | undefined): Rule {
  const { [key]: _, ...others } = rule;
  return value === null || value === undefined ? others : { ...others, [key]: value };
}

type NameOf = (target: Target) => string;

/** The rule after one edit of a value, with the value spelled as it is stored. */
export function editRule(rule: Rule, edit: Extract<Edit, { key: string }>, nameOf: NameOf): Rule {
  const { target, key } = edit;
  function refuse(why: string): never {
    throw new PolicyError("invalid", `${SETTINGS[key].label} for ${nameOf(target)}: ${why}.`);
  }
  function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
    const { data, error } = schema.safeParse(value);
    return error ? refuse(innermost(error.issues)[0]?.message ?? "") : data;
  }
  const schema = ruleSchemaOf(key, isCeiling(target.kind));
  if (edit.kind === "setting") return withSetting(rule, key, edit.value === null ? null : checked(schema, edit.value));
  const entry = checked(ENTRY_SCHEMAS[edit.key], edit.entry);
  if (rule[key] === "any" && edit.state === "remove")
    refuse(`any still covers ${entry}. List the agents that stay instead`);
  const own = withEntry(rule[edit.key], entry, edit.state);
  if (own && isCeiling(target.kind) && edit.state === "add" && !Array.isArray(own)) checked(schema, own);
  return withSetting(rule, key, own);
}

/** An edit of an entry copies its list, and a pattern must be compiled. More of either would hold up agents' calls. */
const MAX_COPIED_ENTRIES = 500_000;
const MAX_PATTERNS = 200;

const TOO_MANY = "This draft changes too much at once. Apply it in parts, or use a policy file.";

export function applyEdits(policy: Policy, edits: Edit[], nameOf: NameOf): Policy {
  const patterns = edits.flatMap((edit): unknown =>
    edit.kind === "setting" && edit.key === "patterns" ? edit.value : [],
  );
  if (patterns.filter(Boolean).length > MAX_PATTERNS) throw new PolicyError("invalid", TOO_MANY);
  let copied = 0;
  const rules = rulesByKey(policy);
  for (const edit of edits) {
    if (edit.kind !== "setting" && edit.kind !== "entry") continue;
    const placed = rules.get(keyOf(edit.target)) ?? { ...edit.target, rule: {} };
    if (edit.kind === "entry")
      copied += grantedBy(placed.rule[edit.key]).length + removedBy(placed.rule[edit.key]).length;
    if (copied > MAX_COPIED_ENTRIES) throw new PolicyError("invalid", TOO_MANY);
    rules.set(keyOf(placed), { ...placed, rule: editRule(placed.rule, edit, nameOf) });
  }
  for (const edit of edits) {
    if (edit.kind !== "until") continue;
    const placed = rules.get(keyOf(edit.target));
    if (edit.target.kind !== "user" && edit.target.kind !== "group")
      throw new PolicyError("invalid", "Only a person's or a group's rule can end. Leave the end out.");
    if (placed) rules.set(keyOf(placed), { ...placed, until: edit.until ?? undefined });
  }
  const kept = [...rules.values()].filter(({ rule }) => Object.keys(rule).length > 0);
  const twins = [...Map.groupBy(kept, keyOf).values()].find(({ length }) => length > 1);
  if (twins?.[0])
    throw new PolicyError(
      "invalid",
      `There would be two rules for ${nameOf(twins[0])}. Put the settings into one of them.`,
    );

  const order = edits.findLast((edit) => edit.kind === "groupOrder")?.groupIds ?? [];
  const ranks = new Map([...new Set(order)].map((id, rank) => [id, rank]));
  const rank = ({ kind, id }: PlacedRule): number => (kind === "group" ? ranks.get(id) : undefined) ?? order.length;
  return withRules(
    policy,
    kept.sort((a, b) => rank(a) - rank(b)),
  );
}
