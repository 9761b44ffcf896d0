import { type Db, rowsOf, type SQL, sql, textArray } from "@picket/db";
import { firstReplayDay, type Particulars, withParticulars, withPlace } from "../audit/replay.ts";
import type { Facts, FileFacts } from "../decision/facts.ts";
import { DAY_MS } from "../flow/time.ts";
import type { Settings } from "../policy/settings.ts";
import type { Cohort } from "./cohorts.ts";
import { ANY_READER } from "./questions.ts";

/** Picks, agents or calls that no policy in question can tell apart: one set of facts stands for them all. */
export interface Combination {
  cohort: Cohort;
  facts: Facts;
  count: number;
  /** One of the people whom they belong to. */
  email: string;
}

export interface Combinations {
  picks(): Promise<Combination[]>;
  agents(): Promise<Combination[]>;
  calls(): Promise<Combination[]>;
}

type Rolled<Rest extends unknown[]> = [cohort: number, person: number, count: number, ...rest: Rest];

const numbers = (values: number[]): SQL => sql`${`{${values}}`}::text::int[]`;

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

  const emails = cohorts.flatMap((cohort) => cohort.emails);
  const people = sql`unnest(
    ${textArray(cohorts.flatMap(({ userIds }) => userIds))},
    ${numbers(cohorts.flatMap(({ userIds }, index) => userIds.map(() => index)))}
  ) with ordinality as people (user_id, cohort, person)`;

  /** `query` gives `cohort`, `person` and `count`, and the columns in `rest`. */
  async function rollUp<Rest extends unknown[]>(query: SQL, rest: string): Promise<Rolled<Rest>[]> {
    if (cohorts.length === 0) return [];
    return db.transaction(async (tx) => {
      await tx.execute(sql`set local work_mem = '128MB'`);
      const [row] = await rowsOf<{ rows: Rolled<Rest>[] | null }>(
        tx,
        sql`select json_agg(json_build_array(cohort, person, count, ${sql.raw(rest)})) as rows from (${query}) as rolled`,
      );
      return row?.rows ?? [];
    });
  }

  async function shapesOf<Shape>(ids: string[], factsOfId: SQL): Promise<Map<string, Shape>> {
    const rows = await rowsOf<{ id: string; facts: string | null }>(
      db,
      sql`select id::text, (${factsOfId}) as facts from unnest(${textArray([...new Set(ids)])}::bigint[]) as wanted (id)`,
    );
    return new Map(rows.flatMap(({ id, facts }) => (facts ? [[id, JSON.parse(facts)]] : [])));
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
        sql`select cohort, shape_id, ${place} as place, width_bucket(picked_at, ${textArray(starts)}::timestamptz[]) as within,
            min(person) as person, count(*) as count
          from ${people} join picks using (user_id) group by 1, 2, 3, 4`,
        "shape_id::text, place, within",
      );
      const ids = rows.map((row) => row[3]);
      const shapes = await shapesOf<FileFacts>(
        ids,
        sql`select facts from picks where shape_id = wanted.id order by user_id limit 1`,
      );
      return rows.flatMap((row) => {
        const [, , , shape, where, within] = row;
        const file = shapes.get(shape);
        const pick = { ageDays: lifetimes[lifetimes.length - 1 - within] ?? 0 };
        return file ? combination(row, { caller: ANY_READER, pick, drive: withPlace(file, where) }) : [];
      });
    },

    async agents() {
      const rows = await rollUp<[key: boolean, clientId: string | null, presets: string[], assignedOnly: boolean]>(
        sql`select cohort, client_id is null as key, ${client} as client_id, presets, sees <> 'all' as assigned_only,
            min(person) as person, count(*) as count
          from ${people} join agents using (user_id)
          where revoked_at is null and (client_id is not null or agents.id in (
            select agent_id from credentials where audience is null and expires_at > ${now.toISOString()}::timestamptz))
          group by 1, 2, 3, 4, 5`,
        "key, client_id, presets, assigned_only",
      );
      return rows.map((row) => {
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
        [string, Particulars["place"], Particulars["client_id"], Particulars["address"], number | null]
      >(
        sql`select cohort, shape_id, ${place} as place, ${client} as client_id, ${stretch} as stretch,
            width_bucket(pick_days, ${numbers(lifetimes)}) as outlived,
            ${address} as address, min(person) as person, sum(calls) as count
          from ${people} join replay_facts using (user_id)
          where day >= ${firstReplayDay(now)} group by 1, 2, 3, 4, 5, 6`,
        "shape_id::text, place, client_id, address, outlived",
      );
      const shapes = await shapesOf<Facts>(
        rows.map((row) => row[3]),
        sql`select facts from replay_shapes where id = wanted.id`,
      );
      return rows.flatMap((row) => {
        const [, , , shape, where, clientId, from, outlived] = row;
        const facts = shapes.get(shape);
        const particulars = {
          place: where,
          client_id: clientId,
          address: from,
          pick_days: lifetimes[(outlived ?? 0) - 1] ?? 0,
        };
        return facts ? combination(row, withParticulars(facts, particulars)) : [];
      });
    },
  };
}
