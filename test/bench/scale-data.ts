import { parseArgs } from "node:util";
import { type Db, openDatabase, rowsOf, sql } from "@picket/db";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { rollUpAudit } from "@picket/server/records/audit/roll-up.ts";
import { plainFacts } from "@picket/server/rules/decision/plain-file.ts";
import { callKinds, FAMILY, GIVEN, orgUnitTree, PRESETS, policyFile, SOURCES, TYPES, UNITS } from "./scale/company.ts";
import { draw, fileId, json, list, PLACE, share, userId } from "./scale/expressions.ts";

// A large Workspace for benchmarks, made in SQL. Nobody in it can call Drive: its tokens are placeholders.
//   node test/bench/scale-data.ts DATABASE_URL [--scale 0.1]

export const FULL_SIZE = { users: 100_000, orgUnits: 5000, groups: 10_000, picks: 1_000_000, calls: 5_000_000 };

/** Agents page through a file or repeat a search, so calls come in runs that share their facts. */
const CALLS_PER_RUN = 4;

/** Files that are in many calls. Every other file is in a few dozen, so that each kind tempts the planner differently. */
export const KNOWN_FILES = {
  "read in 1 call in 1,000": "popular",
  "read in 1 call in 100": "handbook",
  "listed in 1 call in 100": "listed",
  "listed often, but only long ago": "retired",
  "never seen": "absent",
};

/** Loading first and indexing after takes a fraction of the time. */
async function withoutIndexes(db: Db, table: string, load: () => Promise<unknown>) {
  const indexes = await rowsOf<{ name: string; definition: string }>(
    db,
    sql`select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
      from pg_index where indrelid = ${table}::regclass and not indisunique`,
  );
  for (const { name } of indexes) await db.execute(sql.raw(`drop index ${name}`));
  await load();
  for (const { definition } of indexes) await db.execute(sql.raw(definition));
}

/** Fills an empty Postgres database, which takes the slow lane. All the calls fall within the 30 days that a preview replays. */
export async function seedScale(db: Db, { scale = 1, now = new Date(), progress = (_step: string) => {} } = {}) {
  const size = Object.fromEntries(
    Object.entries(FULL_SIZE).map(([name, full]) => [name, Math.max(20, Math.round(full * scale))]),
  ) as typeof FULL_SIZE;
  const units = orgUnitTree(size.orgUnits);
  const at = `'${now.toISOString()}'::timestamptz`;
  const runs = Math.ceil(size.calls / CALLS_PER_RUN);
  const fileKinds = TYPES.flatMap((mime_type, type) =>
    SOURCES.map((origin, source) => ({
      type,
      source,
      mime_type,
      facts: JSON.stringify(plainFacts(mime_type, origin, [])),
    })),
  );

  await db.transaction(async (tx) => {
    const run = (statement: string) => tx.execute(sql.raw(statement));
    progress("directory");
    await run(`set local work_mem = '256MB'; set local maintenance_work_mem = '512MB'; select setseed(0.42);
      update workspace set domains = '{example.com}', directory_synced_at = ${at};
      insert into org_units (id, parent_id, name, path, chain)
        select id, parent_id, name, path, chain from json_populate_recordset(null::org_units, ${json(units.slice(1))});
      insert into groups (id, email, name)
        select '0g' || lpad(n::text, 13, '0'), 'team-' || n || '@example.com', 'Team ' || n from generate_series(0, ${size.groups - 1}) n;
      create temp table people on commit drop as
        select n, ${userId("n")} as id, unit, org_unit_id, agent, given || '.' || family || n || '@example.com' as email,
          initcap(given || ' ' || family) as name, md5('agent' || n)::uuid as agent_id, md5('key' || n)::uuid as credential_id,
          case when agent < 2 then 'https://' || ${list(PRESETS)}[agent + 1] || '.example/client.json' when agent < 4 then md5('client' || n) end as client_id,
          '10.0.0.0'::inet + case when agent < 2 then n % 200 else 256 + n end as address
        from (
          select n, ${draw(units.length, 1.5)} as unit, ${share(0.45, 0.7, 0.82, 0.92)} as agent,
            ${list(GIVEN)}[1 + ${draw(GIVEN.length)}] as given, ${list(FAMILY)}[1 + ${draw(FAMILY.length)}] as family
          from generate_series(0, ${size.users - 1}) n) drawn
        join json_array_elements_text(${json(units.map(({ id }) => id))}) with ordinality as u (org_unit_id, place) on place = unit + 1;
      analyze people;
      insert into users (id, email, name, status, org_unit_id, group_ids, last_sign_in_at)
        select id, email, name, case when n % 97 = 96 then 'suspended' else 'active' end, org_unit_id,
          array(select distinct '0g' || lpad(${draw(size.groups, 3)}::text, 13, '0') from generate_series(0, 2 + n % 9)),
          ${at} - random() * interval '60 days'
        from people;
      insert into connections (user_id, created_at) select id, ${at} - interval '120 days' from people;
      insert into grants (user_id, access, refresh_token) select id, 'picked', 'placeholder' from people;
      insert into agents (id, user_id, name, client_id, presets, sees, created_at, last_used_at)
        select agent_id, id, initcap(${list(PRESETS)}[agent + 1]), client_id,
          case when client_id is null then '{}' else array[${list(PRESETS)}[agent + 1]] end, 'all',
          ${at} - interval '100 days', ${at} - random() * interval '9 days'
        from people;
      insert into credentials (hash, id, agent_id, expires_at)
        select 'placeholder' || n, credential_id, agent_id, ${at} + interval '60 days' from people where client_id is null`);

    progress("picks");
    await withoutIndexes(tx, "picks", () =>
      run(`insert into picks (user_id, file_id, name, mime_type, source, facts, picked_at)
        select id, ${fileId("pick")}, ${list(UNITS)}[1 + pick % ${UNITS.length}] || ' notes ' || pick, mime_type,
          (array['my-drive', 'shared-internal', 'shared-drive:' || place, 'domain:' || place])[source + 1],
          replace(facts, '@PLACE', coalesce(place, '')), ${at} - power(random(), 1.5) * interval '110 days'
        from (
          select id, pick, type, source, ${PLACE} as place from (
            select pick, ${draw(size.users, 1.6)} as n, ${draw(TYPES.length, 2)} as type, ${share(0.55, 0.8, 0.97)} as source
            from generate_series(1, ${size.picks}) pick) drawn
          join people using (n)) placed
        join json_to_recordset(${json(fileKinds)}) as kinds (type int, source int, mime_type text, facts text) using (type, source)`),
    );

    progress("replay facts");
    await run(`create temp table kinds on commit drop as
        select *, hashtextextended(shape, 0) as shape_id from json_to_recordset(${json(callKinds())})
          as k (agent int, state int, type int, source int, shape text, tool text, finds bool, about_file bool, outcome text, trace text);
      analyze kinds;
      create temp table runs on commit drop as
        select run, time, n, people.id as user_id, email, org_unit_id, agent_id, client_id, credential_id, address,
          shape_id, tool, finds, outcome, trace, source,
          case when about_file then ${PLACE} end as place, case when about_file then ${draw(90, 2)} end as pick_days
        from (
          select run, ${draw(size.users, 1.6)} as n, ${draw(TYPES.length, 2)} as type, ${share(0.62, 0.93, 0.99)} as source,
            ${share(0.5, 0.68, 0.82, 0.94, 0.98, 0.992)} as state,
            ${at} - interval '29 days' + (days + sin(days * 2 * pi()) / 8) * interval '1 day' - interval '1 minute' as time
          from generate_series(1, ${runs}) run, lateral (select 29 * run::float8 / ${runs} as days) elapsed) drawn
        join people using (n) join kinds using (agent, state, type, source);
      insert into replay_shapes (id, facts) select distinct shape_id, shape from kinds;
      insert into replay_facts (user_id, day, facts_hash, shape_id, place, client_id, address, pick_days, calls)
        select user_id, day, hashtextextended((shape_id, place, client_id, address, pick_days)::text, 0),
          shape_id, place, client_id, address, pick_days, count(*) * ${CALLS_PER_RUN}
        from (select *, floor(date_part('epoch', time) / 86400)::int as day from runs) dated
        group by day, user_id, shape_id, place, client_id, address, pick_days order by day;
      insert into demands (kind, value, user_id, refusals, last_at)
        select 'source', case source when 2 then 'shared-drive:' else 'domain:' end || place, user_id, count(*) * ${CALLS_PER_RUN}, max(time)
        from runs where outcome = 'source_not_approved' group by 2, 3`);

    progress("audit rows");
    const nearby = (step: string) => fileId(`1 + (run::bigint * 7919 + ${step}) % ${size.picks}`);
    // The known files are read by the busiest twentieth of the people, and their calls lie scattered over the log.
    await withoutIndexes(tx, "audit_events", () =>
      run(`insert into audit_events (time, event, outcome, user_id, user_email, org_unit_id, call_id, agent_id, agent,
          credential_id, address, tool, file_id, trace, result_count, result_bytes, duration_ms, policy_revision, file_level,
          named_ids, content_ids)
        select time + step * interval '2 seconds', 'call', outcome, user_id, email, org_unit_id, md5(run || '.' || step)::uuid,
          agent_id, coalesce(client_id, 'key'), credential_id, host(address), tool,
          case when finds then null when busy and luck < 0.096 then 'handbook' when busy and luck < 0.106 then 'popular' else ${nearby("0")} end,
          trace, case when outcome <> 'allowed' then 0 when finds then cardinality(found) else 1 end,
          case when outcome = 'allowed' then 300 + ${draw(30_000, 2)} else 0 end, 40 + ${draw(900, 4)}, 1,
          case when outcome = 'allowed' and not finds then 'content' else 'none' end,
          case when found is not null then found || case when busy and luck < 0.205 then '{listed}'::text[]
            when busy and luck > 0.5 and run < ${runs / 10} then '{retired}' end end,
          case when luck > 0.999 then array[${nearby("1")}] end
        from (
          select *, n < ${size.users / 20} as busy, generate_series(1, ${CALLS_PER_RUN}) as step, random() as luck from (
            select *, case when finds and outcome = 'allowed'
              then array(select ${nearby("k")} from generate_series(1, 1 + run % 24) as k) end as found
            from (select * from runs order by run) ordered offset 0) listed) calls`),
    );
  });

  progress("policy, counts and statistics");
  const core = { db, now: () => now };
  const source = policyFile(
    units.map(({ path }) => path),
    size.groups,
  );
  await applyPolicyFile(core, { source, author: "token:benchmark" });
  await db.execute(sql`vacuum analyze`);
  await rollUpAudit(core);
  await db.execute(sql`vacuum analyze audit_counts`);
  return size;
}

if (import.meta.main) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { scale: { type: "string", default: "1" } },
  });
  const [url] = positionals;
  if (!url || !(Number(values.scale) > 0)) throw new Error("Usage: scale-data.ts DATABASE_URL [--scale 0.1]");
  const database = await openDatabase(url);
  const progress = (step: string) => console.log(`${Math.round(process.uptime())} s  ${step}`);
  console.log(
    await database.workFor({ lane: "slow" }, () => seedScale(database.db, { scale: Number(values.scale), progress })),
  );
  await database.close();
}
