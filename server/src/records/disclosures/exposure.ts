import { auditEvents, type Db, rowsOf, type SQL, sql } from "@picket/db";
import { type Scope, withinScope } from "../roles/admin.ts";
import { disclosureGaps } from "./gaps.ts";
import { IS_COPY, isAbout, type Level, levelOf, mentions } from "./levels.ts";

interface Whose {
  /** Their present address. */
  user: string;
  userId: string;
}

interface ByAgent extends Whose {
  /** A client id, or `key`. */
  agent: string;
  agentId: string;
  agentName: string | null;
}

/** Times are in ISO form. */
export interface Exposure {
  file: string;
  /** As it was last picked. The log holds no names. */
  name: string | null;
  /** Where the file is a shortcut. What agents read through it is in the exposure of that file. */
  shortcutTo: string | null;
  picks: (Whose & { pickedAt: string })[];
  /** One for each agent and level: content first, and then the latest. */
  disclosures: (ByAgent & { level: Level; first: string; last: string; calls: number; revoked: boolean })[];
  /** What agents made from it. Each is a file with an exposure of its own. */
  copies: (ByAgent & { file: string; at: string })[];
  unknown: string[];
}

const iso = (time: string): SQL => sql.raw(`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`);

const BY_AGENT = sql`coalesce(users.email, found.user_id) as "user", found.user_id as "userId",
  found.agent, found.agent_id as "agentId", agents.name as "agentName"`;

// `limit 1` keeps these lookups. Postgres expects an agent for every call, and would read both tables whole to join them.
const NAMED = sql`left join lateral (select email from users where id = found.user_id limit 1) as users on true
  left join lateral (select name, revoked_at from agents where id = found.agent_id limit 1) as agents on true`;

/** Every call through a shortcut records its target, so the last few calls tell. */
export async function shortcutTarget(db: Db, scope: Scope, file: string): Promise<string | null> {
  const [found] = await rowsOf<{ id: string | null }>(
    db,
    sql`select max(detail ->> 'targetId') as id from (
        select detail from ${auditEvents}
        where ${isAbout(file)} and event = 'call' and outcome = 'allowed' and ${withinScope(scope, auditEvents.orgUnitId)}
        order by time desc limit 100
      ) as latest`,
  );
  return found?.id ?? null;
}

/** Who has picked a file and whose agents were given it, among the people in an admin's scope. Drive is not asked. */
export async function exposureOf(db: Db, scope: Scope, file: string): Promise<Exposure> {
  const calls = sql`from ${auditEvents}
    where ${mentions(file)} and event = 'call' and ${withinScope(scope, auditEvents.orgUnitId)}`;
  const [picked, disclosures, copies, unknown, shortcutTo] = await Promise.all([
    rowsOf<Exposure["picks"][number] & { name: string }>(
      db,
      sql`select email as "user", user_id as "userId", ${iso("picked_at")} as "pickedAt", picks.name
        from picks join users on users.id = user_id
        where file_id = ${file} and ${withinScope(scope, sql`users.org_unit_id`)} order by picked_at desc, email`,
    ),
    rowsOf<Exposure["disclosures"][number]>(
      db,
      sql`select ${BY_AGENT}, level, ${iso("first")} as first, ${iso("last")} as last, calls,
          agents.revoked_at is not null as revoked
        from (
          select user_id, agent, agent_id, ${levelOf(file)} as level, min(time) as first, max(time) as last, count(*)::int as calls
          ${calls} group by 1, 2, 3, 4
        ) as found ${NAMED}
        where level <> 'none' order by level, found.last desc, found.agent_id`,
    ),
    rowsOf<Exposure["copies"][number]>(
      db,
      sql`select ${BY_AGENT}, file, ${iso("at")} as at
        from (
          select user_id, agent, agent_id, detail ->> 'writtenId' as file, min(time) as at
          ${calls} and ${IS_COPY} and ${levelOf(file)} = 'content' group by 1, 2, 3, 4
        ) as found ${NAMED}
        where file is not null order by found.at desc, file`,
    ),
    disclosureGaps(db),
    shortcutTarget(db, scope, file),
  ]);
  const picks = picked.map(({ name: _, ...pick }) => pick);
  return {
    file,
    name: picked[0]?.name ?? null,
    shortcutTo,
    picks,
    disclosures: [...disclosures],
    copies: [...copies],
    unknown,
  };
}
