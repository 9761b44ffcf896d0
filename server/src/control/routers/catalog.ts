import { OPERATIONS } from "../../decision/operations.ts";
import { FAILURES, REASONS } from "../../decision/reasons.ts";
import { CHECK_DESCRIPTIONS } from "../../decision/trace.ts";
import { WORDING } from "../../decision/wording.ts";
import { AGENT_PRESETS, SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from "../../policy/settings.ts";
import { publicProcedure } from "../trpc.ts";

type SettingsCatalog = {
  [Key in SettingKey]: { label: string; help: string; default: Settings[Key]; accumulates: boolean };
};

/** The tables that the console words itself from. They hold nothing about this Workspace. */
export const catalog = publicProcedure.query(() => ({
  settings: Object.fromEntries(
    SETTING_KEYS.map((key) => {
      const { label, help, default: value, accumulates = false } = SETTINGS[key];
      return [key, { label, help, default: value, accumulates }];
    }),
  ) as SettingsCatalog,
  presets: AGENT_PRESETS,
  reasons: REASONS,
  failures: FAILURES,
  wording: WORDING,
  checks: CHECK_DESCRIPTIONS,
  operations: OPERATIONS,
}));
