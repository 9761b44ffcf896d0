import {
  and,
  auditEvents,
  type Db,
  eq,
  gte,
  inArray,
  lt,
  orgUnits,
  rowsOf,
  type SQL,
  sql,
  textArray,
} from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";
import { productNamed } from "../../records/agents/product.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { FAILURES, REASONS } from "../../rules/decision/reasons.ts";
import { AGENT_PRESETS } from "../../rules/policy/settings.ts";
import type { AuditFilter } from "./filter.ts";

/** The rows that a filter matches, among those that an admin may see. It is in parts, which are searched differently. */
export interface AuditSelection {
  period?: SQL | undefined;
  file?: string | undefined;
  others?: SQL | undefined;
}

async function idsOf(db: Db, query: SQL): Promise<string[]> {
  return (await rowsOf<{ id: string }>(db, query)).map(({ id }) => id);
}

/** An empty answer to a misspelt name would read as "nothing happened". */
const notFound = (what: string, remedy: string): RequestError =>
  new RequestError("not_found", `There is no such ${what}. Give ${remedy}.`);

/** One value is an equality, along which an index gives rows in time order. */
function isAmong(column: (typeof auditEvents)["agent" | "userId" | "orgUnitId"], values: string[]): SQL {
  if (values.length > 1) return sql`${column} = any (${textArray(values)})`;
  return values[0] === undefined ? sql`false` : eq(column, values[0]);
}

const isUnit = (unit: string): SQL => sql`(id = ${unit} or lower(path) = lower(${unit.replace(/(?<=.)\/$/, "")}))`;

const MANY_UNITS = 100;

async function unitIs(db: Db, scope: Scope, { orgUnit, orgUnitOnly, file }: AuditFilter): Promise<SQL | undefined> {
  if (!scope.orgUnitId && !orgUnit && !orgUnitOnly) return undefined;
  const where = and(
    withinScope(scope, orgUnits.id),
    orgUnit ? sql`chain && array(select id from org_units where ${isUnit(orgUnit)})` : undefined,
    orgUnitOnly ? isUnit(orgUnitOnly) : undefined,
  );
  // Told of OUs that have no rows, the planner would expect some, and search the whole log for them.
  const units = await rowsOf<{ id: string; used: boolean | null }>(
    db,
    sql`select id, (select true from audit_events where org_unit_id = org_units.id order by time desc limit 1) as used
      from org_units where ${where}`,
  );
  if (units.length === 0) throw notFound("OU among those that you may see", "its full path, such as /Finance/Audit");
  const ids = units.flatMap(({ id, used }) => (used ? id : []));
  const isInUnits = isAmong(auditEvents.orgUnitId, ids);
  // `is true` keeps the planner off the index of OUs, which holds far more rows for so many than a file's indexes do.
  return file && ids.length > MANY_UNITS ? sql`(${isInUnits}) is true` : isInUnits;
}

async function userIs(db: Db, scope: Scope, user: string): Promise<SQL> {
  const ids = await idsOf(db, sql`select id from users where id = ${user} or email = ${user.toLowerCase()}`);
  // An OU admin may not learn who exists elsewhere.
  if (ids.length === 0 && scope.orgUnitId === null) throw notFound("person", "their present primary address");
  return isAmong(auditEvents.userId, ids);
}

/** A preset with more clients than this is common enough to be checked row by row. */
const MAX_LISTED = 1000;

/** By its id, or by the name that the console shows for it. */
async function clientsNamed(db: Db, client: string): Promise<string[]> {
  const byId = await idsOf(
    db,
    sql`select id from oauth_clients where id = ${client} union all select client_id from agents where client_id = ${client}
      union all (select agent from audit_events where agent = ${client} order by time desc limit 1) limit 1`,
  );
  const byName = sql`select distinct client_id as id from agents where lower(name) = lower(${client}) and client_id is not null`;
  return byId.length > 0 ? byId : idsOf(db, byName);
}

/** A token's name keeps its letter case. */
const actorOf = (given: string): string =>
  /^token:/i.test(given) ? `token:${given.slice("token:".length)}` : given.toLowerCase();

async function isActor(db: Db, scope: Scope, actor: string): Promise<boolean> {
  // An OU admin may not learn who exists elsewhere, so only the form of what they give is checked.
  if (scope.orgUnitId !== null && /^token:|@/.test(actor)) return true;
  const named = sql`select id from users where email = ${actor} union all select name from admin_tokens where 'token:' || name = ${actor}
    union all (select actor from audit_events where actor = ${actor} order by time desc limit 1) limit 1`;
  return (await idsOf(db, named)).length > 0;
}

/** For a person who types a filter. A program may poll for a client or an admin that has not come yet. */
export async function requireKnownNames(db: Db, scope: Scope, { agent, actor }: AuditFilter): Promise<void> {
  if (agent && !productNamed(agent) && (await clientsNamed(db, agent)).length === 0)
    throw notFound("client", `its name or client id, key, or one of ${AGENT_PRESETS.join(", ")}`);
  if (actor && !(await isActor(db, scope, actorOf(actor))))
    throw notFound("admin", "their whole address, or token: and the exact name of an admin token");
}

async function agentIs(db: Db, given: string): Promise<SQL> {
  const agent = productNamed(given);
  if (!agent) return isAmong(auditEvents.agent, await clientsNamed(db, given));
  if (agent === "key") return eq(auditEvents.agent, agent);
  const clients = sql`from agents where presets[1] = ${agent}`;
  const ids = await idsOf(db, sql`select distinct client_id as id ${clients} limit ${MAX_LISTED + 1}`);
  if (ids.length <= MAX_LISTED) return isAmong(auditEvents.agent, ids);
  // `is true` keeps it a lookup in a hash, where a join would give up the order of time.
  return sql`(${auditEvents.agent} in (select client_id ${clients})) is true`;
}

/** Naming its user lets the query use their index. */
async function agentIdIs(db: Db, agentId: string): Promise<SQL | undefined> {
  const owner = await idsOf(db, sql`select user_id as id from agents where id = ${agentId}`);
  return and(isAmong(auditEvents.userId, owner), eq(auditEvents.agentId, agentId));
}

function outcomeIs(outcome: NonNullable<AuditFilter["outcome"]>): SQL {
  if (outcome !== "refused" && outcome !== "failed") return eq(auditEvents.outcome, outcome);
  return inArray(auditEvents.outcome, outcome === "refused" ? REASONS : FAILURES);
}

/** Users, OUs and clients are looked up first, because the planner chooses well only among values that it can see. */
export async function auditSelection(db: Db, scope: Scope, filter: AuditFilter): Promise<AuditSelection> {
  const { from, to, event, outcome, user, agent, agentId, tool, file, audience, actor } = filter;
  const conditions = await Promise.all([
    event && eq(auditEvents.event, event),
    outcome && outcomeIs(outcome),
    user && userIs(db, scope, user),
    unitIs(db, scope, filter),
    agent && agentIs(db, agent),
    agentId && agentIdIs(db, agentId),
    tool && eq(auditEvents.tool, tool),
    audience && sql`detail ->> 'audience' = ${audience} and detail ->> 'writtenId' is not null`,
    actor && eq(auditEvents.actor, actorOf(actor)),
  ]);
  return {
    period: and(from && gte(auditEvents.time, from), to && lt(auditEvents.time, to)),
    file: file?.id,
    others: and(...conditions.map((condition) => condition || undefined)),
  };
}
