import { randomUUID } from "node:crypto";
import { isDatabaseOutage } from "@picket/db";
import { NeedsOperator, Rejection } from "../google/rest/errors.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { recordOutcome } from "../records/approvals/end.ts";
import type { Admission } from "../records/calls/admit.ts";
import { disclosureColumns } from "../records/calls/record.ts";
import { countRefusal } from "../records/refusal-counts.ts";
import { Failure } from "../rules/decision/failure.ts";
import { toolNamed } from "../rules/decision/operations.ts";
import { isReason, type Outcome } from "../rules/decision/reasons.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import { traceOf } from "../rules/decision/trace.ts";
import { type AuditNotes, type Call, type Disclosure, openCall } from "./call.ts";
import { callerOf } from "./caller.ts";
import { check, withUsage } from "./check.ts";
import type { Gate } from "./gate.ts";
import { withinDeadline } from "./limits/deadline.ts";
import { LEAST_REQUEST_BYTES, noRoomFor } from "./limits/limits.ts";

/** An agent's request that has been let in. */
export interface AgentRequest {
  admission: Admission;
  address: string | null;
  /** By `performance.now()`. */
  startedAt: number;
  /** Registers what to do if the agent hangs up. */
  onHangUp(listener: () => void): void;
  /** Takes room for a large answer until it has been sent. False if there is none. */
  holdAnswer(owner: string, bytes: number): boolean;
}

/** What a tool gives back, with its size for the audit row. */
export interface Output<Value> {
  value: Value;
  count: number;
  bytes: number;
}

export type Answer<Value> =
  | ({ outcome: "allowed" } & Output<Value>)
  | { outcome: Exclude<Outcome, "allowed">; message: string; approval?: { id: string; link: string } };

export const DATABASE_DOWN =
  "Picket cannot reach its database, so it releases nothing. This is an outage and not a refusal: try again shortly.";

const WRITE_IN_DOUBT =
  "Picket failed after it had sent this write to Drive, so the write may have happened. Do not repeat it: ask the user to look in Drive first.";

/** Takes a call from its caller's checks to its audit row. Whatever happens, nothing is answered before that row is in. */
export async function runCall<Value>(
  gate: Gate,
  request: AgentRequest,
  name: string,
  work: (call: Call) => Promise<Output<Value>>,
): Promise<Answer<Value>> {
  const { admission, address } = request;
  const { running, deadlineMs } = gate.limits;
  const time = gate.now();
  const tool = toolNamed(name);
  const audit: AuditNotes = { callId: randomUUID() };
  const owner = admission.person.id;
  const handBack = running.take(owner, 1);
  const callsUnderWay = running.inUse(owner);

  let answer = await withinDeadline<Answer<Value>>(deadlineMs, async (controller) => {
    request.onHangUp(
      () => audit.writing || controller.abort(new Failure("upstream_unavailable", "The agent hung up.")),
    );
    if (!tool)
      throw new Failure("invalid_arguments", "There is no tool of that name. List the tools to see which there are.");
    const call = openCall(gate, await callerOf(gate, admission, tool, address), controller.signal, {
      audit,
      admission,
    });
    check(call, withUsage({ caller: call.callerFacts }, { callsUnderWay }));
    const output = await gate.database.workFor({ owner }, () => work(call));
    const needsRoom = output.bytes > LEAST_REQUEST_BYTES && !audit.writing;
    if (needsRoom && !request.holdAnswer(owner, output.bytes)) throw noRoomFor("large answers");
    if (needsRoom) await gate.limits.pace(owner, output.bytes, call.signal);
    if (audit.leftOut) noteLasting(gate, audit.leftOut, audit);
    return { outcome: "allowed", ...output };
  }).catch((error: unknown) => answerTo(gate, error, audit));

  // A name that is not ours is the agent's own text, which the audit log does not keep.
  const known = tool ? name : "unknown";
  try {
    answer = await gate.database.workFor({ owner }, () =>
      conclude(gate, request, { time, tool: known, audit, answer }),
    );
  } catch (error) {
    const { callId, detail } = audit;
    gate.log.error(
      { err: error, callId, writtenId: detail?.writtenId },
      "A call's audit row could not be written, so its answer was withheld",
    );
    answer = { outcome: "upstream_unavailable", message: audit.writing ? WRITE_IN_DOUBT : DATABASE_DOWN };
  }
  handBack?.();
  gate.observeCall({ tool: known, outcome: answer.outcome, durationMs: performance.now() - request.startedAt });
  return answer;
}

interface Ended<Value> {
  time: Date;
  tool: string;
  audit: AuditNotes;
  answer: Answer<Value>;
}

/** Writes the row, and gives the answer that it records. That is a refusal if the day's last file has gone meanwhile. */
async function conclude<Value>(gate: Gate, request: AgentRequest, ended: Ended<Value>): Promise<Answer<Value>> {
  const { audit } = ended;
  // A refusal and an approval are noted in other tables first, which must not hear of an answer that may yet change.
  const isPlain = ended.answer.outcome === "allowed" && !audit.spentApproval;
  if (isPlain && (await record(gate, request, ended))) return ended.answer;
  const { toCount } = audit;
  audit.toCount = undefined;
  const answer = (await toCount?.apart().catch((error: unknown) => answerTo(gate, error, audit))) ?? ended.answer;
  await record(gate, request, { ...ended, answer });
  return answer;
}

async function record(
  { db, calls }: Gate,
  { admission, address, startedAt }: AgentRequest,
  { time, tool, audit, answer }: Ended<unknown>,
): Promise<boolean> {
  const { person, agent } = admission;
  const { decided } = audit;
  const fileId = audit.fileId ?? admission.file?.id;
  if (decided?.verdict.failed) await countRefusal(db, { userId: person.id, time, ...decided });
  if (audit.spentApproval && audit.approvalId) await recordOutcome(db, audit.approvalId, answer.outcome);
  return calls.record({
    counted: audit.toCount?.counted,
    facts: decided?.facts,
    touch: Math.abs(time.getTime() - (agent.lastUsedAt ?? 0)) >= MINUTE_MS,
    row: {
      time,
      outcome: answer.outcome,
      user_id: person.id,
      user_email: person.email,
      org_unit_id: person.orgUnitIds?.at(-1),
      call_id: audit.callId,
      agent_id: agent.id,
      agent: agent.clientId ?? "key",
      credential_id: admission.credentialId,
      address,
      tool,
      file_id: fileId,
      trace: decided && traceOf(decided.verdict),
      approval_id: audit.approvalId,
      result_count: answer.outcome === "allowed" ? answer.count : 0,
      result_bytes: answer.outcome === "allowed" ? answer.bytes : 0,
      duration_ms: Math.round(performance.now() - startedAt),
      policy_revision: person.policyRevision,
      detail: audit.detail,
      ...disclosureColumns(fileId, disclosedBy(tool, audit, answer.outcome)),
    },
  });
}

/** A refusal, Drive's no, an outage and a fault answer in Picket's own words. Any other failure may quote the file, as its columns. */
const isWithheld = (outcome: Outcome): boolean =>
  isReason(outcome) || ["drive_refused", "upstream_unavailable", "internal"].includes(outcome);

function disclosedBy(
  tool: string,
  { disclosed, fileId, detail }: AuditNotes,
  outcome: Outcome,
): Map<string, Disclosure> {
  const told = (!isWithheld(outcome) && disclosed) || new Map<string, Disclosure>();
  // Once a copy exists it holds its original's content, whatever the agent was told.
  const copied = detail?.writtenId !== undefined && toolNamed(tool)?.operation === "copy";
  return copied ? told.set(String(detail.targetId ?? fileId), "content") : told;
}

/** The outcome alone would not tell an admin what to mend. These messages are Picket's own, and quote no file. */
function noteLasting({ log }: Gate, error: Failure, audit: AuditNotes): void {
  audit.detail = { ...audit.detail, error: error.message };
  const level = error instanceof NeedsOperator ? "error" : "warn";
  log[level]({ err: error, callId: audit.callId }, "Google turned a request down for a reason that lasts");
}

/** The one place where a fault becomes a safe answer: only our own messages reach an agent. */
function answerTo(gate: Gate, error: unknown, audit: AuditNotes): Answer<never> {
  const { log } = gate;
  const { callId, approvalId, writing, detail } = audit;
  if (error instanceof Refusal) {
    const asks = error.reason === "approval_required" && approvalId && error.link;
    return {
      outcome: error.reason,
      message: error.message,
      approval: asks ? { id: approvalId, link: asks } : undefined,
    };
  }
  if (error instanceof Failure) {
    const isOutage = error.code === "upstream_unavailable";
    if (error.code === "drive_refused" || (isOutage && error instanceof Rejection)) noteLasting(gate, error, audit);
    else if (isOutage) log.warn({ err: error, callId }, "A call met an outage");
    return { outcome: error.code, message: error.message };
  }
  log.error({ err: error, callId, writtenId: detail?.writtenId }, "A call failed");
  if (writing) return { outcome: "upstream_unavailable", message: WRITE_IN_DOUBT };
  if (isDatabaseOutage(error)) return { outcome: "upstream_unavailable", message: DATABASE_DOWN };
  return {
    outcome: "internal",
    message: `Picket failed, and released nothing. Try again; if it lasts, give its operator this call id: ${callId}`,
  };
}
