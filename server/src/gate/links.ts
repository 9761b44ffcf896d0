import type { Core } from "../platform/core.ts";
import type { Access } from "../rules/policy/settings.ts";

const targetContext = (userId: string): string => `shortcut-target:${userId}`;

export const manageLink = ({ config }: Core): string => `${config.url}/files`;

export const connectLink = (core: Core, access: Access): string => `${manageLink(core)}?connect=${access}`;

export const approvalLink = ({ config }: Core, id: string): string => `${config.url}/approvals/${id}`;

/** A shortcut's target is sealed, because the agent that carries the link may not learn its id. */
export function pickLink(
  core: Core,
  pick: { userId: string; agentId: string; fileId: string; viaShortcut: boolean },
): string {
  const file = pick.viaShortcut
    ? `target=${core.vault.seal(targetContext(pick.userId), pick.fileId)}`
    : `file=${pick.fileId}`;
  return `${core.config.url}/pick?agent=${pick.agentId}&${file}`;
}

/** The file id in a pick link's `target`, for the user whom the link was made for. */
export const openPickTarget = ({ vault }: Core, userId: string, sealed: string): string | undefined =>
  vault.open(targetContext(userId), sealed);
