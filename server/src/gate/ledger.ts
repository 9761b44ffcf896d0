import { type Capacity, createCapacity } from "../platform/capacity.ts";
import type { Core } from "../platform/core.ts";
import { type CallRecord, createRecordCall } from "../records/audit/record-call.ts";
import { type Admission, type AdmissionRequest, createAdmit } from "./admit.ts";
import type { QuotaMeter } from "./limits/quota.ts";
import { createRelease, type Release } from "./release.ts";

/** What concurrent calls share: the statements that they all make, and the room to run in. */
export interface Ledger {
  admit(request: AdmissionRequest): Promise<Admission | undefined>;
  release(release: Release): Promise<boolean>;
  record(record: CallRecord): Promise<unknown>;
  running: Capacity;
}

export const MAX_CALLS_PER_USER = 256;

export function createLedger(core: Core, quota: QuotaMeter): Ledger {
  return {
    admit: createAdmit(core, quota),
    release: createRelease(core),
    record: createRecordCall(core),
    running: createCapacity({ total: Number.POSITIVE_INFINITY, perOwner: MAX_CALLS_PER_USER }),
  };
}
