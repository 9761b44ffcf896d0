import { type Db, lt, replayFacts, sql } from "@picket/db";
import { dayOf } from "../../platform/time.ts";
import type { Facts, FileFacts } from "../../rules/decision/facts.ts";

const REPLAY_DAYS = 30;

/**
 * The facts that differ from call to call without end, named as their columns are. They are kept apart from the rest,
 * the shape, so that a preview can ignore those that no policy mentions, and millions of calls roll up into thousands.
 */
export interface VaryingFacts {
  /** The shared drive's id, or the owner's domain. */
  place: string | null;
  client_id: string | null;
  address: string | null;
  pick_days: number | null;
}

const NONE: VaryingFacts = { place: null, client_id: null, address: null, pick_days: null };

export function withPlace(file: FileFacts, place: string | null): FileFacts {
  const { source } = file;
  if (source?.kind === "shared-drive") return { ...file, source: { ...source, id: place ?? "" } };
  return source?.kind === "shared" ? { ...file, source: { ...source, domain: place ?? "" } } : file;
}

export function withVaryingFacts(facts: Facts, { place, client_id, address, pick_days }: VaryingFacts): Facts {
  const { caller, pick, drive } = facts;
  const { agent: given } = caller;
  // A key's age differs with every day.
  const agent = given.kind === "oauth" ? { ...given, clientId: client_id ?? "" } : { kind: given.kind };
  // Counts differ with every call, and would leave nothing to roll up.
  const result: Facts = { ...facts, caller: { ...caller, agent, address, usage: null } };
  if (typeof pick === "object") result.pick = { ageDays: pick_days ?? 0 };
  if (typeof drive === "object") result.drive = withPlace(drive, place);
  return result;
}

export interface Replayed {
  userId: string;
  time: Date;
  facts: Facts;
}

export const shapeOf = (facts: Facts): string => JSON.stringify(withVaryingFacts(facts, NONE));

/** The JSON for `replayClauses`. Most calls share their shape, which is long, so each is sent once. */
export function replayJson(calls: Replayed[]): string {
  const byShape = Map.groupBy(calls, ({ facts }) => shapeOf(facts));
  return JSON.stringify(Array.from(byShape, ([shape, alike]) => ({ shape, rows: alike.map(rowOf) })));
}

function rowOf({ userId, time, facts: { caller, pick, drive } }: Replayed): object {
  const source = typeof drive === "object" ? drive.source : null;
  return {
    user_id: userId,
    day: dayOf(time),
    place: source?.kind === "shared-drive" ? source.id : source?.kind === "shared" ? source.domain : undefined,
    client_id: caller.agent.kind === "oauth" ? caller.agent.clientId : undefined,
    // Postgres has no notation for an IPv6 zone.
    address: caller.address?.split("%")[0],
    pick_days: typeof pick === "object" ? pick.ageDays : undefined,
  };
}

/** Clauses for a `with` that count the calls in a `replayJson`. They lock in one order, so replicas never deadlock. */
export const replayClauses = (json: string): string => `
  shapes as (
    select hashtextextended(shape, 0) as shape_id, * from json_to_recordset(${json}) as s (shape text, rows json)
  ), shaped as (
    insert into replay_shapes (id, facts) select shape_id, shape from shapes order by 1 on conflict do nothing
  ), tallied as (
    insert into replay_facts as f (user_id, day, facts_hash, shape_id, place, client_id, address, pick_days, calls)
    select user_id, day, hashtextextended((shape_id, place, client_id, address, pick_days)::text, 0),
      shape_id, place, client_id, address, pick_days, count(*)
    from shapes, json_to_recordset(rows) as r (user_id text, day int, place text, client_id text, address inet, pick_days int)
    group by 1, 2, 3, 4, 5, 6, 7, 8 order by 1, 2, 3
    on conflict (user_id, day, facts_hash) do update set calls = f.calls + excluded.calls
  )`;

/** The first UTC day whose calls a preview covers, so that it covers today and the 29 days before. */
export const firstReplayDay = (now: Date): number => dayOf(now) - REPLAY_DAYS + 1;

export async function expireReplayFacts(core: { db: Db; now(): Date }): Promise<void> {
  await core.db.delete(replayFacts).where(lt(replayFacts.day, firstReplayDay(core.now())));
  await core.db.execute(sql`delete from replay_shapes where id not in (select distinct shape_id from replay_facts)`);
}
