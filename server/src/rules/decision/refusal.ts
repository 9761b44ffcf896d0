import type { CheckName } from "./checks.ts";
import { reasonOf, wordingOf } from "./descriptions.ts";
import type { Reason } from "./reasons.ts";
import type { Wording } from "./wording.ts";

export interface RefusalDetails {
  /** The id that the agent gave, and never one that it did not know. */
  fileId?: string | undefined;
  /** What refused is the target of the shortcut with that id. */
  viaShortcut?: boolean | undefined;
  link?: string | undefined;
  /** In place of the check's general words. */
  wording?: Wording;
}

const CAN_BE_REQUESTED: CheckName[] = ["service_off", "agent_not_approved", "source_not_approved"];

/** A check said no. The message is for the agent: what happened, then what the user can do. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly link: string | undefined;

  constructor(check: CheckName, { fileId, viaShortcut, link, wording = wordingOf(check) }: RefusalDetails) {
    const { cause, remedy, ineligible } = wording;
    const item = viaShortcut ? `The target of shortcut ${fileId}` : `Item ${fileId}`;
    const lead = ineligible
      ? `${item} is ineligible to be used in generative AI contexts.`
      : viaShortcut && `${item} is judged by itself.`;
    const asking = link && CAN_BE_REQUESTED.includes(check) && "The user can ask for it here:";
    super([lead, cause, remedy, asking, link].filter(Boolean).join(" "));
    this.name = "Refusal";
    this.reason = reasonOf(check);
    this.link = link;
  }
}
