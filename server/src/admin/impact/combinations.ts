import { type Db, rowsOf, type SQL, sql, textArray } from "@picket/db";
import { DAY_MS } from "../../platform/time.ts";
import { firstReplayDay, type VaryingFacts, withPlace, withVaryingFacts } from "../../records/audit/replay.ts";
import { aggregate } from "../../records/people/aggregate.ts";
import type { Facts, FileFacts } from "../../rules/decision/facts.ts";
import { ANY_READER } from "../../rules/decision/questions.ts";
import type { Settings } from "../../rules/policy/settings.ts";
import type { Cohort } from "./cohorts.ts";

/** Picks, agents or calls that no policy in question can tell apart: one set of facts stands for them all. */
export interface Combination {
  cohort: Cohort;
  facts: Facts;
  count: number;
  /** One of the people whom they belong to. */
  email: string;
}

/** Each is made as it is read, so that the work can be done in turns. */
export interface Combinations {
  picks(): Promise<Iterable<Combination>>;
  agents(): Promise<Iterable<Combination>>;
  calls(): Promise<Iterable<Combination>>;
}

type Rolled<Rest extends unknown[]> = [cohort: number, person: number, count: number, ...rest: Rest];

/** For more people than this, reading whole tables is quicker. */
const MOST_BY_INDEX = 10_000;

/** As a subquery, or Postgres would parse the list again for every row. */
const listOf = (type: string, values: (string | number)[]): SQL =>
  sql`(select ${`{${values}}`}::text::${sql.raw(type)}[])`;

/** Each address at which a range begins, or has just ended. Two addresses between the same two are in the same ranges. */
const edgesOf = (ranges: string[]): SQL => sql`array(
  select distinct edge from unnest(${textArray(ranges)}::inet[]) as range, host(broadcast(range)) as last,
    lateral (values (host(network(range))::inet), (case last
      when '255.255.255.255' then '::'::inet
      when 'ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff' then null
      else last::inet + 1 end)) as edges (edge)
  where edge is not null order by 1)`;

/** Rolls up in the database. A drive, domain, client, address or age counts only as far as some setting mentions it. */
export function combinationsOf(db: Db, cohorts: Cohort[], now: Date): Combinations {
  const mentioned = <Entry>(entries: (settings: Settings) => "any" | Entry[]): Entry[] => {
    const lists = new Set(cohorts.flatMap(({ before, after }) => [entries(before), entries(after)]));
    return [...new Set([...lists].flatMap((list) => (list === "any" ? [] : list)))];
  };
  const ifAmong = (column: string, values: string[]): SQL =>
    sql`case when ${sql.raw(column)} = any (${textArray(values)}) then ${sql.raw(column)} end`;
  const place = ifAmong(
    "place",
    mentioned(({ sources }) => sources).flatMap((entry) => entry.split(":")[1] ?? []),
  );
  const client = ifAmong(
    "client_id",
    mentioned(({ agents }) => agents),
  );
  const ranges = mentioned(({ networks }) => networks);
  const lifetimes = mentioned(({ pickDays }) => [pickDays]).sort((a, b) => a - b);

  const userIds = cohorts.flatMap((cohort) => cohort.userIds);
  const emails = cohorts.flatMap((cohort) => cohort.emails);
  // The grouping changes no row. It tells the planner that each user comes once, so that it hashes this side.
  const people = sql`(
    select user_id, min(cohort) as cohort, min(person)::int as person from unnest(
      ${textArray(userIds)},
      ${listOf(
        "int",
        cohorts.flatMap((cohort, index) => cohort.userIds.map(() => index)),
      )}
    ) with ordinality as listed (user_id, cohort, person) group by user_id
  ) as people`;

  /** `query` gives `cohort`, `person` and `count`, and the columns in `rest`. */
  async function rollUp<Rest extends unknown[]>(query: SQL, rest: string): Promise<Rolled<Rest>[]> {
    const [row] = await aggregate<{ rows: Rolled<Rest>[] | null }>(
      db,
      sql`select json_agg(json_build_array(cohort, person, count, ${sql.raw(rest)})) as rows from (${query}) as rolled`,
      emails.length > MOST_BY_INDEX ? "scan" : "index",
    );
    return row?.rows ?? [];
  }

  /** The facts of each row's shape. `lookUp` is given the shape's id, and the id of a user who has it. */
  async function shapesOf<Shape>(rows: Rolled<[string, ...unknown[]]>[], lookUp: SQL): Promise<Map<string, Shape>> {
    const owners = new Map(rows.map(([, person, , shape]) => [shape, userIds[person - 1] as string]));
    const found = await rowsOf<{ id: string; facts: string | null }>(
      db,
      sql`select id, (${lookUp}) as facts from unnest(${textArray(owners.keys())}, ${textArray(owners.values())}) as wanted (id, owner)`,
    );
    return new Map(found.flatMap(({ id, facts }) => (facts ? [[id, JSON.parse(facts)]] : [])));
  }

  const combination = ([index, person, count]: Rolled<unknown[]>, facts: Facts): Combination => ({
    cohort: cohorts[index] as Cohort,
    facts,
    count,
    email: emails[person - 1] as string,
  });

  return {
    async picks() {
      // A pick is as old as a lifetime once it was made at or before that lifetime's start, hence the millisecond.
      const starts = lifetimes.map((days) => new Date(now.getTime() - days * DAY_MS + 1).toISOString()).reverse();
      const rows = await rollUp<[shape: string, place: string | null, within: number]>(
        sql`select cohort, shape_id, ${place} as place, width_bucket(picked_at, ${listOf("timestamptz", starts)}) as within,
            min(person) as person, count(*) as count
          from ${people} join picks using (user_id) group by 1, 2, 3, 4`,
        "shape_id::text, place, within",
      );
      const shapes = await shapesOf<FileFacts>(
        rows,
        sql`select facts from picks where user_id = owner and shape_id = wanted.id::bigint limit 1`,
      );
      return rows.values().flatMap((row) => {
        const [, , , shape, where, within] = row;
        const file = shapes.get(shape);
        const pick = { ageDays: lifetimes[lifetimes.length - 1 - within] ?? 0 };
        return file ? [combination(row, { caller: ANY_READER, pick, drive: withPlace(file, where) })] : [];
      });
    },

    async agents() {
      const rows = await rollUp<[key: boolean, clientId: string | null, presets: string[], assignedOnly: boolean]>(
        sql`select cohort, client_id is null as key, ${client} as client_id, presets, sees <> 'all' as assigned_only,
            min(person) as person, count(*) as count
          from ${people} join agents using (user_id)
          where revoked_at is null and (client_id is not null or exists (
            select from credentials where agent_id = agents.id and expires_at > (select ${now.toISOString()}::text::timestamptz)))
          group by 1, 2, 3, 4, 5`,
        "key, client_id, presets, assigned_only",
      );
      return rows.values().map((row) => {
        const [, , , key, clientId, presets, assignedOnly] = row;
        const agent = key ? { kind: "key" as const } : { kind: "oauth" as const, clientId: clientId ?? "", presets };
        const caller = { ...ANY_READER, operation: "list" as const, agent, assignedOnly };
        return combination(row, { caller, pick: "exempt", drive: "reachable" });
      });
    },

    async calls() {
      const [stretch, address] =
        ranges.length > 0
          ? [sql`width_bucket(address, ${edgesOf(ranges)})`, sql`host(min(address))`]
          : [sql`0`, sql`null`];
      const rows = await rollUp<
        [string, VaryingFacts["place"], VaryingFacts["client_id"], VaryingFacts["address"], number | null]
      >(
        sql`select cohort, shape_id, ${place} as place, ${client} as client_id, ${stretch} as stretch,
            width_bucket(pick_days, ${listOf("int", lifetimes)}) as outlived,
            ${address} as address, min(person) as person, sum(calls) as count
          from ${people} join replay_facts using (user_id)
          where day >= ${firstReplayDay(now)} group by 1, 2, 3, 4, 5, 6`,
        "shape_id::text, place, client_id, address, outlived",
      );
      const shapes = await shapesOf<Facts>(rows, sql`select facts from replay_shapes where id = wanted.id::bigint`);
      return rows.values().flatMap((row) => {
        const [, , , shape, where, clientId, from, outlived] = row;
        const facts = shapes.get(shape);
        const varying = {
          place: where,
          client_id: clientId,
          address: from,
          pick_days: lifetimes[(outlived ?? 0) - 1] ?? 0,
        };
        return facts ? [combination(row, withVaryingFacts(facts, varying))] : [];
      });
    },
  };
}
