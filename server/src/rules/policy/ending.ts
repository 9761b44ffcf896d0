import { DAY_MS } from "../../platform/time.ts";
import { hasEnded, type PlacedRule, type Policy, rulesOf } from "./policy.ts";

const NOTICE_DAYS = 14;

/** The rules that end soon enough for admins to be told, soonest first. */
export function endingRules(policy: Policy, now: Date): PlacedRule[] {
  const soon = new Date(now.getTime() + NOTICE_DAYS * DAY_MS);
  return rulesOf(policy)
    .filter((rule) => hasEnded(rule, soon) && !hasEnded(rule, now))
    .sort((a, b) => String(a.until).localeCompare(String(b.until)));
}
