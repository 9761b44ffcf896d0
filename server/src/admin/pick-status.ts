import type { CheckedFile } from "../gate/file.ts";
import { checkFiles, followShortcuts } from "../gate/file.ts";
import type { Gate } from "../gate/gate.ts";
import { imagineCall } from "../gate/questions.ts";
import { reasonOf, wordingOf } from "../rules/decision/descriptions.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Outcome } from "../rules/decision/reasons.ts";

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

function statusOf({ verdict: { failed }, shortcutId }: CheckedFile): PickStatus {
  const { cause = null, remedy = null } = failed ? wordingOf(failed) : {};
  const usable = !failed || failed === "approval_required";
  return {
    outcome: failed ? reasonOf(failed) : "allowed",
    usable,
    cause,
    remedy,
    viaShortcut: shortcutId !== undefined,
  };
}

/** In the order asked for. An outage is a status too, so that picks can still be seen and removed during one. */
export async function pickStatuses(
  services: Gate,
  question: { userId: string; agentId?: string | undefined },
  fileIds: string[],
): Promise<PickStatus[]> {
  if (fileIds.length === 0) return [];
  try {
    const refs = fileIds.map((id) => ({ id }));
    const files = await imagineCall(services, question, async (call) =>
      followShortcuts(call, await checkFiles(call, refs)),
    );
    return files.map(statusOf);
  } catch (error) {
    if (!(error instanceof Failure) || error.code === "invalid_arguments") throw error;
    return fileIds.map(() => ({
      outcome: error.code,
      usable: false,
      cause: error.message,
      remedy: null,
      viaShortcut: false,
    }));
  }
}
