import { type SQL, sql, textArray } from "@picket/db";
import { eachInTurns } from "../../platform/each-in-turns.ts";
import { type Cohort, namesPlace, type Sides } from "./cohorts.ts";

/** Some cohorts' people as a table, with what each has of their own. */
export interface PeopleSql {
  /** In the order of the `person` column, which counts from 1. */
  userIds: string[];
  emails: string[];
  /**
   * `people`, with `user_id`, `cohort`, `person`, `lists`, and for `before` and `after` the days that a pick lasts, as
   * `days_before`, and the time at which the oldest live one was made, as `oldest_before`.
   */
  table: SQL;
  /** Whether the person's `sources` name a row's `place` today. */
  listed: SQL;
  /** Whether the change adds it there or takes it away. */
  moves: SQL;
}

/** As a subquery, or Postgres would parse the list again for every row. */
export const listOf = (type: "int" | "text", values: (string | number)[]): SQL =>
  sql`(select ${`{${JSON.stringify(values).slice(1, -1)}}`}::text::${sql.raw(type)}[])`;

/** A row's `place` is a drive's id or a domain. */
export const placesIn = (sources: string[]): string[] =>
  sources.filter(namesPlace).map((entry) => entry.slice(entry.indexOf(":") + 1));

/** With no values it is a constant, which costs nothing on a million rows. */
export const isAmong = (column: string, values: string[]): SQL =>
  values.length === 0 ? sql`false` : sql`coalesce(${sql.raw(column)} = any (${textArray(values)}), false)`;

/** Whether a row's place is in the set of its person's `lists`. Postgres hashes such a subquery whatever the join. */
function isIn(sets: Set<string>[]): SQL {
  const numbers = sets.flatMap((set, number) => Array<number>(set.size).fill(number));
  if (numbers.length === 0) return sql`false`;
  const places = listOf(
    "text",
    sets.flatMap((set) => [...set]),
  );
  return sql`(place is not null and (lists, place) in (select * from unnest(${listOf("int", numbers)}, ${places})))`;
}

export async function peopleSql(cohorts: Cohort[], now: Date): Promise<PeopleSql> {
  const pairs: Sides<string[]>[] = [];
  const numbers = new Map<string[], Map<string[], number>>();
  const [userIds, emails]: [string[], string[]] = [[], []];
  const columns: Record<"cohort" | "lists" | "before" | "after", number[]> = {
    cohort: [],
    lists: [],
    before: [],
    after: [],
  };
  for (const [cohort, { members }] of cohorts.entries())
    for (const { crowd, sources, pickDays } of members) {
      const byAfter = numbers.get(sources.before) ?? new Map<string[], number>();
      const lists = byAfter.get(sources.after) ?? pairs.push(sources) - 1;
      numbers.set(sources.before, byAfter.set(sources.after, lists));
      for (const email of crowd.emails) emails.push(email);
      for (const id of crowd.userIds) {
        userIds.push(id);
        columns.cohort.push(cohort);
        columns.lists.push(lists);
        columns.before.push(pickDays.before);
        columns.after.push(pickDays.after);
      }
    }

  // Most OUs inherit most of their list, so what most lists have is sent once, and each list as its difference from that.
  const counts = new Map<string, number>();
  await eachInTurns(pairs, ({ before }) => {
    for (const place of placesIn(before)) counts.set(place, (counts.get(place) ?? 0) + 1);
  });
  const usual = new Set(counts.keys().filter((place) => (counts.get(place) ?? 0) > pairs.length / 2));
  const [unusual, moving]: [Set<string>[], Set<string>[]] = [[], []];
  await eachInTurns(pairs, ({ before, after }) => {
    const places = new Set(placesIn(before));
    unusual.push(places.symmetricDifference(usual));
    moving.push(before === after ? new Set() : places.symmetricDifference(new Set(placesIn(after))));
  });

  const daysAgo = (days: SQL): SQL =>
    sql`(select ${now.toISOString()}::text::timestamptz) - make_interval(hours => 24 * ${days})`;
  // The grouping changes no row. It tells the planner that each user comes once, so that it hashes this side.
  const table = sql`(
    select user_id, min(cohort) as cohort, min(person)::int as person, min(lists) as lists,
      min(days_before) as days_before, min(days_after) as days_after,
      ${daysAgo(sql`min(days_before)`)} as oldest_before, ${daysAgo(sql`min(days_after)`)} as oldest_after
    from unnest(${listOf("text", userIds)}, ${listOf("int", columns.cohort)}, ${listOf("int", columns.lists)},
      ${listOf("int", columns.before)}, ${listOf("int", columns.after)}
    ) with ordinality as listed (user_id, cohort, lists, days_before, days_after, person) group by user_id
  ) as people`;
  const listed = sql`(${isAmong("place", [...usual])} <> ${isIn(unusual)})`;
  return { userIds, emails, table, listed, moves: isIn(moving) };
}
