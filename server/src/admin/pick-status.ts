import type { Gate } from "../gate/gate.ts";
import { inspectFiles } from "../gate/inspect.ts";
import { Failure } from "../rules/decision/failure.ts";
import { isReason, type Outcome, type Reason } from "../rules/decision/reasons.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import { WORDING } from "../rules/decision/wording.ts";

/** Whether an agent could read a file right now. */
export interface PickStatus {
  outcome: Outcome;
  /** False where it is not known, too. */
  usable: boolean;
  cause: string | null;
  remedy: string | null;
  /** The verdict is that of a shortcut's target. */
  viaShortcut: boolean;
}

function statusOf(outcome: Reason | "allowed", viaShortcut = false): PickStatus {
  const { cause = null, remedy = null } = isReason(outcome) ? WORDING[outcome] : {};
  return { outcome, usable: outcome === "allowed" || outcome === "approval_required", cause, remedy, viaShortcut };
}

/** In the order asked for. An outage is a status too, so that picks can still be seen and removed during one. */
export async function pickStatuses(
  services: Gate,
  question: { userId: string; agentId?: string | undefined },
  fileIds: string[],
): Promise<PickStatus[]> {
  if (fileIds.length === 0) return [];
  try {
    const { files } = await inspectFiles(
      services,
      question,
      fileIds.map((id) => ({ id })),
    );
    return files.map(({ verdict, viaShortcut }) => statusOf(verdict.outcome as Reason | "allowed", viaShortcut));
  } catch (error) {
    if (!(error instanceof Refusal) && !(error instanceof Failure && error.code === "upstream_unavailable"))
      throw error;
    const outcome = error instanceof Refusal ? error.reason : error.code;
    return fileIds.map(() => ({ outcome, usable: false, cause: error.message, remedy: null, viaShortcut: false }));
  }
}
