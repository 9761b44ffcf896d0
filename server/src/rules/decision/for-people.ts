import type { CheckName } from "./checks.ts";
import { wordingOf } from "./descriptions.ts";
import type { Wording } from "./wording.ts";

const CONTEXT_AWARE_ACCESS = {
  cause:
    "Google's Context-Aware Access does not let Picket's server open this file. Google looks at where that server is, and not at the person's own device.",
};

/** The sentences that a person needs in place of an agent's, which name arguments or tell the agent what to do next. */
const REWORDED: Partial<Record<CheckName, Partial<Wording>>> = {
  action_disabled: {
    cause: "The policy does not allow this action for this account.",
    remedy: "A Workspace admin can allow it.",
  },
  calls_under_way: { remedy: "The agent can try again once some of them have finished." },
  no_access: { cause: "The file does not exist, or this account can no longer open it." },
  cse: { cause: "The file is client-side encrypted, so neither Google nor Picket can read it." },
  irm: {
    cause:
      "Downloading, copying or printing is restricted on the file, on its shared drive or by a data loss prevention rule. No agent may use such a file, not even its owner's.",
  },
  caa: CONTEXT_AWARE_ACCESS,
  drive_releases: CONTEXT_AWARE_ACCESS,
  copy_source: {
    remedy: "The agent must put the copy in a picked folder there. A file that someone else owns cannot be copied.",
  },
  copy_folder: { remedy: "The agent must put the copy in the original's folder, or in one that is not shared." },
  own_file: { remedy: "The agent can make a new file instead, or a Workspace admin can let it edit any picked file." },
  destination_not_approved: {
    remedy:
      "The agent can write to a place that fewer people can see, such as the top of My Drive. A Workspace admin can also allow a wider audience.",
  },
  written_content: { remedy: "The agent can write it again without that value." },
  room_to_ask: { remedy: "The agent can ask again once some of them have been answered under Approvals." },
  approval_required: {
    cause: "The policy says that the agent must ask its person first.",
    remedy: "The agent can go ahead once the request has been allowed under Approvals.",
  },
  approval_denied: {
    cause: "The agent asked to do this, and its person said no.",
    remedy: "If that was a mistake, they can undo the denial under Approvals.",
  },
};

const OTHER_ACCESS_MODE: Wording = {
  cause: "The agent used a tool of the other access mode, which does not apply to this account.",
  remedy: "The agent needs to fetch its list of tools again. Restarting it usually does that.",
};

/** What an agent is told when a check refuses, as the console says it to a person. */
export function forPeople(check: CheckName, wording: Wording = wordingOf(check)): Wording {
  if (check === "action_disabled" && wording.cause !== wordingOf(check).cause) return OTHER_ACCESS_MODE;
  return { ...wording, ...REWORDED[check] };
}
