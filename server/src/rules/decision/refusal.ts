import type { Reason } from "./reasons.ts";
import { WORDING } from "./wording.ts";

export interface RefusalDetails {
  /** In place of the reason's usual words. */
  cause?: string;
  remedy?: string;
  /** The id that the agent gave, and never one that it did not know. */
  fileId?: string | undefined;
  /** What refused is the target of the shortcut with that id. */
  viaShortcut?: boolean;
  link?: string | undefined;
}

/** A rule said no. The message is for the agent: what happened, then what the user can do. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly link: string | undefined;

  constructor(reason: Reason, details: RefusalDetails = {}) {
    const { cause, remedy, ineligible, fileId, viaShortcut, link } = { ...WORDING[reason], ...details };
    const item = viaShortcut ? `The target of shortcut ${fileId}` : `Item ${fileId}`;
    const lead = ineligible
      ? `${item} is ineligible to be used in generative AI contexts.`
      : viaShortcut && `${item} is judged by itself.`;
    super([lead, cause, remedy, link].filter(Boolean).join(" "));
    this.name = "Refusal";
    this.reason = reason;
    this.link = link;
  }
}
