import { DAY_MS } from "../platform/time.ts";
import type { AgentFacts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Placement } from "../rules/policy/policy.ts";
import { resolveSettings } from "../rules/policy/resolve.ts";
import type { Access, Settings } from "../rules/policy/settings.ts";
import type { Gate } from "./gate.ts";

/** Everything that the database says about a user, read anew for each call. */
export interface Subject {
  id: string;
  email: string;
  /** From the root down; null while the user's OU is unknown. */
  orgUnitIds: string[] | null;
  groupIds: string[];
  /** When the directory last vouched for the above, in milliseconds. */
  placedAt: number | null;
  paused: boolean;
  policyRevision: number;
  domains: string[];
  connectionId: string | null;
  /** The stamps of the live grants. */
  grants: Partial<Record<Access, string>> | null;
  filesToday: number;
}

export interface Agent {
  id: string;
  clientId: string | null;
  presets: string[];
  assignedOnly: boolean;
  lastUsedAt: number | null;
}

/** The end of a sealed value is its authentication tag, which differs with every sealing. */
export const GRANT_STAMP = "right(grants.refresh_token, 16)";

export const millis = (column: string): string => `(extract(epoch from ${column}) * 1000)::float8`;

/** SQL for the number of files that a user's agents have been given on a day. */
export const filesReleased = (user: string, day: string): string =>
  `coalesce((select slot from released_files where user_id = ${user} and day = ${day} and slot > 0 order by slot desc limit 1), 0)`;

/** SQL for a `Subject`, given `users` and `workspace`. `day` is SQL too. */
export const subjectJson = (day: string): string => `json_build_object(
  'id', users.id,
  'email', users.email,
  'orgUnitIds', (select chain from org_units where id = users.org_unit_id and deleted_at is null),
  'groupIds', users.group_ids,
  'placedAt', ${millis("greatest(users.checked_at, workspace.directory_synced_at)")},
  'paused', workspace.paused_at is not null,
  'policyRevision', workspace.policy_revision,
  'domains', workspace.domains,
  'connectionId', (select id from connections where user_id = users.id),
  'grants', (select json_object_agg(access, ${GRANT_STAMP}) from grants where user_id = users.id and ended_at is null),
  'filesToday', ${filesReleased("users.id", day)})`;

/** SQL for an `Agent`, given `agents`. */
export const AGENT_JSON = `json_build_object(
  'id', agents.id, 'clientId', agents.client_id, 'presets', agents.presets,
  'assignedOnly', agents.sees <> 'all', 'lastUsedAt', ${millis("agents.last_used_at")})`;

export function agentFacts(agent: Agent | null): AgentFacts {
  if (!agent) return { kind: "any" };
  return agent.clientId === null
    ? { kind: "key" }
    : { kind: "oauth", clientId: agent.clientId, presets: agent.presets };
}

/** Undefined when the directory must be asked first: a guess could be an ancestor's looser policy. */
export function placementOf({ orgUnitIds, groupIds, placedAt }: Subject, now: Date): Placement | undefined {
  return orgUnitIds && placedAt !== null && now.getTime() - placedAt <= DAY_MS ? { orgUnitIds, groupIds } : undefined;
}

export async function settingsOf(
  services: Gate,
  subject: Subject,
  now: Date,
): Promise<{ placement: Placement; settings: Settings }> {
  const placement = placementOf(subject, now);
  if (!placement) {
    throw new Failure(
      "upstream_unavailable",
      "Picket cannot tell which policy applies to this user, because Google's directory could not be read. Try again later; a Workspace admin can check the directory sync.",
    );
  }
  return { placement, settings: resolveSettings(await services.policies.at(subject.policyRevision), placement) };
}

/** Reads a user, and reads again after a live lookup if their place is in doubt. `settingsOf` reports a failed one. */
export async function withPlacement<Row extends { subject: Subject }>(
  services: Gate,
  read: (again: boolean) => Promise<Row | undefined>,
): Promise<Row | undefined> {
  const row = await read(false);
  if (!row || placementOf(row.subject, services.now())) return row;
  try {
    await services.directory.lookUp(row.subject.id);
  } catch (error) {
    if (error instanceof Failure) return row;
    throw error;
  }
  return read(true);
}
