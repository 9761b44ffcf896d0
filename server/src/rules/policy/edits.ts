import { z } from "zod";
import { PolicyError } from "./error.ts";
import { type Policy, type Target, withoutEmptyRules } from "./policy.ts";
import { type Rule, SETTING_KEYS, SETTINGS, type SettingKey, type SettingValue } from "./settings.ts";

const idSchema = z.string().min(1).max(200);

const patternShape = z.strictObject({
  name: z.string(),
  pattern: z.string(),
  action: z.enum(["audit", "redact", "block"]),
});

export const targetSchema = z.strictObject({ kind: z.enum(["orgUnit", "group"]), id: idSchema });

/** One step of a draft. A null value inherits again, and a rule with nothing left in it is removed. */
export const editSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("setting"),
    target: targetSchema,
    key: z.enum(SETTING_KEYS),
    value: z.union([z.string(), z.number(), z.array(z.string()), z.array(patternShape), z.null()]),
  }),
  /** Highest priority first. Groups that are left out follow, in the order that they had. */
  z.strictObject({ kind: z.literal("groupOrder"), groupIds: z.array(idSchema).max(10_000) }),
]);

export type Edit = z.infer<typeof editSchema>;

export function withSetting(rule: Rule, key: SettingKey, value: SettingValue | null | undefined): Rule {
  const { [key]: _, ...others } = rule;
  return value === null || value === undefined ? others : { ...others, [key]: value };
}

function checked(key: SettingKey, value: unknown, where: string): SettingValue {
  const { data, error } = SETTINGS[key].schema.safeParse(value);
  if (!error) return data;
  throw new PolicyError("invalid", `${SETTINGS[key].label} for ${where}: ${error.issues[0]?.message}.`);
}

export function applyEdits(policy: Policy, edits: Edit[], nameOf: (target: Target) => string): Policy {
  const rules = {
    orgUnit: new Map(Object.entries(policy.orgUnits)),
    group: new Map(policy.groups.map(({ groupId, settings }) => [groupId, settings])),
  };
  let order: string[] = [];
  for (const edit of edits) {
    if (edit.kind === "groupOrder") order = edit.groupIds;
    else {
      const { target, key } = edit;
      const value = edit.value === null ? null : checked(key, edit.value, nameOf(target));
      rules[target.kind].set(target.id, withSetting(rules[target.kind].get(target.id) ?? {}, key, value));
    }
  }
  return withoutEmptyRules({
    ...policy,
    orgUnits: Object.fromEntries(rules.orgUnit),
    groups: [...new Set([...order, ...rules.group.keys()])].map((groupId) => ({
      groupId,
      settings: rules.group.get(groupId) ?? {},
    })),
  });
}
