import type { FileRef } from "../google/drive.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { findFileStates } from "../records/calls/file-states.ts";
import { countPicks, lockPicks, type NewPick, storePicks } from "../records/picks/store.ts";
import { countRefusal } from "../records/refusal-counts.ts";
import type { CheckName } from "../rules/decision/checks.ts";
import { decide } from "../rules/decision/decide.ts";
import { reasonOf } from "../rules/decision/descriptions.ts";
import type { Facts, FileFacts } from "../rules/decision/facts.ts";
import { wordingFor } from "../rules/decision/particulars.ts";
import type { Reason } from "../rules/decision/reasons.ts";
import type { Wording } from "../rules/decision/wording.ts";
import { type Call, openCall } from "./call.ts";
import { withUsage } from "./check.ts";
import { type CheckedFile, checkFiles, hasPassed } from "./file.ts";
import type { Gate } from "./gate.ts";
import { imagineCall } from "./questions.ts";

export interface PickResult {
  fileId: string;
  /** Where Drive gave one. For the user's own eyes. */
  name: string | undefined;
  outcome: Reason | "allowed";
  /** Why not, and what to do. */
  message: string | undefined;
}

/** Confirms each file with Drive, then picks or renews those that pass and assigns them to the agent, if one is named. */
export function pickFiles(gate: Gate, userId: string, given: FileRef[], agentId?: string): Promise<PickResult[]> {
  return imagineCall(gate, { userId, agentId, tool: { operation: "get", toolAccess: null } }, async (asked) => {
    // A person picks, not an agent, and always through the narrow grant.
    const callerFacts = { ...asked.callerFacts, agent: { kind: "any" }, assignedOnly: true, usage: null } as const;
    const call = openCall(gate, { ...asked, callerFacts }, asked.signal);
    const refs = [...new Map(given.map((ref) => [ref.id, ref])).values()];
    const before = await findFileStates(gate.database, call, refs);
    // Each file is judged under the pick that is being made.
    const states = before.map((state, index) => {
      const resourceKey = refs[index]?.resourceKey ?? state.pick?.resourceKey ?? null;
      return { ...state, pick: { pickedAt: call.now.getTime(), resourceKey, assigned: true } };
    });
    const renewals = new Set(refs.filter((_, index) => before[index]?.pick).map(({ id }) => id));
    return save(call, await checkFiles(call, refs, { states }), renewals, agentId);
  });
}

function save(call: Call, files: CheckedFile[], renewals: Set<string>, agentId?: string): Promise<PickResult[]> {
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
        name: file.metadata?.name,
        outcome: failed ? reasonOf(failed) : "allowed",
        message: failed && explain(failed, wordingFor(failed, settings, facts)),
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

function explain(failed: CheckName, { cause, remedy }: Wording): string {
  if (failed !== "no_access") return `${cause} ${remedy}`;
  return "Drive does not show this file to Picket. If you can open it and have just chosen it in the Picker, the likely cause is Picket's app id: ask its operator to check that it is the Google Cloud project's number.";
}
