/** Why a call is refused. Each check gives one of these. */
export const REASONS = [
  "frozen",
  "service_off",
  "agent_not_approved",
  "context_blocked",
  "action_disabled",
  "rate_limited",
  "not_picked",
  "pick_expired",
  "reconnect_required",
  "drive_disabled",
  "no_access",
  "trashed",
  "cse",
  "irm",
  "caa",
  "flagged",
  "source_not_approved",
  "label_blocked",
  "type_blocked",
  "unverifiable",
  "destination_not_approved",
  "approval_required",
  "approval_denied",
  "sensitive_content",
] as const;
export type Reason = (typeof REASONS)[number];

/** Calls that end badly without any rule having refused them. */
export const FAILURES = [
  "invalid_arguments",
  "too_large",
  "unsupported_type",
  "no_text",
  "unreadable",
  "file_changed",
  "drive_refused",
  "upstream_unavailable",
  "internal",
] as const;
export type FailureCode = (typeof FAILURES)[number];

export const OUTCOMES = ["allowed", ...REASONS, ...FAILURES] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function isReason(outcome: string): outcome is Reason {
  return (REASONS as readonly string[]).includes(outcome);
}
