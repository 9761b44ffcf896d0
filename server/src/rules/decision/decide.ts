import type { Settings } from "../policy/settings.ts";
import { CHECKS } from "./checks.ts";
import type { Facts } from "./facts.ts";
import { REASONS, type Reason } from "./reasons.ts";
import { LETTERS } from "./trace.ts";

export interface Verdict {
  /** `undecided`: nothing has refused so far, and the next stage's facts are needed. */
  outcome: Reason | "allowed" | "undecided";
  /** A letter for each check that ran; `readTrace` spells it out. */
  trace: string;
}

const ORDERED = REASONS.map((reason) => ({ reason, check: CHECKS[reason] }));

/** The one decision. Calls, explanations, previews and policy tests all ask it. It has no clock and does no I/O. */
export function decide(settings: Settings, facts: Facts): Verdict {
  let trace = "";
  for (const { reason, check } of ORDERED) {
    const stageIsMissing =
      (reason === "not_picked" && facts.pick === undefined) ||
      (reason === "reconnect_required" && facts.drive === undefined);
    if (stageIsMissing) return { outcome: "undecided", trace };
    const passed = check(settings, facts);
    if (passed === false) return { outcome: reason, trace: trace + LETTERS.failed };
    trace += passed ? LETTERS.passed : LETTERS.not_applicable;
  }
  return { outcome: "allowed", trace };
}
