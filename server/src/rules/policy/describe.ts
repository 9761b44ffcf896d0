import { z } from "zod";
import { entryText } from "./entry-text.ts";
import { isListChange } from "./lists.ts";
import { type RuleValue, SETTING_KEYS, SETTINGS, type SettingKey, type SettingValue } from "./settings.ts";

export type SettingInput =
  | { kind: "choice"; options: string[] }
  | { kind: "number"; min: number; max: number }
  | { kind: "list"; orAny: boolean }
  | { kind: "patterns" }
  | { kind: "text" };

export interface SettingDescriptor {
  key: SettingKey;
  label: string;
  help: string;
  default: SettingValue;
  accumulates: boolean;
  input: SettingInput;
}

/** What kind of value a setting takes, read from its schema. */
export function inputOf(key: SettingKey): SettingInput {
  if (key === "patterns") return { kind: "patterns" };
  const schema: unknown = SETTINGS[key].schema;
  if (schema instanceof z.ZodEnum) return { kind: "choice", options: schema.options.map(String) };
  if (schema instanceof z.ZodNumber)
    return { kind: "number", min: Number(schema.minValue), max: Number(schema.maxValue) };
  if (schema instanceof z.ZodString) return { kind: "text" };
  return { kind: "list", orAny: schema instanceof z.ZodUnion };
}

export function describeSettings(): SettingDescriptor[] {
  return SETTING_KEYS.map((key) => {
    const { label, help, default: value, accumulates = false } = SETTINGS[key];
    return { key, label, help, default: value, accumulates, input: inputOf(key) };
  });
}

export function formatValue(value: RuleValue): string {
  if (!isListChange(value)) return Array.isArray(value) ? `[${value.map(entryText).join(", ")}]` : String(value);
  const parts = (["add", "remove"] as const).flatMap((verb) =>
    value[verb] ? `${verb}: ${formatValue(value[verb])}` : [],
  );
  return `{${parts.join(", ")}}`;
}

/** A stored time in its shortest exact spelling. */
export const formatTime = (time: string): string => time.replace("T00:00:00.000Z", "").replace(".000Z", "Z");
