import type { FailureCode, Outcome, Reason } from "@picket/server/rules/decision/reasons.ts";
import type { Tone } from "../ui/status.tsx";

const REASONS: Record<Reason, string> = {
  frozen: "Frozen",
  service_off: "Service off",
  agent_not_approved: "Agent not approved",
  context_blocked: "Network not allowed",
  action_disabled: "Action not allowed",
  rate_limited: "Over a limit",
  not_picked: "Not picked",
  pick_expired: "Pick expired",
  reconnect_required: "Drive not connected",
  drive_disabled: "Drive switched off",
  no_access: "No access",
  trashed: "In the trash",
  cse: "Encrypted",
  irm: "Download restricted",
  caa: "Context-Aware Access",
  flagged: "Withheld by Google",
  source_not_approved: "Source not approved",
  label_blocked: "Label blocked",
  type_blocked: "Type blocked",
  unverifiable: "Could not verify",
  destination_not_approved: "Destination not approved",
  approval_required: "Needs approval",
  approval_denied: "Denied by the user",
  sensitive_content: "Sensitive content",
};

const FAILURES: Record<FailureCode, string> = {
  invalid_arguments: "Invalid arguments",
  too_large: "Too large",
  unsupported_type: "Unsupported type",
  no_text: "No text",
  unreadable: "Unreadable",
  file_changed: "File changed",
  drive_refused: "Refused by Drive",
  upstream_unavailable: "Temporarily unavailable",
  internal: "Internal error",
};

export const OUTCOME_LABELS: Record<Outcome, string> = { allowed: "Allowed", ...REASONS, ...FAILURES };

export const outcomeLabel = (outcome: string): string => OUTCOME_LABELS[outcome as Outcome] ?? outcome;

export function outcomeTone(outcome: string): Tone {
  if (outcome === "allowed") return "good";
  return outcome in REASONS ? "warn" : "bad";
}
