import type { Cleared, FileRef } from "../google/drive.ts";
import { type ApprovalRequest, seekApproval } from "../records/approvals/seek.ts";
import { decide } from "../rules/decision/decide.ts";
import type { Facts } from "../rules/decision/facts.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import { type Call, enforce } from "./call.ts";
import { approvalLink } from "./links.ts";

export interface Intent {
  /** What the deciding file, or the file to be made, has passed on. */
  facts: Facts;
  /** The exact, resolved arguments, as the person sees them if they are asked. */
  request: ApprovalRequest;
  /** The approval that a read's cursor carries. */
  continues?: string | undefined;
}

/** The last stage, and the only maker of `Cleared`: it asks the person where policy says so, then decides in full. */
export async function clear<const Refs extends FileRef[]>(
  call: Call,
  intent: Intent,
  ...refs: Refs
): Promise<{ [Key in keyof Refs]: Cleared }> {
  const facts = { ...intent.facts };
  if (decide(call.settings, facts).outcome === "approval_required") {
    const { id, answer, spent } = await seekApproval(call.services, {
      userId: call.subject.id,
      agentId: call.admission.agent.id,
      callId: call.id,
      tool: call.tool,
      operation: call.caller.operation,
      settings: call.settings,
      request: intent.request,
      continues: intent.continues,
    });
    Object.assign(call.trail, { approvalId: id, spentApproval: spent });
    if (answer === "pending") {
      call.trail.judged = { facts, verdict: decide(call.settings, facts) };
      throw new Refusal("approval_required", { link: approvalLink(call.services, id) });
    }
    facts.approval = answer;
  }
  enforce(call, facts);
  if (call.trail.judged?.verdict.outcome !== "allowed") throw new Error("A call was left undecided.");
  return refs as { [Key in keyof Refs]: Cleared };
}
