import { and, demands, eq, rowsOf, sql, textArray } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { approvesAgent } from "../../records/agents/list.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { policyInForce } from "../../records/people/person.ts";
import { loadNames } from "../../records/revisions/load-names.ts";
import type { PolicyStore } from "../../records/revisions/policies.ts";
import { type Admin, type Scope, withinScope } from "../../records/roles/admin.ts";
import { approvesSource, sourceOfEntry } from "../../rules/decision/source.ts";
import { resolveSettings } from "../../rules/policy/resolve.ts";
import type { Settings } from "../../rules/policy/settings.ts";

export type RefusedKind = (typeof demands.$inferSelect)["kind"];

const MAX_LISTED = 100;
const ENTRIES_PER_QUERY = 25;
const MAX_NAMED = 20;

interface Asker {
  id: string;
  email: string;
  refusals: number;
  /** In milliseconds. */
  lastAt: number;
}

/** A source or client that people were refused, and still would be, whether or not they have made a request. */
export interface Refused {
  /** What to add to `sources` or `agents`. */
  entry: string;
  /** The presets that a client matches. */
  presets: string[];
  people: number;
  refusals: number;
  lastAt: Date;
  /** Those who were refused it most often. */
  askers: (Omit<Asker, "lastAt"> & { orgUnitPath: string })[];
  /** Where most of them are. */
  orgUnits: { id: string; path: string; people: number }[];
}

/** People who were refused one thing, and to whom the same rules apply. */
interface Cohort {
  entry: string;
  presets: string[];
  orgUnitId: string;
  path: string;
  orgUnitIds: string[];
  groupIds: string[];
  /** Only of someone who has a rule of their own. */
  userId: string;
  askers: Asker[];
}

function isApproved(kind: RefusedKind, settings: Settings, { entry, presets }: Cohort): boolean {
  if (kind === "source") return approvesSource(settings.sources, sourceOfEntry(entry));
  return approvesAgent(settings, { kind: "oauth", clientId: entry, presets });
}

function summarise(entry: string, cohorts: Cohort[]): Refused {
  const askers = cohorts.flatMap(({ askers, path }) => askers.map((asker) => ({ ...asker, orgUnitPath: path })));
  const units = [...Map.groupBy(cohorts, ({ orgUnitId }) => orgUnitId)].map(([id, parts]) => ({
    id,
    path: parts[0]?.path ?? "",
    people: parts.reduce((people, { askers }) => people + askers.length, 0),
  }));
  return {
    entry,
    presets: cohorts[0]?.presets ?? [],
    people: askers.length,
    refusals: askers.reduce((sum, { refusals }) => sum + refusals, 0),
    lastAt: new Date(askers.reduce((latest, { lastAt }) => Math.max(latest, lastAt), 0)),
    askers: askers
      .sort((a, b) => b.refusals - a.refusals || a.email.localeCompare(b.email))
      .slice(0, MAX_NAMED)
      .map(({ lastAt: _, ...asker }) => asker),
    orgUnits: units.sort((a, b) => b.people - a.people || a.path.localeCompare(b.path)).slice(0, MAX_NAMED),
  };
}

/** Ranked by how many people were refused. Someone for whom it has since been approved no longer counts. */
export async function listRefused(
  services: PolicyStore,
  scope: Scope,
  kind: RefusedKind,
): Promise<{ refused: Refused[]; more: boolean }> {
  const policy = await policyInForce(services);
  const occasion = { now: services.now(), domains: (await loadNames(services.db, [])).domains };
  const excepted = textArray((policy.users ?? []).map(({ userId }) => userId));
  const ruled = textArray(policy.groups.map(({ groupId }) => groupId));
  const asked = sql`demands join users on users.id = user_id and status = 'active'
    join org_units as unit on unit.id = org_unit_id where kind = ${kind} and ${withinScope(scope, sql`org_unit_id`)}`;
  const wanted = await rowsOf<{ entry: string; people: number }>(
    services.db,
    sql`select value as entry, count(*)::int as people from ${asked} group by 1 order by 2 desc, sum(refusals) desc, 1`,
  );

  // Approval only lowers a count, so the rest need not be read once none of them could be listed.
  const refused: Refused[] = [];
  while (wanted[0] && wanted[0].people > (refused[MAX_LISTED - 1]?.people ?? 0)) {
    const entries = textArray(wanted.splice(0, ENTRIES_PER_QUERY).map(({ entry }) => entry));
    const cohorts = await rowsOf<Cohort>(
      services.db,
      sql`select value as entry, to_jsonb(presets) as presets, unit.id as "orgUnitId", unit.path, to_json(unit.chain) as "orgUnitIds",
          to_jsonb(array(select id from unnest(users.group_ids) as id where id = any (${ruled}))) as "groupIds",
          case when users.id = any (${excepted}) then users.id else '' end as "userId",
          json_agg(json_build_object('id', users.id, 'email', users.email, 'refusals', refusals,
            'lastAt', extract(epoch from last_at) * 1000)) as askers
        from ${asked} and value = any (${entries}) group by 1, 2, 3, 6, 7`,
    );
    const waiting = cohorts.filter((cohort) => !isApproved(kind, resolveSettings(policy, cohort, occasion), cohort));
    for (const [entry, parts] of Map.groupBy(waiting, ({ entry }) => entry)) refused.push(summarise(entry, parts));
    refused.sort((a, b) => b.people - a.people || b.refusals - a.refusals || a.entry.localeCompare(b.entry));
  }
  return { refused: refused.slice(0, MAX_LISTED), more: wanted.length > 0 || refused.length > MAX_LISTED };
}

/** Forgets who was refused it, within the admin's scope. The next refusal brings it back. */
export function dismissRefused(
  { db, now }: Pick<Core, "db" | "now">,
  admin: Admin,
  kind: RefusedKind,
  entry: string,
): Promise<void> {
  const inScope = withinScope(admin, sql`(select org_unit_id from users where id = ${demands.userId})`);
  return db.transaction(async (tx) => {
    const gone = await tx
      .delete(demands)
      .where(and(eq(demands.kind, kind), eq(demands.value, entry), inScope))
      .returning({ userId: demands.userId });
    const detail = { kind, entry, people: gone.length };
    if (gone.length > 0) await recordEvent(tx, { time: now(), event: "request_dismissed", actor: admin.actor, detail });
  });
}
