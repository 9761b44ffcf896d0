import type { RuleId } from "../inspection/rules.ts";
import type { ToolIdentity } from "./operations.ts";

/** `any` stands for whichever approved agent: only people's questions use it, never a call. */
export type AgentFacts =
  { kind: "key"; ageDays?: number } | { kind: "oauth"; clientId: string; presets: readonly string[] } | { kind: "any" };

export interface CallerFacts extends ToolIdentity {
  paused: boolean;
  /** An admin has frozen the person, or the product that the agent is. */
  frozen?: boolean | undefined;
  agent: AgentFacts;
  /** The agent sees only the picks assigned to it, which keeps it in picked access. */
  assignedOnly: boolean;
  /** Null when unknown. `any`, like the agent, only in a question. */
  address: string | null;
  /** Null where limits play no part, as in a preview. */
  usage: Usage | null;
}

/** Each count has this call in it. The optional ones are taken only at the stage that needs them. */
export interface Usage {
  calls: number;
  /** 0 unless the call would release a file for the first time today. */
  files: number;
  callsUnderWay?: number;
  picks?: number;
  waitingApprovals?: number | undefined;
}

/** `exempt` is a call that names no file, or names the root of My Drive, which nobody can pick. */
export type PickFacts = "exempt" | "none" | { ageDays: number };

export type Source =
  { kind: "my-drive" } | { kind: "shared-drive"; id: string } | { kind: "shared"; domain: string; internal: boolean };

/** What the decision knows of an item. Null means that Drive did not say. No name or id: previews store these. */
export interface FileFacts {
  kind: "file" | "folder" | "shortcut";
  mimeType: string;
  trashed: boolean | null;
  encrypted: boolean;
  /** Download, copy or print is restricted on the item, its shared drive or by a DLP rule, for whichever role. */
  restricted: boolean;
  /** The same, with rules that depend on the caller's context counted in. */
  restrictedInContext: boolean;
  canDownload: boolean | null;
  canAccessViaGenAi: boolean | null;
  /** Drive has refused this very content as malware or spam. */
  abusive: boolean;
  source: Source | null;
  /** Drive reports only the labels that it is asked about. */
  labels: { asked: readonly string[]; found: readonly string[] } | null;
}

/** `reachable` is all that a call which names no file needs. */
export type DriveFacts = "disconnected" | "over_quota" | "disabled" | "missing" | "reachable" | FileFacts;

/** Which rules inspection ran, and which of them found something. No count or value: previews store these. */
export interface Findings {
  sought: readonly RuleId[];
  found: readonly RuleId[];
}

/** Who can see a file or a folder: only the user, only people in the Workspace, or others too. */
export type Reach = "private" | "internal" | "outside" | "unknown";

export interface DestinationFacts {
  audience?: Reach;
  /** A formula in the Sheet fetches an address that it builds from cells, so whatever is written there may leave. */
  fetches?: boolean;
  /** Of the file that an edit changes. */
  madeByAgent?: boolean | undefined;
  /** In that file as it is. */
  existing?: Findings;
  copy?: { sameSource: boolean; sameFolder: boolean; sharedFolder: boolean };
  /** In the words that the agent wants written. */
  written?: Findings;
}

export interface ContentFacts extends Partial<Findings> {
  /** Drive turned the request down after all. */
  withheld?: boolean;
  /** The type that the bytes turned out to be. */
  type?: string | undefined;
  /** The agent would get a picture or other bytes in which no rule can look. */
  uninspected?: boolean;
}

/** The stages are gathered in this order, and a later one only while nothing has refused. */
export interface Facts {
  caller: CallerFacts;
  pick?: PickFacts;
  /** An admin has frozen the file. */
  frozen?: boolean | undefined;
  drive?: DriveFacts;
  destination?: DestinationFacts;
  /** `repeat` is a write that has been made already. */
  approval?: "pending" | "granted" | "denied" | "repeat";
  content?: ContentFacts;
  /** Google's MCP server wants the person to confirm the call, or they have used their share of its day's requests. */
  upstream?: "asks" | "share_used";
}
