import { type Drive, DriveRefusal } from "../google/drive.ts";
import { decide, type Verdict } from "../rules/decision/decide.ts";
import type { Facts } from "../rules/decision/facts.ts";
import type { Reason } from "../rules/decision/reasons.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import type { Admission } from "./admit.ts";
import { driveFactsOf } from "./examine.ts";
import { connectLink, pickLink } from "./links.ts";
import type { View } from "./view.ts";

/** What a call's audit row will say. The gate adds to it as the call goes on. */
export interface Trail {
  /** The last verdict that the call as a whole rested on. */
  judged?: { facts: Facts; verdict: Verdict };
  fileId?: string;
  approvalId?: string;
  /** This call used up its approval. */
  spentApproval?: boolean;
  /** A write is under way, and must finish even if the agent hangs up. */
  writing?: boolean;
  detail?: Record<string, unknown>;
}

/** One tool call on its way through the gate. */
export interface Call extends View {
  id: string;
  tool: string;
  admission: Admission;
  trail: Trail;
}

/** The file that a verdict was about. */
export interface About {
  id: string;
  /** The id that the agent gave: the same, or that of a shortcut to it. */
  givenId: string;
}

/** Decides, and rests the call on the verdict. Throws if it is a refusal. */
export function enforce(call: Call, facts: Facts, about?: About): void {
  const verdict = decide(call.settings, facts);
  call.trail.judged = { facts, verdict };
  if (verdict.outcome !== "allowed" && verdict.outcome !== "undecided") throw refusalFor(call, verdict.outcome, about);
}

export function refusalFor(call: Call, reason: Reason, about?: About): Refusal {
  const { services, subject, admission, grant } = call;
  const viaShortcut = about !== undefined && about.id !== about.givenId;
  let link: string | undefined;
  if (reason === "reconnect_required") link = connectLink(services, grant);
  if (about && (reason === "not_picked" || reason === "pick_expired")) {
    link = pickLink(services, { userId: subject.id, agentId: admission.agent.id, fileId: about.id, viaShortcut });
  }
  return new Refusal(reason, { fileId: about?.givenId, viaShortcut, link });
}

/** The user's Drive, for a call that names no file. */
export function reachDrive(call: Call): Drive {
  if (call.drive) return call.drive;
  enforce(call, { caller: call.caller, pick: "exempt", drive: "disconnected" });
  throw new Error("A call without a Drive connection was not refused.");
}

/** Turns a no from Drive, after the checks had passed, into the call's refusal. An outage is thrown as it is. */
export function refuseLate(call: Call, error: unknown): never {
  const facts = call.trail.judged?.facts ?? { caller: call.caller, pick: "exempt" };
  if (error instanceof DriveRefusal && (error.kind === "forbidden" || error.kind === "restricted")) {
    const missing: Facts = { ...facts, drive: "missing" };
    call.trail.judged = { facts, verdict: decide(call.settings, missing) };
    throw new Refusal("no_access", {
      cause: "The user's role in Drive does not allow this.",
      remedy: "The owner can give them a higher one.",
    });
  }
  enforce(call, { ...facts, drive: driveFactsOf(error) });
  throw error;
}
