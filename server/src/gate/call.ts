import { randomUUID } from "node:crypto";
import { type Drive, DriveRefusal } from "../google/drive.ts";
import type { Admission } from "../records/calls/admit.ts";
import type { Counted } from "../records/calls/count-file.ts";
import { accessOf } from "../rules/decision/checks.ts";
import type { Verdict } from "../rules/decision/decide.ts";
import type { Facts } from "../rules/decision/facts.ts";
import type { Failure } from "../rules/decision/failure.ts";
import { OPERATIONS, type Operation } from "../rules/decision/operations.ts";
import type { Access } from "../rules/policy/settings.ts";
import type { Caller } from "./caller.ts";
import type { Gate } from "./gate.ts";
import { askForGoogle } from "./google-question.ts";
import { quotaBudget } from "./limits/quota.ts";

/** What a call's audit row will say. Each stage adds to it. */
export interface AuditNotes {
  callId: string;
  /** The last verdict that the call as a whole rested on. */
  decided?: { facts: Facts; verdict: Verdict };
  fileId?: string | undefined;
  approvalId?: string | undefined;
  /** This call used up its approval. */
  spentApproval?: boolean | undefined;
  /** A write is under way, and must finish even if the agent hangs up. */
  writing?: boolean;
  /** Why a list lacks a file that may belong in it: Drive would not give that file's metadata. */
  leftOut?: Failure | undefined;
  detail?: Record<string, unknown>;
  /** A file to count along with the row, and how to count it if that cannot be. */
  toCount?: { counted: Counted; apart(): Promise<void> } | undefined;
  /** Each file that the answer tells of, by id. */
  disclosed?: Map<string, Disclosure>;
}

export type Disclosure = "name" | "content";

/** One call on its way through the gate. A person's question takes the same way, as a call that is never made. */
export interface Call<Op extends Operation = Operation> extends Caller {
  gate: Gate;
  operation: Op;
  /** The tool's name. */
  tool: string;
  /** Which grant serves it. Writes use the narrow one in both modes, since the wide one only reads. */
  grant: Access;
  /** Whether that grant is live. If not, `drive` refuses every request. */
  connected: boolean;
  drive: Drive;
  signal: AbortSignal;
  audit: AuditNotes;
  /** Undefined in a question. */
  admission?: Admission | undefined;
}

export function openCall(
  gate: Gate,
  caller: Caller,
  signal: AbortSignal,
  { audit = { callId: randomUUID() }, admission }: Partial<Pick<Call, "audit" | "admission">> = {},
): Call {
  const { person, settings, callerFacts } = caller;
  const { operation, toolAccess } = callerFacts;
  const { effect, names } = OPERATIONS[operation];
  const access = accessOf(settings, callerFacts);
  const grant = effect === "write" ? "picked" : access;
  const stamp = person.grants?.[grant];
  const drive = gate.drives.open(
    { userId: person.id, access: grant, stamp },
    {
      signal,
      labels: settings.blockedLabels,
      confirm: admission && ((question) => askForGoogle(gate, { ...caller, tool, operation, audit }, question)),
      spend(units) {
        if (!gate.limits.quota.spend(person.id, units, quotaBudget(settings))) throw new DriveRefusal("over_quota");
      },
    },
  );
  const tool = names[toolAccess ?? access];
  return { ...caller, gate, operation, tool, grant, connected: stamp !== undefined, drive, signal, audit, admission };
}

/** Notes for the audit row that the answer names a file, or holds some of its content. */
export function disclose({ audit }: Call, { ref }: { ref: { id: string } }, level: Disclosure): void {
  audit.disclosed ??= new Map();
  if (level === "content" || !audit.disclosed.has(ref.id)) audit.disclosed.set(ref.id, level);
}
