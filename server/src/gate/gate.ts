import type { Derive } from "../documents/derived.ts";
import { createDerive } from "../documents/derived.ts";
import type { Reader } from "../documents/reader.ts";
import type { Core } from "../platform/core.ts";
import { type Admit, createAdmit } from "../records/calls/admit.ts";
import { type CountFile, createCountFile } from "../records/calls/count-file.ts";
import { createRecordCall, type RecordCall } from "../records/calls/record.ts";
import { createDrives, type Drives } from "../records/connections/drives.ts";
import { createDirectory, type Directory } from "../records/directory/directory.ts";
import { createPolicies, type Policies } from "../records/revisions/policies.ts";
import type { Outcome } from "../rules/decision/reasons.ts";
import { createLimits, type Limits } from "./limits/limits.ts";

/** What the gate works with. */
export interface Gate extends Core {
  policies: Policies;
  directory: Directory;
  drives: Drives;
  reader: Reader;
  derive: Derive;
  limits: Limits;
  /** Told of each call once it has ended, for metrics. */
  observeCall(call: { tool: string; outcome: Outcome; durationMs: number }): void;
  /** The statements that concurrent calls share. */
  calls: { admit: Admit; countFile: CountFile; record: RecordCall };
}

export function createGate(core: Core, parts: Pick<Gate, "reader" | "observeCall">, deadlineMs: number): Gate {
  const limits = createLimits(core.now, deadlineMs);
  return {
    ...core,
    ...parts,
    policies: createPolicies(core.db),
    directory: createDirectory(core),
    drives: createDrives(core, deadlineMs),
    derive: createDerive(),
    limits,
    calls: { admit: createAdmit(core, limits.quota), countFile: createCountFile(core), record: createRecordCall(core) },
  };
}
