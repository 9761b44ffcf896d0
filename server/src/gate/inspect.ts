import type { FileRef } from "../google/drive.ts";
import { dayOf, minuteOf } from "../platform/time.ts";
import { Failure } from "../rules/decision/failure.ts";
import { OPERATIONS, type ToolIdentity } from "../rules/decision/operations.ts";
import type { Placement } from "../rules/policy/policy.ts";
import { sameMinute } from "./admit.ts";
import { candidates, type Examined, examine, followShortcuts } from "./examine.ts";
import type { Gate } from "./gate.ts";
import { withinDeadline } from "./limits/deadline.ts";
import { AGENT_JSON, type Agent, agentFacts, type Subject, settingsOf, subjectJson, withPlacement } from "./subject.ts";
import { openView, type View } from "./view.ts";

export interface Question {
  userId: string;
  /** One of the user's live agents; left out, any approved agent that sees all their picks. */
  agentId?: string | undefined;
  /** Left out, a read in whichever access mode applies. */
  tool?: ToolIdentity | undefined;
  /** Left out, any allowed one. */
  address?: string | undefined;
}

export interface Inspection {
  subject: Subject;
  placement: Placement;
  settings: View["settings"];
  /** In the order asked for. `file` is there even when refused: show it to nobody but its user. */
  files: Examined[];
}

const SUBJECT = `
  select ${subjectJson("$3::text::int")} as subject,
    (select ${AGENT_JSON} from agents where user_id = users.id and id::text = $2::text and revoked_at is null) as agent,
    coalesce((select calls from call_counts where user_id = users.id and ${sameMinute("minute", "$4::text::int")}), 0) as calls
  from users join workspace on workspace.id = 1 where users.id = $1::text and users.status = 'active'`;

/** The view that the user's next call would have. Nothing is counted toward their limits but Drive's quota. */
export async function viewFor(
  services: Gate,
  question: Question,
  signal: AbortSignal,
): Promise<View & { placement: Placement }> {
  const { userId, agentId, tool = { operation: "read", toolAccess: null }, address = "any" } = question;
  const now = services.now();
  const row = await withPlacement(services, async () => {
    const parameters = [userId, agentId ?? "", String(dayOf(now)), String(minuteOf(now))];
    return (
      await services.database.prepared<{ subject: Subject; agent: Agent | null; calls: number }>(SUBJECT, parameters)
    )[0];
  });
  if (!row)
    throw new Failure(
      "invalid_arguments",
      "This account is suspended or deleted, so none of its agents can connect. Restore it in Google's Admin console first.",
    );
  if (agentId && !row.agent)
    throw new Failure("invalid_arguments", "That agent is not connected for this user. Choose one that is.");

  const { subject, agent } = row;
  const { placement, settings } = await settingsOf(services, subject, now);
  const usage = { calls: row.calls + 1, files: 0 };
  const caller = {
    ...tool,
    paused: subject.paused,
    agent: agentFacts(agent),
    assignedOnly: agent?.assignedOnly ?? false,
    address,
    usage,
  };
  return { ...openView({ services, subject, settings, caller, now, signal }, agentId), placement };
}

/** The verdicts that the gate would give right now, by the gate's own path. It fetches no content. */
export function inspectFiles(services: Gate, question: Question, refs: FileRef[]): Promise<Inspection> {
  return withinDeadline(services.drives.deadlineMs, async ({ signal }) => {
    const view = await viewFor(services, question, signal);
    const items = await examine(view, await candidates(view, refs));
    const files = OPERATIONS[view.caller.operation].effect === "content" ? await followShortcuts(view, items) : items;
    return { subject: view.subject, placement: view.placement, settings: view.settings, files };
  });
}
