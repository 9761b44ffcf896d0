import { type Db, rowsOf, type SQL, sql, textArray } from "@picket/db";
import { firstReplayDay, withPlace, withVaryingFacts } from "../../records/audit/replay.ts";
import { aggregate } from "../../records/people/aggregate.ts";
import type { AgentFacts, Facts, FileFacts } from "../../rules/decision/facts.ts";
import { ANY_READER } from "../../rules/decision/questions.ts";
import { sourceEntry } from "../../rules/decision/source.ts";
import { grantedBy, type OwnList, removedBy, without } from "../../rules/policy/lists.ts";
import { rulesOf } from "../../rules/policy/policy.ts";
import { applyRules, ceilingsOn } from "../../rules/policy/resolve.ts";
import { type Access, AGENT_PRESETS, type Rule, type SettingKey, type Settings } from "../../rules/policy/settings.ts";
import type { Cohort, Comparison, Sides } from "./cohorts.ts";
import { isAmong, listOf, type PeopleSql, placesIn } from "./people-sql.ts";

/** Picks, agents or calls that no policy in question can tell apart: one set of facts and settings stands for them all. */
export interface Combination extends Sides<Settings> {
  changed: SettingKey[];
  grants: Access[];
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

/** `own` holds a bit for each of `OWN`: what the person's own lists and days make of the row. */
type Rolled<Rest extends unknown[]> = [cohort: number, person: number, count: number, own: number, ...rest: Rest];

const OWN = { listed: 1, moves: 2, expiredBefore: 4, expiredAfter: 8 };

/** For more people than this, reading whole tables is quicker. */
const MOST_BY_INDEX = 10_000;

/** Of IPv4, of IPv6, and of what follows the IPv6 addresses that stand for IPv4 ones. */
const FIRST_ADDRESSES = ["0.0.0.0", "::", "::1:0:0:0"];

/** Those, and each address at which a range begins or has just ended. Each is in the same ranges as all up to the next. */
const edgesOf = (ranges: string[]): SQL => sql`array(
  select distinct edge from unnest(${textArray(ranges)}::inet[]) as range, host(broadcast(range)) as last,
    lateral (values (host(network(range))::inet), (case last
      when '255.255.255.255' then '::'::inet
      when 'ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff' then null
      else last::inet + 1 end)) as edges (edge)
  where edge is not null union select unnest(${textArray(FIRST_ADDRESSES)}::inet[]) order by 1)`;

/** A cohort's settings, with the drive or domain of these facts listed or not, and the pick expired or not. */
function withOwn(settings: Settings, { drive }: Facts, listed: boolean, expired: boolean): Settings {
  const source = listed && typeof drive === "object" ? drive.source : null;
  const entry = source && sourceEntry(source.kind === "shared" ? { ...source, internal: false } : source);
  const sources = entry ? [...settings.sources, entry] : settings.sources;
  return { ...settings, sources, pickDays: expired ? 0 : Number.POSITIVE_INFINITY };
}

/** Rolls up in the database. A drive, domain, client, address or age counts only as far as some setting mentions it. */
export function combinationsOf(db: Db, cohorts: Cohort[], people: PeopleSql, comparison: Comparison): Combinations {
  const { now, domains } = comparison.occasion;
  const ceilings = [comparison.before, comparison.after].flatMap(rulesOf).filter(({ kind }) => kind === "agentCeiling");
  const ceilingRules = ceilings.map(({ rule }) => rule);
  const allRules: Rule[] = [...cohorts.flatMap(({ before, after }) => [before, after]), ...ceilingRules];
  const entries = (rules: Rule[], key: "sources" | "agents" | "networks"): string[] => {
    const lists = [...new Set<OwnList>(rules.map((rule) => rule[key]))].filter((list) => list !== "any");
    return [...new Set(lists.flatMap((list) => [...grantedBy(list), ...removedBy(list)]))];
  };
  const lifetimes = (rules: Rule[], key: "pickDays" | "keyDays"): number[] =>
    [...new Set(rules.flatMap((rule) => rule[key] ?? []))].sort((a, b) => a - b);
  const clients = without([...entries(allRules, "agents"), ...ceilings.map(({ id }) => id)], AGENT_PRESETS);
  const client = sql`case when ${isAmong("client_id", clients)} then client_id end`;
  // An agent's ceiling is applied later, and needs the place to compare it with its own list and the Workspace's domains.
  const capped = placesIn(entries(ceilingRules, "sources"));
  const isCapped = isAmong("place", ceilingRules.some(({ sources }) => sources) ? [...capped, ...domains] : []);
  const place = sql`case when ${people.moves} or ${isCapped} then place end`;
  /** `expired` is a comparison with a column of the person's, whose name still lacks its side. */
  const own = (expired: string): SQL => sql`${people.listed}::int + 2 * ${people.moves}::int
    + coalesce(4 * (${sql.raw(`${expired}_before`)})::int + 8 * (${sql.raw(`${expired}_after`)})::int, 0)`;
  const at = sql`(select ${now.toISOString()}::text::timestamptz)`;

  /** `query` gives `cohort`, `person`, `count` and `own`, and the columns in `rest`. */
  async function rollUp<Rest extends unknown[]>(query: SQL, rest: string): Promise<Rolled<Rest>[]> {
    const [row] = await aggregate<{ rows: Rolled<Rest>[] | null }>(
      db,
      sql`select json_agg(json_build_array(cohort, person, count, own, ${sql.raw(rest)})) as rows from (${query}) as rolled`,
      people.emails.length > MOST_BY_INDEX ? "scan" : "index",
    );
    return row?.rows ?? [];
  }

  /** The facts of each row's shape. `lookUp` is given the shape's id, and the id of a user who has it. */
  async function shapesOf<Shape>(rows: Rolled<[string, ...unknown[]]>[], lookUp: SQL): Promise<Map<string, Shape>> {
    const owners = new Map<string, string>();
    for (const [, person, , , shape] of rows) owners.set(shape, people.userIds[person - 1] as string);
    const found = await rowsOf<{ id: string; facts: string | null }>(
      db,
      sql`select id, (${lookUp}) as facts from unnest(${textArray(owners.keys())}, ${textArray(owners.values())}) as wanted (id, owner)`,
    );
    return new Map(found.flatMap(({ id, facts }) => (facts ? [[id, JSON.parse(facts)]] : [])));
  }

  function combination([index, person, count, bits]: Rolled<unknown[]>, facts: Facts): Combination {
    const cohort = cohorts[index] as Cohort;
    const has = (bit: number): boolean => (bits & bit) !== 0;
    const before = withOwn(cohort.before, facts, has(OWN.listed), has(OWN.expiredBefore));
    const after = withOwn(cohort.after, facts, has(OWN.listed) !== has(OWN.moves), has(OWN.expiredAfter));
    const result = {
      before,
      after,
      changed: cohort.changed,
      grants: cohort.grants,
      facts,
      count,
      email: people.emails[person - 1] as string,
    };
    for (const side of ["before", "after"] as const) {
      const rules = ceilingsOn(comparison[side], facts.caller.agent);
      if (rules.length === 0) continue;
      result[side] = applyRules(result[side], rules, domains);
      result.changed = [...result.changed, ...rules.flatMap(({ id }) => comparison.ceilingChanges.get(id) ?? [])];
    }
    return result;
  }

  return {
    async picks() {
      const rows = await rollUp<[shape: string, place: string | null]>(
        sql`select cohort, shape_id, ${place} as place, ${own("picked_at <= oldest")} as own,
            min(person) as person, count(*) as count
          from ${people.table} join picks using (user_id) group by 1, 2, 3, 4`,
        "shape_id::text, place",
      );
      const shapes = await shapesOf<FileFacts>(
        rows,
        sql`select facts from picks where user_id = owner and shape_id = wanted.id::bigint limit 1`,
      );
      return rows.values().flatMap((row) => {
        const [, , , , shape, where] = row;
        const file = shapes.get(shape);
        return file
          ? [combination(row, { caller: ANY_READER, pick: { ageDays: 0 }, drive: withPlace(file, where) })]
          : [];
      });
    },

    async agents() {
      const keyDays = lifetimes(allRules, "keyDays");
      const rows = await rollUp<
        [outlived: number | null, clientId: string | null, presets: string[], assignedOnly: boolean]
      >(
        sql`select cohort, ${client} as client_id, presets, sees <> 'all' as assigned_only,
            case when client_id is null then
              width_bucket(floor(date_part('epoch', ${at} - created_at) / 86400)::int, ${listOf("int", keyDays)}) end as outlived,
            0 as own, min(person) as person, count(*) as count
          from ${people.table} join agents using (user_id)
          where revoked_at is null and (client_id is not null or exists (
            select from credentials where agent_id = agents.id and expires_at > ${at}))
          group by 1, 2, 3, 4, 5`,
        "outlived, client_id, presets, assigned_only",
      );
      return rows.values().map((row) => {
        const [, , , , outlived, clientId, presets, assignedOnly] = row;
        const key = { kind: "key" as const, ageDays: keyDays[(outlived ?? 0) - 1] ?? 0 };
        const agent: AgentFacts = outlived === null ? { kind: "oauth", clientId: clientId ?? "", presets } : key;
        const caller = { ...ANY_READER, operation: "list" as const, agent, assignedOnly };
        return combination(row, { caller, pick: "exempt", drive: "reachable" });
      });
    },

    async calls() {
      const [ranges, pickDays] = [entries(allRules, "networks"), lifetimes(ceilingRules, "pickDays")];
      const stretch = ranges.length > 0 ? sql`width_bucket(address, ${edgesOf(ranges)})` : sql`null::int`;
      const outlived = pickDays.length > 0 ? sql`width_bucket(pick_days, ${listOf("int", pickDays)})` : sql`0`;
      const rows = await rollUp<
        [shape: string, place: string | null, clientId: string | null, address: string | null, outlived: number | null]
      >(
        sql`select *, host((${edgesOf(ranges)})[stretch]) as address from (
            select cohort, shape_id, ${place} as place, ${client} as client_id, ${stretch} as stretch,
              ${outlived} as outlived, ${own("pick_days >= days")} as own, min(person) as person, sum(calls) as count
            from ${people.table} join replay_facts using (user_id)
            where day >= ${firstReplayDay(now)} group by 1, 2, 3, 4, 5, 6, 7) as stretches`,
        "shape_id::text, place, client_id, address, outlived",
      );
      const shapes = await shapesOf<Facts>(rows, sql`select facts from replay_shapes where id = wanted.id::bigint`);
      return rows.values().flatMap((row) => {
        const [, , , , shape, where, clientId, from, lifetime] = row;
        const facts = shapes.get(shape);
        const varying = {
          place: where,
          client_id: clientId,
          address: from,
          pick_days: pickDays[(lifetime ?? 0) - 1] ?? 0,
        };
        return facts ? [combination(row, withVaryingFacts(facts, varying))] : [];
      });
    },
  };
}
