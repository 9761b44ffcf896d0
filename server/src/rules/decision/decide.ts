import type { Settings } from "../policy/settings.ts";
import { CHECK_NAMES, CHECKS, type CheckName } from "./checks.ts";
import { CHECK_DESCRIPTIONS, reasonOf } from "./descriptions.ts";
import type { Facts } from "./facts.ts";
import type { Reason } from "./reasons.ts";

export const LETTERS = { passed: "p", failed: "F", not_applicable: "-" } as const;

export interface Verdict {
  /** `undecided`: nothing has refused so far, and the next stage's facts are needed. */
  outcome: Reason | "allowed" | "undecided";
  failed?: CheckName;
  /** A letter for each check that ran, in the order in which they run. */
  results: string;
}

const ORDERED = CHECK_NAMES.map((name) => ({ name, check: CHECKS[name], stage: CHECK_DESCRIPTIONS[name].stage }));

/** The one decision. Calls, explanations, previews and policy tests all ask it. It has no clock and does no I/O. */
export function decide(settings: Settings, facts: Facts): Verdict {
  let results = "";
  for (const { name, check, stage } of ORDERED) {
    if ((stage === "pick" && !facts.pick) || (stage === "file" && !facts.drive))
      return { outcome: "undecided", results };
    // Content is fetched only for a call that is allowed so far, and is judged once it is here.
    if (stage === "content" && !facts.content) break;
    const passed = check(settings, facts);
    if (passed === false) return { outcome: reasonOf(name), failed: name, results: results + LETTERS.failed };
    results += passed ? LETTERS.passed : LETTERS.not_applicable;
  }
  return { outcome: "allowed", results };
}

export const reached = ({ results }: Verdict, check: CheckName): boolean => results.length > CHECK_NAMES.indexOf(check);
