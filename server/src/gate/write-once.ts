import { setTimeout } from "node:timers/promises";
import type { DriveFile } from "../google/drive.ts";
import { changedNothing } from "../google/rest/errors.ts";
import type { ApprovalRequest } from "../records/approvals/seek.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { rememberMade } from "../records/edits.ts";
import { countPicks, lockPicks, storePicks } from "../records/picks/store.ts";
import { type Claim, claimWrite, forgetWrite, markWrite } from "../records/writes.ts";
import type { Facts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Operation } from "../rules/decision/operations.ts";
import { type Cleared, requireApproval } from "./approval.ts";
import type { Call } from "./call.ts";
import { check, checkDriveRefusal, withUsage } from "./check.ts";
import type { Destination } from "./destination.ts";
import { type CheckedFile, checkFiles, hasPassed, type Passed, type PassedFile } from "./file.ts";
import { fileFacts } from "./file-facts.ts";

const POLL_MS = 100;

export interface Write<Op extends Operation, Items extends [Destination, ...Passed[]]> {
  /** What it touches, its destination first. */
  items: Items;
  /** The exact, resolved arguments, as the person sees them if they are asked. */
  request: ApprovalRequest;
  /** What makes two requests the same one. */
  identity: unknown;
  /** The size of what is written. */
  bytes: number;
  /** Runs once it is known to be no repeat, before the person is asked. It may refuse, or give more to show them. */
  prepare?(): Promise<Partial<ApprovalRequest>>;
  /** Runs after the approval, while an error still means that nothing was written. */
  confirm?(): Promise<unknown>;
  /** For a write that makes a file: the time from which its pick lasts. */
  pickedAt?: Date;
  /** Whether the file still shows an earlier write of the same. If it does not, the request is a new one. */
  stillHolds?(file: DriveFile): boolean | Promise<boolean>;
  send(...cleared: { [Key in keyof Items]: Cleared<Op, Items[Key]> }): Promise<DriveFile>;
}

type AnyWrite = Omit<Write<Operation, [Destination, ...Passed[]]>, "send" | "prepare" | "confirm">;

export interface Written {
  fileId: string;
  /** Undefined if the file as written does not pass the gate. */
  file: PassedFile | undefined;
  /** An earlier call made this write. */
  repeated: boolean;
}

export const bytesOf = (...texts: (string | undefined)[]): number =>
  texts.reduce((sum, text) => sum + Buffer.byteLength(text ?? ""), 0);

/**
 * Writes, unless this agent has just had the same thing written: clients send a call again after a dropped stream.
 * The request is claimed before the person is asked, so that of several retries only one meets the approval.
 */
export async function writeOnce<Op extends Operation, const Items extends [Destination, ...Passed[]]>(
  call: Call<Op>,
  write: Write<Op, Items>,
): Promise<Written> {
  const { gate, agent, audit, operation } = call;
  const claim = {
    fingerprint: gate.vault.fingerprint(JSON.stringify([agent.id, operation, write.identity])),
    callId: audit.callId,
  };
  const earlier = await claimOrRepeat(call, claim, write);
  if (earlier) return earlier;

  let written: DriveFile;
  try {
    if (write.pickedAt) checkRoom(call, write.items[0].facts, await countPicks(gate.db, call.person.id, call.now));
    const { reach, ...people } = write.items[0].audience;
    const audience = reach === "private" ? undefined : { reach, ...people };
    const request = { ...write.request, ...(await write.prepare?.()), audience };
    const cleared = await requireApproval<Op, Items>(call, { request }, ...write.items);
    await write.confirm?.();
    const { facts } = cleared[0];
    await begin(call, claim, write, facts);
    written = await write.send(...cleared).catch((error: unknown) => {
      if (!changedNothing(error)) throw inDoubt(error);
      audit.writing = false;
      return checkDriveRefusal(call, facts, error, write.items.at(-1));
    });
  } catch (error) {
    // Setting the same name twice does no harm, so an update in doubt may be sent again.
    await (audit.writing && operation !== "update"
      ? markWrite(gate.db, claim, { state: "unknown" })
      : forgetWrite(gate.db, claim));
    throw error;
  }
  audit.detail = { ...audit.detail, writtenId: written.id, writtenBytes: write.bytes };
  await finish(call, claim, written, write.pickedAt);
  // The result passes the gate like any file.
  const [file] = (await checkFiles(call, [written], { metadata: [written] })) as [CheckedFile];
  return { fileId: written.id, file: hasPassed(file) ? file : undefined, repeated: false };
}

const inDoubt = (cause?: unknown): Failure =>
  new Failure(
    "upstream_unavailable",
    "Drive did not answer this write, so it may or may not have happened. Ask the user to look in Drive before trying again.",
    { cause },
  );

const checkRoom = (call: Call, facts: Facts, held: number): void => check(call, withUsage(facts, { picks: held + 1 }));

/** Waits for its turn. Undefined once the request is this call's; otherwise what an earlier call made of it. */
async function claimOrRepeat(call: Call, claim: Claim, write: AnyWrite): Promise<Written | undefined> {
  const { gate, person, audit, signal } = call;
  const [{ ref, facts }] = write.items;
  for (;;) {
    const startedAt = gate.now();
    const wanted = { ...claim, userId: person.id, updates: write.pickedAt ? null : ref.id, startedAt };
    const held = await claimWrite(gate.db, wanted, gate.limits.deadlineMs);
    if (held.callId === claim.callId) return undefined;
    if (held.fileId) {
      const [file] = (await checkFiles(call, [{ id: held.fileId }])) as [CheckedFile];
      if (await isUndone(file, write)) {
        await forgetWrite(gate.db, held);
        continue;
      }
      check(call, { ...facts, approval: "repeat" });
      audit.detail = { ...audit.detail, writtenId: held.fileId, repeated: true };
      return { fileId: held.fileId, file: hasPassed(file) ? file : undefined, repeated: true };
    }
    const overdue = startedAt.getTime() - held.startedAt.getTime() > gate.limits.deadlineMs;
    if (held.state === "unknown" || overdue || signal.aborted) throw inDoubt();
    await setTimeout(POLL_MS);
  }
}

/** Someone has since deleted what was made, or changed back what was changed. */
async function isUndone(file: CheckedFile, { stillHolds }: AnyWrite): Promise<boolean> {
  if (!hasPassed(file)) return file.verdict.failed === "trashed" || file.verdict.failed === "no_access";
  return stillHolds !== undefined && !(await stillHolds(file.metadata));
}

/** Takes a new pick's place, and commits the intent to the audit log, before Drive hears of it. */
async function begin(call: Call, claim: Claim, { pickedAt }: AnyWrite, facts: Facts): Promise<void> {
  const { gate, person, agent, admission, audit, signal } = call;
  await gate.db.transaction(async (tx) => {
    if (pickedAt) {
      await lockPicks(tx, person.id);
      checkRoom(call, facts, await countPicks(tx, person.id, call.now));
    }
    if (!(await markWrite(tx, claim, { state: "started" }))) throw inDoubt();
    await recordEvent(tx, {
      time: gate.now(),
      event: "write_intent",
      userId: person.id,
      callId: audit.callId,
      agentId: agent.id,
      agent: agent.clientId ?? "key",
      credentialId: admission?.credentialId,
      fileId: audit.fileId,
      approvalId: audit.approvalId,
      policyRevision: person.policyRevision,
      detail: { tool: call.tool },
    });
  });
  signal.throwIfAborted();
  audit.writing = true;
}

/** A file that was made becomes a pick, in the place that was kept for it. */
function finish(
  { gate, person, settings, agent }: Call,
  claim: Claim,
  file: DriveFile,
  pickedAt?: Date,
): Promise<void> {
  return gate.db.transaction(async (tx) => {
    if (pickedAt && (await lockPicks(tx, person.id))) {
      const facts = fileFacts(file, {
        domains: person.domains,
        askedLabels: settings.blockedLabels,
        abusiveMark: null,
      });
      await storePicks(
        tx,
        person.id,
        [{ fileId: file.id, resourceKey: file.resourceKey, name: file.name, facts, pickedAt }],
        agent.id,
      );
    }
    if (pickedAt) await rememberMade(tx, agent.id, file.id);
    await markWrite(tx, claim, { state: "done", fileId: file.id });
  });
}
