import { DETECTORS } from "../inspection/rules.ts";
import { ACTIONS, type SettingKey } from "../policy/settings.ts";
import { type CheckName, MAX_CALLS_UNDER_WAY, MAX_WAITING_APPROVALS } from "./checks.ts";
import type { Reason } from "./reasons.ts";
import { WORDING, type Wording } from "./wording.ts";

export type Stage = "caller" | "pick" | "file" | "destination" | "approval" | "content";

export interface CheckDescription {
  stage: Stage;
  /** What holds when the check passes. */
  title: string;
  /** The settings that it reads. */
  settings: SettingKey[];
  /** Only where the check is not named after its reason. */
  reason?: Reason;
  wording?: Wording;
}

const about = (stage: Stage, title: string, ...settings: SettingKey[]): CheckDescription => ({
  stage,
  title,
  settings,
});

/** For a check that shares its reason with another, and so needs words of its own. */
const refusing = (reason: Reason, check: CheckDescription, cause: string, remedy: string): CheckDescription => ({
  ...check,
  reason,
  wording: { cause, remedy },
});

const CONTENT_SETTINGS = [...DETECTORS, "patterns"] as const;

export const CHECK_DESCRIPTIONS: Record<CheckName, CheckDescription> = {
  frozen: about("caller", "Neither the person nor the agent is frozen"),
  service_off: about("caller", "The service is on", "service"),
  agent_not_approved: about("caller", "The agent is approved", "agents", "apiKeys"),
  key_too_old: refusing(
    "agent_not_approved",
    about("caller", "The key is not older than the policy allows", "keyDays"),
    "This key is older than the account's policy allows.",
    "The user can make a new key under My agents.",
  ),
  context_blocked: about("caller", "The call comes from an allowed network", "networks"),
  action_disabled: about("caller", "The action is allowed", "access", ...ACTIONS),
  rate_limited: about(
    "caller",
    "The person is within their limits on calls and files",
    "callsPerMinute",
    "filesPerDay",
  ),
  calls_under_way: refusing(
    "rate_limited",
    about("caller", "The person does not have too many calls running"),
    `This account already has ${MAX_CALLS_UNDER_WAY} calls under way.`,
    "Let some finish first.",
  ),
  not_picked: about("pick", "The file is picked for this agent", "access"),
  pick_expired: about("pick", "The pick has not expired", "pickDays"),
  file_frozen: refusing(
    "frozen",
    about("pick", "The file is not frozen"),
    "An admin has frozen this file, so no agent can use it.",
    "Only a Workspace admin can unfreeze it.",
  ),
  reconnect_required: about("file", "Drive is connected"),
  drive_quota: refusing(
    "rate_limited",
    about("file", "The person has not used up their share of Drive's quota", "callsPerMinute"),
    "This account has used its share of Drive's quota for this minute.",
    "Try again in a minute.",
  ),
  drive_disabled: about("file", "Drive is switched on for the person at Google"),
  no_access: about("file", "The person can open the file"),
  trashed: about("file", "The file is not in the trash"),
  cse: about("file", "The file is not client-side encrypted"),
  irm: about("file", "Downloading, copying and printing are not restricted"),
  caa: about("file", "Google's Context-Aware Access lets Picket's server in"),
  flagged: about("file", "Google does not withhold the file from AI tools"),
  source_not_approved: about("file", "The file's source is approved", "sources"),
  label_blocked: about("file", "The file has no blocked label", "blockedLabels"),
  type_blocked: about("file", "The file's type is not blocked", "blockedTypes"),
  unverifiable: about("file", "Drive told Picket everything that these checks need"),
  copy_source: refusing(
    "source_not_approved",
    about("destination", "A copy stays in the same drive as its original"),
    "A copy must stay in its original's source: the same shared drive, or the user's own My Drive.",
    "Give a picked folder there as folder_id; a file that someone else owns cannot be copied.",
  ),
  copy_folder: refusing(
    "source_not_approved",
    about("destination", "A copy does not go into a different shared folder"),
    "A copy may not go into a shared folder other than its original's.",
    "Give the original's folder, or one that is not shared, as folder_id.",
  ),
  own_file: refusing(
    "action_disabled",
    about("destination", "The agent may edit this file", "editFiles"),
    "This agent may edit only the files that it has made.",
    "Make a new file with the corrected text, or ask a Workspace admin to allow edits of picked files.",
  ),
  destination_not_approved: about(
    "destination",
    "What is written is shared no more widely than the policy allows",
    "writeTo",
  ),
  written_content: refusing(
    "sensitive_content",
    about("destination", "What the agent writes holds no protected value", ...CONTENT_SETTINGS),
    "What was to be written holds a value that policy protects, so nothing was written.",
    "Leave the value out, and write it again.",
  ),
  edited_content: refusing(
    "sensitive_content",
    about("destination", "The file to edit holds no protected value", ...CONTENT_SETTINGS),
    "The file holds a value that policy protects, and an edit beside it could uncover it.",
    "The user can make the change in Drive.",
  ),
  room_for_picks: refusing(
    "rate_limited",
    about("destination", "The person has not reached their limit on picks", "maxPicks"),
    "This account has reached its limit of picked files, and a file that an agent makes becomes one.",
    "Remove some in Picket, or ask a Workspace admin to raise the limit.",
  ),
  room_to_ask: refusing(
    "rate_limited",
    about("approval", "The person does not have too many approvals waiting"),
    `${MAX_WAITING_APPROVALS} requests are already waiting for the user.`,
    "Ask them to answer those in Picket first.",
  ),
  approval_required: about("approval", "If approval is needed, the person has answered"),
  approval_denied: about("approval", "If approval is needed, the person said yes"),
  drive_role: refusing(
    "no_access",
    about("content", "The person's role in Drive allows the action"),
    "The user's role in Drive does not allow this.",
    "The owner can give them a higher one.",
  ),
  drive_releases: { ...about("content", "Drive hands the content over"), reason: "caa" },
  content_type: { ...about("content", "The content is not of a blocked type", "blockedTypes"), reason: "type_blocked" },
  sensitive_content: about(
    "content",
    "The content holds no sensitive value that rules this action out",
    ...CONTENT_SETTINGS,
  ),
  inspectable: refusing(
    "sensitive_content",
    about("content", "The content can be inspected, or the policy does not require that", "uninspected"),
    "This is a picture, a scan or other content that cannot be inspected, and policy blocks such content.",
    "Use a version of it in text, or ask a Workspace admin.",
  ),
};

export const reasonOf = (check: CheckName): Reason => CHECK_DESCRIPTIONS[check].reason ?? (check as Reason);

/** Why a check refuses, and what to do about it. */
export const wordingOf = (check: CheckName): Wording => CHECK_DESCRIPTIONS[check].wording ?? WORDING[reasonOf(check)];
