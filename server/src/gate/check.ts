import { DriveRefusal, Unconfirmed } from "../google/drive.ts";
import type { CheckName } from "../rules/decision/checks.ts";
import { decide, type Verdict } from "../rules/decision/decide.ts";
import type { DriveFacts, Facts, Usage } from "../rules/decision/facts.ts";
import { wordingFor } from "../rules/decision/particulars.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import type { Call } from "./call.ts";
import { approvalLink, connectLink, manageLink, pickLink } from "./links.ts";

/** The file that a verdict is about. */
export interface About {
  ref: { id: string };
  /** The id that the agent gave, where that is a shortcut to this file. */
  shortcutId?: string | undefined;
}

/** Whether it refuses. An approval that has not been sought yet does not: that stage is still to come. */
export const refuses = ({ failed }: Verdict, { approval }: Facts): boolean =>
  failed !== undefined && (failed !== "approval_required" || approval !== undefined);

/** Asks the decision, notes its verdict for the audit row, and throws if that is a refusal. Nothing else refuses. */
export function check(call: Call, facts: Facts, about?: About): void {
  const verdict = decide(call.settings, facts);
  call.audit.decided = { facts, verdict };
  if (!verdict.failed || !refuses(verdict, facts)) return;
  throw new Refusal(verdict.failed, {
    fileId: about?.shortcutId ?? about?.ref.id,
    viaShortcut: about?.shortcutId !== undefined,
    link: linkFor(call, verdict.failed, about),
    wording: wordingFor(verdict.failed, call.settings, facts),
  });
}

/** The page on which the person can lift a refusal, or ask an admin to. */
function linkFor({ gate, person, agent, grant, audit }: Call, failed: CheckName, about?: About): string | undefined {
  if (failed === "reconnect_required") return connectLink(gate, grant);
  if (failed === "room_for_picks") return manageLink(gate);
  if (
    failed === "source_not_approved" ||
    failed === "agent_not_approved" ||
    (failed === "service_off" && !person.paused)
  )
    return `${gate.config.url}/requests`;
  if (failed === "approval_required") return audit.approvalId && approvalLink(gate, audit.approvalId);
  if (!about || (failed !== "not_picked" && failed !== "pick_expired")) return undefined;
  const viaShortcut = about.shortcutId !== undefined;
  return pickLink(gate, { userId: person.id, agentId: agent.id, fileId: about.ref.id, viaShortcut });
}

/** The same facts, with a count that has been taken since. */
export const withUsage = (facts: Facts, counted: Partial<Usage>): Facts => ({
  ...facts,
  caller: { ...facts.caller, usage: { calls: 0, files: 0, ...facts.caller.usage, ...counted } },
});

/** What Drive's no to a whole request says about the person's Drive. Anything else is an outage, and is thrown. */
export function driveFactsOf(error: unknown): DriveFacts {
  const kind = error instanceof DriveRefusal ? error.kind : undefined;
  if (kind === "disconnected" || kind === "over_quota" || kind === "disabled" || kind === "missing") return kind;
  throw error;
}

/** Drive may say no after the checks have passed. That is one more fact, and the decision gives the reason. */
export function checkDriveRefusal(call: Call, facts: Facts, error: unknown, about?: About): never {
  if (error instanceof Unconfirmed) {
    const { id, answer, waiting } = error.asked;
    Object.assign(call.audit, { approvalId: id, spentApproval: false });
    check(call, { ...withUsage(facts, { waitingApprovals: waiting }), upstream: "asks", approval: answer }, about);
  }
  if (error instanceof DriveRefusal && error.kind === "over_share")
    check(call, { ...facts, upstream: "share_used", drive: "over_quota" }, about);
  if (error instanceof DriveRefusal && error.kind === "abusive" && typeof facts.drive === "object")
    check(call, { ...facts, drive: { ...facts.drive, abusive: true } }, about);
  const withheld = error instanceof DriveRefusal && (error.kind === "forbidden" || error.kind === "restricted");
  check(call, { ...facts, ...(withheld ? { content: { withheld } } : { drive: driveFactsOf(error) }) }, about);
  throw error;
}
