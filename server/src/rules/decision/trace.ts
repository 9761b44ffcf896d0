import type { SettingKey } from "../policy/settings.ts";
import { REASONS, type Reason } from "./reasons.ts";

/** Audit rows store a trace as one of these for each reason in turn, so moving a reason needs a migration. */
export const LETTERS = { passed: "p", failed: "F", not_applicable: "-" } as const;

export type Stage = "caller" | "pick" | "file" | "approval";

export interface CheckDescription {
  stage: Stage;
  /** What holds when the check passes. */
  title: string;
  /** The settings that it reads. */
  settings: SettingKey[];
}

export interface TraceStep extends CheckDescription {
  check: Reason;
  result: keyof typeof LETTERS | "not_evaluated";
}

const about = (stage: Stage, title: string, ...settings: SettingKey[]): CheckDescription => ({
  stage,
  title,
  settings,
});

export const CHECK_DESCRIPTIONS: Record<Reason, CheckDescription> = {
  service_off: about("caller", "The service is on", "service"),
  agent_not_approved: about("caller", "The agent is approved", "agents", "apiKeys"),
  context_blocked: about("caller", "The call comes from an allowed network", "networks"),
  action_disabled: about(
    "caller",
    "The action is allowed",
    "access",
    "read",
    "download",
    "permissions",
    "create",
    "update",
  ),
  rate_limited: about("caller", "The user is within their limits", "callsPerMinute", "filesPerDay"),
  not_picked: about("pick", "The file is picked for this agent", "access"),
  pick_expired: about("pick", "The pick has not expired", "pickDays"),
  reconnect_required: about("file", "Drive is connected"),
  drive_disabled: about("file", "Google has Drive on for the user"),
  no_access: about("file", "The user can open the file"),
  trashed: about("file", "The file is not in the trash"),
  cse: about("file", "The file is not client-side encrypted"),
  irm: about("file", "Download, copy and print are not restricted"),
  caa: about("file", "Context-Aware Access admits the gateway"),
  flagged: about("file", "Google has not flagged the file"),
  source_not_approved: about("file", "The file's source is approved", "sources"),
  label_blocked: about("file", "The file has no blocked label", "blockedLabels"),
  type_blocked: about("file", "The file's type is not blocked", "blockedTypes"),
  unverifiable: about("file", "Drive gave every fact that the checks need"),
  approval_required: about("approval", "The user has answered, if asked"),
  approval_denied: about("approval", "The user said yes, if asked"),
};

const RESULTS = Object.keys(LETTERS) as (keyof typeof LETTERS)[];

/** Every check with its result, those after a refusal included. */
export function readTrace(trace: string): TraceStep[] {
  return REASONS.map((check, index) => ({
    check,
    ...CHECK_DESCRIPTIONS[check],
    result: RESULTS.find((result) => LETTERS[result] === trace[index]) ?? "not_evaluated",
  }));
}
