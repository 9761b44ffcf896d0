import type { FileRef } from "../google/drive.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { countPicks, lockPicks, type NewPick, storePicks } from "../records/picks/store.ts";
import { recordDemand } from "../records/refusal-counts.ts";
import type { FileFacts } from "../rules/decision/facts.ts";
import type { Reason } from "../rules/decision/reasons.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import { WORDING } from "../rules/decision/wording.ts";
import { candidates, type Examined, examine } from "./examine.ts";
import type { Gate } from "./gate.ts";
import { viewFor } from "./inspect.ts";
import { withinDeadline } from "./limits/deadline.ts";
import { openView, type View } from "./view.ts";

export interface PickResult {
  fileId: string;
  /** Where Drive gave one. For the user's own eyes. */
  name: string | undefined;
  outcome: Reason | "allowed";
  /** Why not, and what to do. */
  message: string | undefined;
}

export const tooManyPicks = (maxPicks: number): string =>
  `This account has reached its limit of ${maxPicks} picked files. Remove some, or ask a Workspace admin to raise the limit.`;

/** Confirms each file with Drive, then picks or renews those that pass and assigns them to the agent, if one is named. */
export function pickFiles(services: Gate, userId: string, refs: FileRef[], agentId?: string): Promise<PickResult[]> {
  return withinDeadline(services.drives.deadlineMs, async ({ signal }) => {
    const asked = await viewFor(services, { userId, agentId, tool: { operation: "get", toolAccess: null } }, signal);
    // A person picks, not an agent, and always through the narrow grant.
    const view = openView(
      { ...asked, caller: { ...asked.caller, agent: { kind: "any" }, assignedOnly: true, usage: null } },
      agentId,
    );
    const found = await candidates(view, [...new Map(refs.map((ref) => [ref.id, ref])).values()]);
    const asIfPicked = found.map(({ ref, state }) => {
      const pick = {
        pickedAt: view.now.getTime(),
        resourceKey: ref.resourceKey ?? state.pick?.resourceKey ?? null,
        assigned: true,
      };
      return { ref, state: { ...state, pick } };
    });
    const renewals = new Set(found.filter(({ state }) => state.pick).map(({ ref }) => ref.id));
    return save(view, await examine(view, asIfPicked), renewals);
  });
}

function save(
  { services, subject, settings, asker, now }: View,
  items: Examined[],
  renewals: Set<string>,
): Promise<PickResult[]> {
  const userId = subject.id;
  return services.db.transaction(async (tx) => {
    const connected = await lockPicks(tx, userId);
    let room = settings.maxPicks - (await countPicks(tx, userId));
    const accepted: NewPick[] = [];
    const results: PickResult[] = [];
    for (const { ref, file, facts, verdict } of items) {
      const refuse = (outcome: Reason, message = explain(outcome)): number =>
        results.push({ fileId: ref.id, name: file?.name, outcome, message });
      const drive = facts.drive as FileFacts;
      if (verdict.outcome !== "allowed" || !file) refuse(verdict.outcome as Reason);
      else if (!connected) refuse("reconnect_required");
      else if (!renewals.has(ref.id) && room-- <= 0) refuse("rate_limited", tooManyPicks(settings.maxPicks));
      else {
        accepted.push({
          fileId: ref.id,
          resourceKey: file.resourceKey ?? ref.resourceKey,
          name: file.name,
          facts: drive,
          pickedAt: now,
        });
        results.push({ fileId: ref.id, name: file.name, outcome: "allowed", message: undefined });
      }
      if (verdict.outcome === "source_not_approved" && drive.source)
        await recordDemand(tx, { kind: "source", value: sourceEntry(drive.source), userId, lastAt: now });
    }
    await storePicks(tx, userId, accepted, asker.agentId);
    const common = { time: now, event: "pick", userId, agentId: asker.agentId, policyRevision: subject.policyRevision };
    await recordEvent(tx, ...results.map(({ fileId, outcome }) => ({ ...common, fileId, outcome })));
    return results;
  });
}

function explain(reason: Reason): string {
  if (reason !== "no_access") return `${WORDING[reason].cause} ${WORDING[reason].remedy}`;
  return "Drive does not show this file to Picket. If you can open it and have just chosen it in the Picker, the likely cause is Picket's app id: ask its operator to check that it is the Google Cloud project's number.";
}
