const DISABLED = ["disabled"];
const BOTH = ["disabled", "inverted"];

/** Mutants that can change no answer to an agent, by cause. Any other that survives fails the run. */
export const EXEMPT = {
  "another check refuses the same": {
    kinds: DISABLED,
    ids: [
      'decision/checks.ts: pick !== "exempt"',
      'decision/checks.ts: typeof facts.pick === "object"',
      "decision/checks.ts: address !== null",
      "gate/call.ts: if (call.drive)",
      'gate/call.ts: enforce(call, { caller: call.caller, pick: "exempt", drive: "disconnected" })',
      'gate/clear.ts: if (call.trail.judged?.verdict.outcome !== "allowed")',
      "gate/see.ts: if (!isReason(verdict.outcome))",
      "gate/subject.ts: if (error instanceof Failure)",
      "gate/tokens.ts: if (!row || row.endedAt)",
      "gate/tokens.ts: if (!refreshToken)",
      'gate/write-once.ts: enforce(call, { ...write.facts, approval: "granted" })',
      "gate/write-once.ts: call.signal.throwIfAborted()",
      'gate/write.ts: if (verdict.outcome !== "approval_required")',
    ],
  },
  "it only saves work": {
    kinds: DISABLED,
    ids: [
      "gate/examine.ts: if (!refs.some(Boolean))",
      "gate/subject.ts: if (!row || placementOf(row.subject, services.now()))",
      "gate/tokens.ts: if (stored && usable(stored, rejected))",
      'gate/tokens.ts: if (error instanceof DriveRefusal && error.kind === "disconnected")',
      "gate/tokens.ts: if (cached && usable(cached, rejected))",
    ],
  },
  "it only keeps a record": {
    kinds: BOTH,
    ids: [
      'gate/pick-files.ts: if (verdict.outcome === "source_not_approved" && drive.source)',
      'gate/run-call.ts: if (ending.outcome === "agent_not_approved" && agent.clientId)',
      "gate/run-call.ts: if (trail.spentApproval && trail.approvalId)",
      'gate/run-call.ts: if (error.code === "upstream_unavailable")',
      "gate/see.ts: if (item.viaShortcut)",
      'gate/see.ts: if (verdict.outcome === "source_not_approved" && typeof facts.drive === "object" && facts.drive.source)',
      "gate/write-once.ts: if (repeated)",
    ],
  },
  "only the console reaches it": {
    kinds: BOTH,
    ids: [
      "gate/drives.ts: if (error instanceof DriveRefusal)",
      "gate/inspect.ts: if (!row)",
      "gate/inspect.ts: if (agentId && !row.agent)",
      'gate/pick-files.ts: if (reason !== "no_access")',
      "gate/subject.ts: if (!agent)",
    ],
  },
};
