import { Failure } from "../decision/failure.ts";
import { isReason, type Outcome, type Reason } from "../decision/reasons.ts";
import { WORDING } from "../decision/wording.ts";
import { inspectFiles } from "../gate/inspect.ts";
import { Refusal } from "../gate/refusal.ts";
import type { Services } from "../services.ts";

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
  services: Services,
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
