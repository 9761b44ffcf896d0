import { type GoogleQuestion, Unconfirmed } from "../google/drive.ts";
import type { Core } from "../platform/core.ts";
import { seekApproval } from "../records/approvals/seek.ts";
import type { Operation } from "../rules/decision/operations.ts";
import type { Caller } from "./caller.ts";

interface Asker extends Caller {
  tool: string;
  operation: Operation;
  audit: { callId: string; approvalId?: string | undefined };
}

/**
 * Puts a question of Google's own to the person, on the approvals page. It throws unless they have allowed exactly
 * this. The request names its files as a list, so that no standing approval answers it and it cannot become one.
 */
export async function askForGoogle(
  core: Core,
  asker: Asker,
  { question, files, shown }: GoogleQuestion,
): Promise<void> {
  const { person, agent, audit, tool, operation, settings } = asker;
  // A search opens files only to check its hits. Asking about one would tell the agent that there is such a hit.
  if (operation === "search" && files.length > 0)
    throw new Unconfirmed({ id: undefined, answer: "pending", waiting: undefined });
  const named = files.map(({ id, name, mimeType }) => ({ id, name, mimeType }));
  const { id, answer, waiting } = await seekApproval(core, {
    userId: person.id,
    agentId: agent.id,
    callId: audit.callId,
    tool,
    operation,
    settings,
    request: { question, files: named.length > 0 ? named : undefined, arguments: shown },
    continues: false,
  });
  if (answer !== "granted") throw new Unconfirmed({ id, answer, waiting });
  audit.approvalId ??= id;
}
