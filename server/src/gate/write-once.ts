import { setTimeout } from "node:timers/promises";
import { and, eq, lte, ne, writes } from "@picket/db";
import { type Cleared, type Drive, type DriveFile, DriveRefusal, type FileRef } from "../google/drive.ts";
import { Outage } from "../google/rest/errors.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { Failure } from "../rules/decision/failure.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import { type Call, enforce, reachDrive, refuseLate } from "./call.ts";
import type { Intent } from "./clear.ts";
import { clear } from "./clear.ts";
import { candidates, type Examined, examine, isVisible, type Visible } from "./examine.ts";

export const REPEAT_WINDOW_MS: number = 10 * MINUTE_MS;
const POLL_MS = 100;

export interface Write<Refs extends FileRef[]> extends Intent {
  /** What makes two requests the same one. */
  identity: unknown;
  refs: Refs;
  /** Checks that a repeat need not pass again. */
  before?(): Promise<void>;
  send(drive: Drive, ...cleared: { [Key in keyof Refs]: Cleared }): Promise<DriveFile>;
  after?(file: DriveFile): Promise<void>;
}

export interface Written {
  fileId: string;
  /** Undefined if the file as written does not pass the gate. */
  item: Visible | undefined;
  /** An earlier call made this write. */
  repeated: boolean;
}

/** Writes, unless this agent has just had the same thing written: clients send a call again after a dropped stream. */
export async function writeOnce<const Refs extends FileRef[]>(call: Call, write: Write<Refs>): Promise<Written> {
  const fingerprint = call.services.vault.fingerprint(
    JSON.stringify([call.admission.agent.id, call.caller.operation, write.identity]),
  );
  const earlier = await earlierWrite(call, fingerprint);
  if (earlier) {
    // A repeat sends nothing, so it rests on whatever let the first one through.
    enforce(call, { ...write.facts, approval: "granted" });
    return report(call, earlier);
  }

  await write.before?.();
  const cleared = await clear<Refs>(call, write, ...write.refs);
  while (!(await begin(call, fingerprint))) {
    const twin = await earlierWrite(call, fingerprint);
    if (twin) return report(call, twin);
  }

  const { db } = call.services;
  const own = and(eq(writes.fingerprint, fingerprint), eq(writes.callId, call.id));
  const file = await write.send(reachDrive(call), ...cleared).catch(async (error: unknown) => {
    const notWritten =
      error instanceof DriveRefusal || error instanceof Refusal || (error instanceof Outage && error.kind !== "retry");
    // Setting the same name twice does no harm, so an update in doubt may be sent again.
    if (notWritten || call.caller.operation === "update") await db.delete(writes).where(own);
    else await db.update(writes).set({ state: "unknown" }).where(own);
    if (notWritten) return refuseLate(call, error);
    throw inDoubt(error);
  });
  call.trail.detail = { ...call.trail.detail, writtenId: file.id };
  await write.after?.(file);
  // Renaming to A, to B and to A again is three writes.
  await db
    .delete(writes)
    .where(and(eq(writes.userId, call.subject.id), eq(writes.updates, file.id), ne(writes.fingerprint, fingerprint)));
  await db
    .update(writes)
    .set({ state: "done", fileId: file.id, updates: call.caller.operation === "update" ? file.id : null })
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
async function earlierWrite({ services, signal }: Call, fingerprint: string): Promise<string | undefined> {
  for (;;) {
    const [row] = await services.db.select().from(writes).where(eq(writes.fingerprint, fingerprint));
    const age = services.now().getTime() - (row?.startedAt.getTime() ?? 0);
    if (!row || age >= REPEAT_WINDOW_MS) return undefined;
    if (row.fileId) return row.fileId;
    if (row.state === "unknown" || age > services.drives.deadlineMs || signal.aborted) throw inDoubt();
    await setTimeout(POLL_MS);
  }
}

/** Claims the request across replicas, and commits the intent to the audit log before Drive hears of it. */
function begin(call: Call, fingerprint: string): Promise<boolean> {
  const { services, subject, admission, trail } = call;
  call.signal.throwIfAborted();
  trail.writing = true;
  const now = services.now();
  const claim = {
    userId: subject.id,
    callId: call.id,
    state: "started",
    fileId: null,
    updates: null,
    startedAt: now,
  } as const;
  return services.db.transaction(async (tx) => {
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
      userId: subject.id,
      callId: call.id,
      agentId: admission.agent.id,
      agent: admission.agent.clientId ?? "key",
      credentialId: admission.credentialId,
      fileId: trail.fileId,
      approvalId: trail.approvalId,
      policyRevision: subject.policyRevision,
      detail: { tool: call.tool },
    });
    return true;
  });
}

/** The result passes the gate like any file: as Drive has just returned it, or, for a repeat, as it is now. */
async function report(call: Call, written: DriveFile | string): Promise<Written> {
  const repeated = typeof written === "string";
  const fileId = repeated ? written : written.id;
  if (repeated) call.trail.detail = { ...call.trail.detail, writtenId: fileId, repeated };
  const found = await candidates(call, [{ id: fileId }]);
  const [item] = (await examine(
    call,
    found.map((candidate) => ({ ...candidate, file: repeated ? undefined : written })),
  )) as [Examined];
  return { fileId, item: isVisible(item) ? item : undefined, repeated };
}
