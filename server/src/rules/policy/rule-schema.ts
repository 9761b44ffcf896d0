import { z } from "zod";
import { isListKey, type ListKey } from "./lists.ts";
import { clientSchema, listOf, type RuleValue, SETTINGS, type SettingKey, sourceSchema } from "./settings.ts";

export const ENTRY_SCHEMAS: Record<ListKey, z.ZodType<string>> = { sources: sourceSchema, agents: clientSchema };

/** What a rule may give as a setting's value. A ceiling cannot add to a list, nor give a reason for wider access. */
export function ruleSchemaOf(key: SettingKey, inCeiling: boolean): z.ZodType<RuleValue> {
  if (key === "accessReason" && inCeiling)
    return z.never("A ceiling only tightens, so it needs no reason. Leave it out");
  if (!isListKey(key)) return SETTINGS[key].schema;
  const entries = listOf(ENTRY_SCHEMAS[key]).optional();
  const change = z
    .strictObject({ add: entries, remove: entries })
    .refine(({ add = [] }) => !inCeiling || add.length === 0, "A ceiling only tightens. Give a plain list, or remove")
    .refine(
      ({ add, remove }) => new Set(add).isDisjointFrom(new Set(remove)),
      "An entry is both added and removed. Keep one",
    );
  return z.union(
    [SETTINGS[key].schema, change],
    `Give ${key === "agents" ? "any, " : ""}a list, [] for none, or add and remove`,
  );
}

const TIME_REMEDY = "Give a date such as 2027-03-01, or a time with its zone, such as 2027-03-01T17:00:00Z";

/** A date, which means 00:00 UTC, or a time. It is stored in one spelling, so that equal times are equal text. */
export const timeSchema: z.ZodType<string, string> = z
  .string(TIME_REMEDY)
  .trim()
  .overwrite((text) =>
    text
      .toUpperCase()
      .replace(/^(.{10}) +/, "$1T")
      .replace(/(T\d\d:\d\d)(?!:)/, "$1:00")
      .replace(/ ?UTC$/, "Z"),
  )
  .refine(
    (text) => [z.iso.date(), z.iso.datetime({ offset: true })].some((form) => form.safeParse(text).success),
    TIME_REMEDY,
  )
  .transform((text) => new Date(text).toISOString());
