import type { FileRef } from "../google/drive.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { findFileStates } from "../records/calls/file-states.ts";
import { countPicks, lockPicks, type NewPick, pickNames, storePicks } from "../records/picks/store.ts";
import { countRefusal } from "../records/refusal-counts.ts";
import type { CheckName } from "../rules/decision/checks.ts";
import { decide } from "../rules/decision/decide.ts";
import { reasonOf } from "../rules/decision/descriptions.ts";
import type { Facts, FileFacts } from "../rules/decision/facts.ts";
import { forPeople } from "../rules/decision/for-people.ts";
import { wordingFor } from "../rules/decision/particulars.ts";
import type { Reason } from "../rules/decision/reasons.ts";
import type { Wording } from "../rules/decision/wording.ts";
import { type Call, openCall } from "./call.ts";
import type { Question } from "./caller.ts";
import { nextCaller } from "./caller.ts";
import { withUsage } from "./check.ts";
import { type CheckedFile, checkFiles, hasPassed } from "./file.ts";
import type { Gate } from "./gate.ts";
import { imagineCall } from "./questions.ts";

export interface PickResult {
  fileId: string;
  /** Where Drive gave one, or it is picked already. For the user's own eyes. */
  name: string | undefined;
  outcome: Reason | "allowed";
  /** Why not, and what to do. */
  message: string | undefined;
}

/** What a person does with their own picks. No agent does it, and it always goes through the narrow grant. */
export function asPerson<Value>(
  gate: Gate,
  asker: Pick<Question, "userId" | "agentId">,
  work: (call: Call) => Promise<Value>,
): Promise<Value> {
  return imagineCall(gate, { userId: asker.userId, tool: { operation: "get", toolAccess: null } }, async (asked) => {
    // This throws unless the agent is one of the person's.
    if (asker.agentId) await nextCaller(gate, asker);
    return work(
      openCall(
        gate,
        { ...asked, callerFacts: { ...asked.callerFacts, assignedOnly: true, usage: null } },
        asked.signal,
      ),
    );
  });
}

/** Confirms each file with Drive, then picks or renews those that pass and assigns them to the agent, if one is named. */
export function pickFiles(gate: Gate, userId: string, given: FileRef[], agentId?: string): Promise<PickResult[]> {
  return asPerson(gate, { userId, agentId }, async (call) => {
    const refs = [...new Map(given.map((ref) => [ref.id, ref])).values()];
    const before = await findFileStates(gate.database, call, refs);
    // Each file is judged under the pick that is being made.
    const states = before.map((state, index) => {
      const resourceKey = refs[index]?.resourceKey ?? state.pick?.resourceKey ?? null;
      return { ...state, pick: { pickedAt: call.now.getTime(), resourceKey, assigned: true } };
    });
    const renewals = await pickNames(
      gate.db,
      userId,
      refs.map(({ id }) => id),
    );
    return save(call, await checkFiles(call, refs, { states }), renewals, agentId);
  });
}

function save(
  call: Call,
  files: CheckedFile[],
  renewals: Map<string, string>,
  agentId?: string,
): Promise<PickResult[]> {
  const { gate, person, settings, now: time } = call;
  const userId = person.id;
  return gate.db.transaction(async (tx) => {
    const connected = await lockPicks(tx, userId);
    let picks = await countPicks(tx, userId, time);
    const accepted: NewPick[] = [];
    const results: PickResult[] = [];
    for (const file of files) {
      const { id: fileId } = file.ref;
      const adds = !renewals.has(fileId);
      const facts: Facts = {
        ...(adds ? withUsage(file.facts, { picks: picks + 1 }) : file.facts),
        ...(!connected && { drive: "disconnected" }),
      };
      const verdict = decide(settings, facts);
      const { failed } = verdict;
      results.push({
        fileId,
        name: file.metadata?.name ?? renewals.get(fileId),
        outcome: failed ? reasonOf(failed) : "allowed",
        message: failed && explain(failed, forPeople(failed, wordingFor(failed, settings, facts)), adds),
      });
      if (failed) await countRefusal(tx, { userId, time, facts, verdict });
      else if (hasPassed(file)) {
        const { name, resourceKey = file.ref.resourceKey } = file.metadata;
        accepted.push({ fileId, resourceKey, name, facts: facts.drive as FileFacts, pickedAt: time });
        picks += Number(adds);
      }
    }
    await storePicks(tx, userId, accepted, agentId);
    const common = { time, event: "pick", userId, agentId, policyRevision: person.policyRevision };
    await recordEvent(tx, ...results.map(({ fileId, outcome }) => ({ ...common, fileId, outcome })));
    return results;
  });
}

function explain(failed: CheckName, { cause, remedy }: Wording, isNew: boolean): string {
  if (failed !== "no_access") return `${cause} ${remedy}`;
  if (!isNew)
    return "Drive no longer shows you this file: it was deleted, or is no longer shared with you. If you can still open it, pick it again.";
  return "Drive does not show this file to Picket. If you can open it and have just chosen it in the Picker, the likely cause is Picket's app id: ask its operator to check that it is the Google Cloud project's number.";
}
