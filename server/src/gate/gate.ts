import type { Reader } from "../documents/reader.ts";
import type { Core } from "../platform/core.ts";
import type { Directory } from "../records/directory/directory.ts";
import type { Policies } from "../records/revisions/policies.ts";
import type { Outcome } from "../rules/decision/reasons.ts";
import type { Drives } from "./drives.ts";
import type { Ledger } from "./ledger.ts";

/** What the gate works with. The composition root makes each part once. */
export interface Gate extends Core {
  policies: Policies;
  directory: Directory;
  drives: Drives;
  ledger: Ledger;
  reader: Reader;
  /** Told of each call once it has ended, for metrics. */
  observeCall(call: { tool: string; outcome: Outcome; durationMs: number }): void;
}
