import { CHECK_NAMES, type CheckName } from "./checks.ts";
import { LETTERS, type Verdict } from "./decide.ts";
import { CHECK_DESCRIPTIONS, type CheckDescription } from "./descriptions.ts";

/**
 * Where each check's letter stands in a stored trace. Audit rows outlive releases, so this list only grows at its end,
 * whatever the order in which the checks come to run.
 */
export const TRACE_ORDER: readonly string[] = [
  ...["service_off", "agent_not_approved", "context_blocked", "action_disabled", "rate_limited", "not_picked"],
  ...["pick_expired", "reconnect_required", "drive_disabled", "no_access", "trashed", "cse", "irm", "caa", "flagged"],
  ...["source_not_approved", "label_blocked", "type_blocked", "unverifiable", "approval_required", "approval_denied"],
  ...["calls_under_way", "drive_quota", "copy_source", "copy_folder", "room_for_picks", "room_to_ask", "drive_role"],
  ...["drive_releases", "content_type", "written_content", "sensitive_content", "inspectable"],
  ...["frozen", "file_frozen"],
  ...["own_file", "destination_not_approved", "edited_content", "key_too_old"],
];

export interface TraceStep extends Omit<CheckDescription, "wording"> {
  check: CheckName;
  result: keyof typeof LETTERS | "not_evaluated";
}

const RESULTS = Object.keys(LETTERS) as (keyof typeof LETTERS)[];
const RUN_ORDER = TRACE_ORDER.map((name) => CHECK_NAMES.indexOf(name as CheckName));

/** A verdict's results as an audit row stores them. A dot is a check that was not reached. */
export function traceOf({ results }: Verdict): string {
  return RUN_ORDER.map((index) => results[index] ?? ".")
    .join("")
    .replace(/\.+$/, "");
}

/** Every check with its result, in the order in which they run, those after a refusal included. */
export function readTrace(trace: string): TraceStep[] {
  return CHECK_NAMES.map((check) => {
    const { wording: _, ...description } = CHECK_DESCRIPTIONS[check];
    const letter = trace[TRACE_ORDER.indexOf(check)];
    return { check, ...description, result: RESULTS.find((result) => LETTERS[result] === letter) ?? "not_evaluated" };
  });
}
