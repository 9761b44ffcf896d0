import { isDeepStrictEqual } from "node:util";
import { type Policy, rulesOf, SETTING_NAMES, type SettingName, withSettings } from "./policy.ts";
import { askingOf, predict } from "./predict.ts";
import type { Prediction, ToolCall } from "./prediction.ts";
import { ACTIONS } from "./rules.ts";
import { guardedAmong, valuesOf } from "./sensitive.ts";
import type { Model } from "./state.ts";

export interface PolicyRule {
  unit: string;
  setting: SettingName;
}

export interface Coverage {
  rules: number;
  observe(model: Model, call: ToolCall): void;
  unexercised(): PolicyRule[];
}

const PERMISSIONS: string[] = Object.values(ACTIONS).flat();

const CONTRARIES: Record<string, string> = {
  on: "off",
  off: "on",
  picked: "sources",
  sources: "picked",
  allow: "block",
  audit: "block",
  redact: "block",
  block: "allow",
};

/** For a rule that only restates what it would inherit: a value that any call which depends on it would notice. */
function contraryOf(setting: SettingName, value: unknown): unknown {
  if (PERMISSIONS.includes(setting)) return value === "deny" ? "allow" : "deny";
  if (typeof value === "number") return 0;
  if (setting === "editFiles") return value === "own" ? "picked" : "own";
  if (setting === "writeTo") return value === "any" ? "private" : "any";
  return CONTRARIES[String(value)] ?? [];
}

/** `audit` only counts, so no agent can tell it from `allow`. */
const asAgentSees = (value: unknown): unknown => (value === "audit" ? "allow" : value);

/** A read with a value taken out ends otherwise than one with the value left in. */
function gist({ outcome, listing, asking, gives = [] }: Prediction): string {
  const redacted = gives.flatMap((id) => {
    const file = asking?.model.files.get(id);
    return asking && file ? guardedAmong(valuesOf(file, asking.settings).content, asking.settings) : [];
  });
  return `${outcome} ${listing?.must} ${redacted.length}`;
}

/** A rule is exercised by a call that would end otherwise without it, so that deleting the rule would fail a scenario. */
export function trackCoverage(policy: Policy): Coverage {
  let waiting = rulesOf(policy).flatMap(([unit, rule]) =>
    SETTING_NAMES.filter((setting) => rule[setting] !== undefined).map((setting) => ({
      unit,
      setting,
      value: JSON.stringify(rule[setting]),
    })),
  );
  return {
    rules: waiting.length,
    observe(model, call) {
      const { origins, settings } = askingOf(model, call, "get");
      const present = new Map(rulesOf(model.policy));
      const usual = gist(predict(model, call));
      waiting = waiting.filter(({ unit, setting, value }) => {
        // A step may have replaced the rule by one that is not in the file.
        if (!origins[setting]?.includes(unit) || JSON.stringify(present.get(unit)?.[setting]) !== value) return true;
        const without = withSettings(model.policy, unit, { [setting]: null });
        const inherited = askingOf(model, call, "get", without).settings[setting];
        const restates = isDeepStrictEqual(asAgentSees(inherited), asAgentSees(settings[setting]));
        const other = restates
          ? withSettings(model.policy, unit, { [setting]: contraryOf(setting, settings[setting]) })
          : without;
        return gist(predict(model, call, other)) === usual;
      });
    },
    unexercised: () => waiting.map(({ unit, setting }) => ({ unit, setting })),
  };
}
