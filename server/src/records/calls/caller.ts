import type { Database } from "@picket/db";
import { dayOf, minuteOf } from "../../platform/time.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { GRANT_STAMP } from "../connections/grants.ts";
import { type FreezeFacts, frozenSql } from "../freezes/frozen.ts";

/** Everything that the database says about a person, read anew for each call. */
export interface Person extends FreezeFacts {
  id: string;
  email: string;
  /** From the root down; null while the person's OU is unknown. */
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
  createdAt: number;
  lastUsedAt: number | null;
}

export interface CallerRow {
  person: Person;
  agent: Agent | null;
  /** This call's number within the minute, over all replicas. */
  callNumber: number;
}

export const millis = (column: string): string => `(extract(epoch from ${column}) * 1000)::float8`;

/** A replica whose clock is a moment behind must not start the minute afresh. */
export const sameMinute = (stored: string, minute: string): string => `${stored} - ${minute} between 0 and 1`;

/** SQL for the number of files that a person's agents have been given on a day. */
export const filesReleased = (user: string, day: string): string =>
  `coalesce((select slot from released_files where user_id = ${user} and day = ${day} and slot > 0 order by slot desc limit 1), 0)`;

/** SQL for a `Person`, given `users` and `workspace`. `day` is SQL too. */
export const personJson = (day: string): string => `json_build_object(
  'id', users.id,
  'email', users.email,
  'orgUnitIds', (select chain from org_units where id = users.org_unit_id and deleted_at is null),
  'groupIds', users.group_ids,
  'placedAt', ${millis("greatest(users.checked_at, workspace.directory_synced_at)")},
  'paused', workspace.paused_at is not null,
  'frozen', ${frozenSql("user", "users.id")},
  'frozenAgents', array(select target from freezes where kind = 'agent'),
  'policyRevision', workspace.policy_revision,
  'domains', workspace.domains,
  'connectionId', (select id from connections where user_id = users.id),
  'grants', (select json_object_agg(access, ${GRANT_STAMP}) from grants where user_id = users.id and ended_at is null),
  'filesToday', ${filesReleased("users.id", day)})`;

/** SQL for an `Agent`, given `agents`. */
export const AGENT_JSON = `json_build_object(
  'id', agents.id, 'clientId', agents.client_id, 'presets', agents.presets,
  'assignedOnly', agents.sees <> 'all', 'createdAt', ${millis("agents.created_at")}, 'lastUsedAt', ${millis("agents.last_used_at")})`;

const NEXT_CALLER = `
  select ${personJson("$3::text::int")} as person,
    (select ${AGENT_JSON} from agents where user_id = users.id and id::text = $2::text and revoked_at is null) as agent,
    1 + coalesce((select calls from call_counts where user_id = users.id and ${sameMinute("minute", "$4::text::int")}), 0) as "callNumber"
  from users join workspace on workspace.id = 1 where users.id = $1::text and users.status = 'active'`;

/** What admitting a person's next call would find, with nothing counted. Undefined unless they are active. */
export async function findNextCaller(
  database: Database,
  userId: string,
  agentId: string,
  now: Date,
): Promise<CallerRow | undefined> {
  return (await database.prepared<CallerRow>(NEXT_CALLER, [userId, agentId, `${dayOf(now)}`, `${minuteOf(now)}`]))[0];
}
