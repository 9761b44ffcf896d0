import type { Clearance } from "../google/drive.ts";
import { type ApprovalRequest, seekApproval } from "../records/approvals/seek.ts";
import { decide } from "../rules/decision/decide.ts";
import type { Operation } from "../rules/decision/operations.ts";
import type { Call } from "./call.ts";
import { check, withUsage } from "./check.ts";
import type { Passed, PassedFile } from "./file.ts";

/** What has passed the approval stage too. Drive takes its `ref` for this operation and no other. */
export type Cleared<Op extends Operation, Item extends Passed = PassedFile> = Item & { ref: Clearance<Op> };

/** What the person sees of a call on one file, if they are asked. */
export const requestFor = ({ metadata }: PassedFile, rest: Record<string, string> = {}): ApprovalRequest => ({
  file: { id: metadata.id, name: metadata.name, mimeType: metadata.mimeType },
  arguments: rest,
});

/**
 * Clearances are made only in this file. This asks the person where policy says so, and then decides on the first item's facts.
 * `continues` says that the call's cursor came from a read that the person allowed.
 */
export async function requireApproval<Op extends Operation, const Items extends [Passed, ...Passed[]]>(
  call: Call<Op>,
  { request, continues = false }: { request: ApprovalRequest; continues?: boolean },
  ...items: Items
): Promise<{ [Key in keyof Items]: Cleared<Op, Items[Key]> }> {
  const { gate, person, agent, audit, tool, operation, settings } = call;
  let { facts } = items[0];
  if (decide(settings, facts).outcome === "approval_required") {
    const asker = { userId: person.id, agentId: agent.id, callId: audit.callId };
    const { id, answer, spent, waiting } = await seekApproval(gate, {
      ...asker,
      tool,
      operation,
      settings,
      request,
      continues,
    });
    Object.assign(audit, { approvalId: id, spentApproval: spent });
    facts = { ...withUsage(facts, { waitingApprovals: waiting }), approval: answer };
  }
  check(call, facts);
  const { approval } = facts;
  return items.map((item) => ({ ...item, facts: { ...item.facts, approval } })) as {
    [Key in keyof Items]: Cleared<Op, Items[Key]>;
  };
}

/** An edit reads the file that it changes. Where reading asks, it may do so only once the person has allowed the edit. */
export function clearedToRead({ settings, audit }: Call<"edit">, file: PassedFile): Cleared<"read"> {
  if (settings.read === "allow" || audit.decided?.facts.approval === "granted") return file as Cleared<"read">;
  throw new Error("An edit tried to open its file before it was approved.");
}
