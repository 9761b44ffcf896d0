import { type CallerServices, nextCaller } from "../gate/caller.ts";
import type { Core } from "../platform/core.ts";
import { type Approval, listApprovals } from "../records/approvals/list.ts";
import { settingsMarkOf } from "../records/approvals/seek.ts";
import { Failure } from "../rules/decision/failure.ts";

export interface ShownApproval extends Omit<Approval, "settingsMark"> {
  /** The person's settings, or the encryption key, have changed since it was asked. The agent has to ask again. */
  voided: boolean;
}

/** A person's approvals, each with whether it still holds. */
export async function approvalsOf(
  services: Core & CallerServices,
  userId: string,
  id?: string,
): Promise<ShownApproval[]> {
  const found = await listApprovals(services, userId, id);
  const canBeVoided = ({ settingsMark, state, mayUndo }: Approval): boolean =>
    settingsMark !== null && (state === "pending" || state === "allowed" || mayUndo);
  const marks = new Map<string, string | undefined>();
  for (const agentId of new Set(found.filter(canBeVoided).map(({ agent }) => agent.id))) {
    const mark = await nextCaller(services, { userId, agentId }).then(
      ({ settings }) => settingsMarkOf(services, settings),
      // Where the settings cannot be told just now, nothing is claimed.
      (error: unknown) => (error instanceof Failure ? undefined : Promise.reject(error)),
    );
    marks.set(agentId, mark);
  }
  return found.map((approval) => {
    const { settingsMark, ...shown } = approval;
    return { ...shown, voided: canBeVoided(approval) && (marks.get(shown.agent.id) ?? settingsMark) !== settingsMark };
  });
}
