import { setTimeout } from "node:timers/promises";
import { and, eq, lte, ne, writes } from "@picket/db";
import { type DriveFile, DriveRefusal } from "../google/drive.ts";
import { Outage } from "../google/rest/errors.ts";
import { MINUTE_MS } from "../platform/time.ts";
import type { ApprovalRequest } from "../records/approvals/seek.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { countPicks, lockPicks, storePicks } from "../records/picks/store.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Operation } from "../rules/decision/operations.ts";
import type { Cleared } from "./approval.ts";
import { requireApproval } from "./approval.ts";
import type { Call } from "./call.ts";
import { check, checkDriveRefusal, withUsage } from "./check.ts";
import type { CheckedFile, Passed, PassedFile } from "./file.ts";
import { checkFiles, hasPassed } from "./file.ts";
import { fileFacts } from "./file-facts.ts";

export const REPEAT_WINDOW_MS: number = 10 * MINUTE_MS;
const POLL_MS = 100;

export interface Write<Op extends Operation, Items extends [Passed, ...Passed[]]> {
  /** What it touches. The first one's facts are those of the whole write. */
  items: Items;
  /** The exact, resolved arguments, as the person sees them if they are asked. */
  request: ApprovalRequest;
  /** What makes two requests the same one. */
  identity: unknown;
  /** For a write that makes a file: the time from which its pick lasts. */
  pickedAt?: Date;
  send(...cleared: { [Key in keyof Items]: Cleared<Op, Items[Key]> }): Promise<DriveFile>;
}

export interface Written {
  fileId: string;
  /** Undefined if the file as written does not pass the gate. */
  file: PassedFile | undefined;
  /** An earlier call made this write. */
  repeated: boolean;
}

/** Writes, unless this agent has just had the same thing written: clients send a call again after a dropped stream. */
export async function writeOnce<Op extends Operation, const Items extends [Passed, ...Passed[]]>(
  call: Call<Op>,
  write: Write<Op, Items>,
): Promise<Written> {
  const fingerprint = call.gate.vault.fingerprint(JSON.stringify([call.agent.id, call.operation, write.identity]));
  const { facts } = write.items[0];
  const earlier = await earlierWrite(call, fingerprint);
  if (earlier) {
    check(call, { ...facts, approval: "repeat" });
    return report(call, earlier);
  }

  if (write.pickedAt) check(call, withUsage(facts, { picks: 1 + (await countPicks(call.gate.db, call.person.id)) }));
  const cleared = await requireApproval<Op, Items>(call, write, ...write.items);
  while (!(await begin(call, fingerprint))) {
    const twin = await earlierWrite(call, fingerprint);
    if (twin) return report(call, twin);
  }

  const { db } = call.gate;
  const own = and(eq(writes.fingerprint, fingerprint), eq(writes.callId, call.audit.callId));
  const file = await write.send(...cleared).catch(async (error: unknown) => {
    const notWritten = error instanceof DriveRefusal || (error instanceof Outage && error.kind !== "retry");
    // Setting the same name twice does no harm, so an update in doubt may be sent again.
    if (notWritten || call.operation === "update") await db.delete(writes).where(own);
    else await db.update(writes).set({ state: "unknown" }).where(own);
    if (notWritten) return checkDriveRefusal(call, cleared[0].facts, error);
    throw inDoubt(error);
  });
  call.audit.detail = { ...call.audit.detail, writtenId: file.id };
  if (write.pickedAt) await pickMade(call, file, write.pickedAt);
  // Renaming to A, to B and to A again is three writes.
  await db
    .delete(writes)
    .where(and(eq(writes.userId, call.person.id), eq(writes.updates, file.id), ne(writes.fingerprint, fingerprint)));
  await db
    .update(writes)
    .set({ state: "done", fileId: file.id, updates: call.operation === "update" ? file.id : null })
    .where(own);
  return report(call, file);
}

const inDoubt = (cause?: unknown): Failure =>
  new Failure(
    "upstream_unavailable",
    "Drive did not answer this write, so it may or may not have happened. Ask the user to look in Drive before trying again.",
    { cause },
  );

/** The id of the file that the same request wrote, once that is known. */
async function earlierWrite({ gate, signal }: Call, fingerprint: string): Promise<string | undefined> {
  for (;;) {
    const [row] = await gate.db.select().from(writes).where(eq(writes.fingerprint, fingerprint));
    const age = gate.now().getTime() - (row?.startedAt.getTime() ?? 0);
    if (!row || age >= REPEAT_WINDOW_MS) return undefined;
    if (row.fileId) return row.fileId;
    if (row.state === "unknown" || age > gate.limits.deadlineMs || signal.aborted) throw inDoubt();
    await setTimeout(POLL_MS);
  }
}

/** Claims the request across replicas, and commits the intent to the audit log before Drive hears of it. */
function begin(call: Call, fingerprint: string): Promise<boolean> {
  const { gate, person, agent, admission, audit } = call;
  call.signal.throwIfAborted();
  audit.writing = true;
  const now = gate.now();
  const claim = {
    userId: person.id,
    callId: call.audit.callId,
    state: "started",
    fileId: null,
    updates: null,
    startedAt: now,
  } as const;
  return gate.db.transaction(async (tx) => {
    const claimed = await tx
      .insert(writes)
      .values({ fingerprint, ...claim })
      .onConflictDoUpdate({
        target: writes.fingerprint,
        set: claim,
        setWhere: lte(writes.startedAt, new Date(now.getTime() - REPEAT_WINDOW_MS)),
      })
      .returning({ callId: writes.callId });
    if (claimed.length === 0) return false;
    await recordEvent(tx, {
      time: now,
      event: "write_intent",
      userId: person.id,
      callId: call.audit.callId,
      agentId: agent.id,
      agent: agent.clientId ?? "key",
      credentialId: admission?.credentialId,
      fileId: audit.fileId,
      approvalId: audit.approvalId,
      policyRevision: person.policyRevision,
      detail: { tool: call.tool },
    });
    return true;
  });
}

/** The result passes the gate like any file: as Drive has just returned it, or, for a repeat, as it is now. */
async function report(call: Call, written: DriveFile | string): Promise<Written> {
  const repeated = typeof written === "string";
  const fileId = repeated ? written : written.id;
  if (repeated) call.audit.detail = { ...call.audit.detail, writtenId: fileId, repeated };
  const [file] = (await checkFiles(call, [{ id: fileId }], { metadata: repeated ? undefined : [written] })) as [
    CheckedFile,
  ];
  return { fileId, file: hasPassed(file) ? file : undefined, repeated };
}

async function pickMade({ gate, person, settings, agent }: Call, file: DriveFile, pickedAt: Date): Promise<void> {
  const facts = fileFacts(file, { domains: person.domains, askedLabels: settings.blockedLabels, abusiveMark: null });
  const pick = { fileId: file.id, resourceKey: file.resourceKey, name: file.name, facts, pickedAt };
  await gate.db.transaction(async (tx) => {
    if (await lockPicks(tx, person.id)) await storePicks(tx, person.id, [pick], agent.id);
  });
}
