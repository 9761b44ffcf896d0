import type { Reason } from "./reasons.ts";

export interface Wording {
  cause: string;
  remedy: string;
  /** One of Drive's eligibility rules, about the item itself. */
  ineligible?: true;
}

/** Each reason in words that suit the user, their agent and their admin alike. */
export const WORDING: Record<Reason, Wording> = {
  frozen: {
    cause: "An admin has frozen this account or this agent.",
    remedy: "Only a Workspace admin can unfreeze it.",
  },
  service_off: {
    cause: "Agents' access to Drive is switched off for this account, or paused for the whole Workspace.",
    remedy: "A Workspace admin can switch it on.",
  },
  agent_not_approved: {
    cause: "This agent, or the use of keys, is not approved for this account.",
    remedy: "Use an approved agent, or ask a Workspace admin to approve this one.",
  },
  context_blocked: {
    cause: "The call did not come from a network that is allowed for this account.",
    remedy: "Run the agent on an allowed network, or ask a Workspace admin to add this one.",
  },
  action_disabled: {
    cause: "This tool is not allowed for this account.",
    remedy: "List the tools again to see which are, or ask a Workspace admin to allow it.",
  },
  rate_limited: {
    cause: "This account has reached its limit of calls in a minute or of files in a day.",
    remedy: "Calls start afresh each minute and files at midnight UTC; a Workspace admin can raise the limits.",
  },
  not_picked: {
    cause: "The file has not been picked for this agent.",
    remedy: "The user can pick it in Picket.",
  },
  pick_expired: {
    cause: "The pick of this file has expired.",
    remedy: "The user can renew it in Picket.",
  },
  reconnect_required: {
    cause: "Drive is not connected, or Google has ended the connection.",
    remedy: "The user can connect Drive in Picket.",
  },
  drive_disabled: {
    cause: "Google has Drive, or Drive apps, switched off for this account.",
    remedy: "A Workspace admin can switch it on in Google's Admin console.",
  },
  no_access: {
    cause: "The file does not exist, or the user can no longer open it.",
    remedy: "Check the link, or ask the file's owner to share it.",
  },
  trashed: {
    cause: "The item is in the trash, itself or with its folder.",
    remedy: "Restore it in Drive.",
    ineligible: true,
  },
  cse: {
    cause: "The file is client-side encrypted.",
    remedy: "Open it in Drive instead; no setting lets an agent use it.",
    ineligible: true,
  },
  irm: {
    cause:
      "Downloading, copying or printing is restricted on the file, on its shared drive or by a DLP rule, which holds for its owner too.",
    remedy: "Whoever set the restriction can lift it in Drive.",
    ineligible: true,
  },
  caa: {
    cause:
      "Context-Aware Access withholds the file here. Google judges the gateway's context, not the person's device.",
    remedy: "A Workspace admin can change the access level or rule in Google's Admin console.",
    ineligible: true,
  },
  flagged: {
    cause: "Google withholds the item from AI tools and does not say why.",
    remedy: "Open it in Drive and look for a notice, or ask a Workspace admin.",
    ineligible: true,
  },
  source_not_approved: {
    cause: "The file's shared drive or owner is not an approved source for this account.",
    remedy: "A Workspace admin can approve the source.",
  },
  label_blocked: {
    cause: "The file has a Drive label that is blocked for this account.",
    remedy: "If the label is wrong, ask the file's owner to change it; otherwise ask a Workspace admin.",
  },
  type_blocked: {
    cause: "This type of file is blocked for this account.",
    remedy: "Use another format, or ask a Workspace admin.",
  },
  unverifiable: {
    cause: "Drive left out a fact that a check needs.",
    remedy: "A Workspace admin can examine the file with `picket doctor --user EMAIL --file ID`.",
  },
  destination_not_approved: {
    cause: "More people could see what is written there than policy allows.",
    remedy: "Write to a place that is shared with fewer people, such as the top of My Drive, or ask a Workspace admin.",
  },
  approval_required: {
    cause: "The user must confirm this call first.",
    remedy: "Once they have allowed it in Picket, call again with the same arguments.",
  },
  approval_denied: {
    cause: "The user denied this call.",
    remedy: "Do not repeat it; ask them what they would like instead.",
  },
  sensitive_content: {
    cause: "The file holds a value that policy protects.",
    remedy: "Take the value out of the file in Drive, or ask a Workspace admin.",
  },
};
