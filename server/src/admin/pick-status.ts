import type { Call } from "../gate/call.ts";
import type { CheckedFile } from "../gate/file.ts";
import { checkFiles, followShortcuts } from "../gate/file.ts";
import type { Gate } from "../gate/gate.ts";
import { withRememberedContent } from "../gate/inspection.ts";
import { asPerson } from "../gate/pick-files.ts";
import { refreshPickNames } from "../gate/pick-names.ts";
import { imagineCall } from "../gate/questions.ts";
import { foreseenFailure } from "../gate/unreadable.ts";
import { DriveRefusal, FOLDER } from "../google/drive.ts";
import { storeNames } from "../records/picks/store.ts";
import { decide } from "../rules/decision/decide.ts";
import { reasonOf } from "../rules/decision/descriptions.ts";
import { Failure } from "../rules/decision/failure.ts";
import { forPeople } from "../rules/decision/for-people.ts";
import { redactionNote, wordingFor } from "../rules/decision/particulars.ts";
import type { Outcome } from "../rules/decision/reasons.ts";
import { whyUnusable } from "./failure-wording.ts";

/** Whether an agent could read a file right now. */
export interface PickStatus {
  outcome: Outcome;
  /** False where it is not known, too. */
  usable: boolean;
  cause: string | null;
  remedy: string | null;
  /** That the last read found values which are redacted, and under which settings. */
  redaction: string | null;
  /** The verdict is that of a shortcut's target. */
  viaShortcut: boolean;
}

const statusOfFailure = ({ code, message }: Failure): PickStatus => ({
  outcome: code,
  usable: false,
  cause: message,
  remedy: null,
  redaction: null,
  viaShortcut: false,
});

function statusOf(call: Call, file: CheckedFile): PickStatus {
  const { settings } = call;
  const {
    verdict: { failed },
    facts,
    shortcutId,
    metadata,
  } = file;
  // A folder is picked to be listed or written into.
  const failure = file.rejection ?? (metadata?.mimeType === FOLDER ? undefined : foreseenFailure(call, file));
  if (failure) {
    const cause = whyUnusable(failure, call.operation, metadata?.mimeType);
    return { ...statusOfFailure(failure), cause, viaShortcut: shortcutId !== undefined };
  }
  const { cause = null, remedy = null } = failed ? forPeople(failed, wordingFor(failed, settings, facts)) : {};
  const usable = !failed || failed === "approval_required";
  return {
    outcome: failed ? reasonOf(failed) : "allowed",
    usable,
    cause,
    remedy,
    redaction: usable ? redactionNote(settings, facts) : null,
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
    return await imagineCall(services, question, async (call) => {
      const picked = await checkFiles(call, refs, { setsAside: true });
      await storeNames(
        services.db,
        question.userId,
        picked.flatMap(({ metadata }) => metadata ?? []),
      );
      const files = await followShortcuts(call, picked);
      return (await withRememberedContent(call, files)).map((file) => statusOf(call, file));
    });
  } catch (error) {
    if (!(error instanceof Failure) || error.code === "invalid_arguments") throw error;
    return fileIds.map(() => statusOfFailure(error));
  }
}

/** Before a person searches or sorts their picks. If Drive cannot be asked, the stored names have to do. */
export async function refreshNames(services: Gate, userId: string): Promise<void> {
  await asPerson(services, { userId }, async (call) => {
    if (!decide(call.settings, { caller: call.callerFacts }).failed) await refreshPickNames(call);
  }).catch((error: unknown) => {
    if (!(error instanceof Failure || error instanceof DriveRefusal)) throw error;
  });
}
