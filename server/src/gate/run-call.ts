import { randomUUID } from "node:crypto";
import { MINUTE_MS } from "../platform/time.ts";
import { recordOutcome } from "../records/approvals/end.ts";
import { recordDemand } from "../records/refusal-counts.ts";
import type { CallerFacts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import { type ToolIdentity, toolNamed } from "../rules/decision/operations.ts";
import type { Outcome } from "../rules/decision/reasons.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import type { Admission } from "./admit.ts";
import { type Call, enforce, type Trail } from "./call.ts";
import type { Gate } from "./gate.ts";
import { MAX_CALLS_PER_USER } from "./ledger.ts";
import { withinDeadline } from "./limits/deadline.ts";
import { agentFacts, settingsOf } from "./subject.ts";
import { openView } from "./view.ts";

export interface Arrival {
  admission: Admission;
  address: string | null;
  /** By `performance.now()`. */
  startedAt: number;
  /** Registers what to do if the agent hangs up. */
  onHangUp(listener: () => void): void;
}

/** What a tool gives back, with its size for the audit row. */
export interface Product<Value> {
  value: Value;
  count: number;
  bytes: number;
}

export type Ending<Value> =
  | { outcome: "allowed"; value: Value }
  | { outcome: Exclude<Outcome, "allowed">; message: string; approval?: { id: string; link: string } };

export const DATABASE_DOWN =
  "Picket cannot reach its database, so it releases nothing. This is an outage and not a refusal: try again shortly.";

export function callerFacts({ admission, address }: Arrival, tool: ToolIdentity): CallerFacts {
  const { subject, agent, callNumber } = admission;
  return {
    ...tool,
    paused: subject.paused,
    agent: agentFacts(agent),
    assignedOnly: agent.assignedOnly,
    address,
    usage: { calls: callNumber, files: 0 },
  };
}

/** Takes a call from its caller's checks to its audit row. Whatever happens, nothing is answered before that row is in. */
export async function runCall<Value>(
  services: Gate,
  arrival: Arrival,
  name: string,
  work: (call: Call) => Promise<Product<Value>>,
): Promise<Ending<Value>> {
  const { admission } = arrival;
  const { subject, agent } = admission;
  const id = randomUUID();
  const now = services.now();
  const identity = toolNamed(name);
  const trail: Trail = {};
  const handBack = services.ledger.running.take(subject.id, 1);

  async function attempt(controller: AbortController): Promise<Product<Value>> {
    arrival.onHangUp(
      () => trail.writing || controller.abort(new Failure("upstream_unavailable", "The agent hung up.")),
    );
    if (!identity)
      throw new Failure("invalid_arguments", "There is no tool of that name. List the tools to see which there are.");
    const { settings } = await settingsOf(services, subject, now);
    const caller = callerFacts(arrival, identity);
    const view = openView({ services, subject, settings, caller, now, signal: controller.signal }, agent.id);
    const call: Call = { ...view, id, tool: name, admission, trail };
    enforce(call, { caller });
    if (!handBack)
      throw new Refusal("rate_limited", {
        cause: `This account already has ${MAX_CALLS_PER_USER} calls under way.`,
        remedy: "Let some finish first.",
      });
    return work(call);
  }

  let product: Product<Value> | undefined;
  let ending: Ending<Value>;
  try {
    product = await withinDeadline(services.drives.deadlineMs, attempt);
    ending = { outcome: "allowed", value: product.value };
  } catch (error) {
    ending = endingOf(services, error, id, trail);
  }

  // A name that is not ours is the agent's own text, which the audit log does not keep.
  const tool = identity ? name : "unknown";
  const durationMs = performance.now() - arrival.startedAt;
  try {
    if (ending.outcome === "agent_not_approved" && agent.clientId) {
      const client = { value: agent.clientId, presets: agent.presets };
      await recordDemand(services.db, { kind: "client", ...client, userId: subject.id, lastAt: now });
    }
    if (trail.spentApproval && trail.approvalId) await recordOutcome(services.db, trail.approvalId, ending.outcome);
    await services.ledger.record({
      facts: trail.judged?.facts,
      touch: Math.abs(now.getTime() - (agent.lastUsedAt ?? 0)) >= MINUTE_MS,
      row: {
        time: now,
        outcome: ending.outcome,
        user_id: subject.id,
        user_email: subject.email,
        org_unit_id: subject.orgUnitIds?.at(-1),
        call_id: id,
        agent_id: agent.id,
        agent: agent.clientId ?? "key",
        credential_id: admission.credentialId,
        address: arrival.address,
        tool,
        file_id: trail.fileId ?? admission.file?.id,
        trace: trail.judged?.verdict.trace,
        approval_id: trail.approvalId,
        result_count: product?.count ?? 0,
        result_bytes: product?.bytes ?? 0,
        duration_ms: Math.round(durationMs),
        policy_revision: subject.policyRevision,
        detail: trail.detail,
      },
    });
  } catch (error) {
    services.log.error(
      { err: error, callId: id },
      "A call's audit row could not be written, so its answer was withheld",
    );
    ending = { outcome: "upstream_unavailable", message: DATABASE_DOWN };
  }
  handBack?.();
  services.observeCall({ tool, outcome: ending.outcome, durationMs });
  return ending;
}

/** The one place where a fault becomes a safe answer: only our own messages reach an agent. */
function endingOf({ log }: Gate, error: unknown, callId: string, { approvalId }: Trail): Ending<never> {
  if (error instanceof Refusal) {
    const asks = error.reason === "approval_required" && approvalId && error.link;
    return {
      outcome: error.reason,
      message: error.message,
      approval: asks ? { id: approvalId, link: asks } : undefined,
    };
  }
  if (error instanceof Failure) {
    if (error.code === "upstream_unavailable") log.warn({ err: error, callId }, "A call met an outage");
    return { outcome: error.code, message: error.message };
  }
  log.error({ err: error, callId }, "A call failed");
  return {
    outcome: "internal",
    message: `Picket failed, and released nothing. Try again; if it lasts, give its operator this call id: ${callId}`,
  };
}
