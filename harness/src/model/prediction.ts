import type { Expectation } from "../scenario/vocabulary.ts";
import type { Ruling } from "./drive.ts";
import type { Asking } from "./rules.ts";

/** One call of a tool, as it goes over the wire. */
export interface ToolCall {
  user: string;
  agent: string;
  address: string | undefined;
  tool: string;
  args: Record<string, unknown>;
}

/** What came of a call, as far as the model needs to follow it. */
export interface Observed {
  outcome: string;
  /** The id in the answer, which for a copy or a create is Drive's choice. */
  fileId: string | undefined;
  gaveCursor: boolean;
  /** The files that the answer presents. */
  shown?: string[];
  /** The files whose content Drive was asked to give or copy, and did not fail to answer about. */
  fetched?: string[];
}

export interface Prediction extends Ruling {
  /** Outcomes that are as right, where it rests on what the model leaves out, such as a file's bytes. */
  or?: Expectation[];
  /** Set once the caller has passed; until then Drive may not be asked anything, and no file may be named. */
  asking?: Asking;
  /** The file that the call is about: the one named, or a shortcut's target. */
  fileId?: string;
  /** What the call may ask of Drive besides metadata, and about which files. */
  may?: { content?: string[]; permissions?: string[]; write?: true };
  /** The files whose content the answer may hold, if the call is allowed. */
  gives?: string[];
  /** For a find: the files that hold its words for sure, and the reason for each named file that is refused. */
  finding?: { sure: string[]; refused: Map<string, string>; releasedBefore: number };
  /** It is a write that has been made already. */
  repeats?: true;
  /** For a list: the files that it must hold, and whether another may be in it. */
  listing?: { must: string[]; fits(id: string): boolean };
  /** Brings the model up to date with what the call did. */
  commit?(observed: Observed): void;
}

export const accepts = (prediction: Prediction, outcome: string): boolean =>
  outcome === prediction.outcome || (prediction.or ?? []).some((other) => other === outcome);

export const stringOf = (value: unknown): string | undefined =>
  value === undefined || value === null ? undefined : String(value);

/** An id, or the id in a Drive or Docs link. */
export const idIn = (value: unknown): string | undefined =>
  stringOf(value)?.replace(
    /^(?:https?:\/\/)?(?:drive|docs)\.google\.com.*(?:\/d\/|\/folders\/|[?&]id=)([\w-]+).*$/,
    "$1",
  );
