import { and, auditEvents, type Db, eq, gte, inArray, lt, ne, orgUnits, type SQL, sql } from "@picket/db";
import { z } from "zod";
import { FAILURES, OUTCOMES, REASONS } from "../decision/reasons.ts";
import { fileRefSchema } from "../gate/file-link.ts";
import { type Scope, withinScope } from "../roles/admin.ts";

const word = z.string().trim().min(1).max(2000);

const time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], "Give a time such as 2027-01-31 or 2027-01-31T09:00:00Z")
  .transform((text) => new Date(text))
  .refine((date) => date.getTime() >= 0 && date.getUTCFullYear() <= 9999, "Give a time between 1970 and 9999");

/** Strict, because a misspelt filter that was ignored would answer another question than the one asked. */
export const auditFilterSchema = z.strictObject({
  from: time.optional(),
  /** Not included. */
  to: time.optional(),
  event: word.optional(),
  /** `refused` is any reason, and `failed` any failure. */
  outcome: z.enum([...OUTCOMES, "refused", "failed"]).optional(),
  /** An id or an address. */
  user: word.optional(),
  /** This OU, by id or path, and those below it. */
  orgUnit: word.optional(),
  /** This OU alone. */
  orgUnitOnly: word.optional(),
  /** A client id, or `key`. */
  agent: word.optional(),
  /** One person's key or consent. */
  agentId: z.uuid().optional(),
  tool: word.optional(),
  /** An id or a link. */
  file: fileRefSchema.optional(),
  actor: word.optional(),
});

export type AuditFilter = z.output<typeof auditFilterSchema>;

export interface AuditQuery {
  where: SQL;
  /** The OUs that the rows must be in; undefined for any. */
  orgUnitIds: string[] | undefined;
}

async function idsOf(db: Db, query: SQL): Promise<string[]> {
  const rows = await db.select({ id: sql<string>`id` }).from(sql`(${query}) as found`);
  return rows.map(({ id }) => id);
}

const isUnit = (unit: string): SQL => sql`(id = ${unit} or lower(path) = lower(${unit.replace(/(?<=.)\/$/, "")}))`;

function outcomeIs(outcome: NonNullable<AuditFilter["outcome"]>): SQL | undefined {
  if (outcome !== "refused" && outcome !== "failed") return eq(auditEvents.outcome, outcome);
  return and(
    ne(auditEvents.outcome, "allowed"),
    inArray(auditEvents.outcome, outcome === "refused" ? REASONS : FAILURES),
  );
}

/** Users and OUs are looked up first, because the planner chooses well only among values that it can see. */
export async function auditQuery(db: Db, scope: Scope, filter: AuditFilter): Promise<AuditQuery> {
  const { from, to, event, outcome, user, orgUnit, orgUnitOnly, agent, agentId, tool, file, actor } = filter;
  const units = and(
    withinScope(scope, orgUnits.id),
    orgUnit ? sql`chain && array(select id from org_units where ${isUnit(orgUnit)})` : undefined,
    orgUnitOnly ? isUnit(orgUnitOnly) : undefined,
  );
  const [orgUnitIds, named, owner] = await Promise.all([
    scope.orgUnitId || orgUnit || orgUnitOnly ? idsOf(db, sql`select id from org_units where ${units}`) : undefined,
    user ? idsOf(db, sql`select id from users where id = ${user} or email = ${user.toLowerCase()}`) : undefined,
    agentId ? idsOf(db, sql`select user_id as id from agents where id = ${agentId}`) : undefined,
  ]);
  const conditions = [
    from && gte(auditEvents.time, from),
    to && lt(auditEvents.time, to),
    event && eq(auditEvents.event, event),
    outcome && outcomeIs(outcome),
    named && inArray(auditEvents.userId, named),
    owner && inArray(auditEvents.userId, owner),
    agentId && eq(auditEvents.agentId, agentId),
    agent && eq(auditEvents.agent, agent),
    tool && eq(auditEvents.tool, tool),
    file && eq(auditEvents.fileId, file.id),
    actor && eq(auditEvents.actor, actor.startsWith("token:") ? actor : actor.toLowerCase()),
    orgUnitIds && inArray(auditEvents.orgUnitId, orgUnitIds),
  ];
  return { where: and(...conditions.map((condition) => condition || undefined)) ?? sql`true`, orgUnitIds };
}
