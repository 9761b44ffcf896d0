import { parseArgs } from "node:util";
import { type Db, openDatabase, rowsOf, sql } from "@picket/db";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { shapeOf } from "@picket/server/records/audit/replay.ts";
import { rollUpAudit } from "@picket/server/records/audit/roll-up.ts";
import { decide } from "@picket/server/rules/decision/decide.ts";
import { OPERATIONS } from "@picket/server/rules/decision/operations.ts";
import { plainFacts } from "@picket/server/rules/decision/plain-file.ts";
import { ANY_READER } from "@picket/server/rules/decision/questions.ts";
import { traceOf } from "@picket/server/rules/decision/trace.ts";
import { DEFAULT_SETTINGS } from "@picket/server/rules/policy/settings.ts";

// A large Workspace for benchmarks, made in SQL. Nobody in it can call Drive: its tokens are placeholders.
//   node test/bench/scale-data.ts DATABASE_URL [--scale 0.1]

export const FULL_SIZE = { users: 100_000, orgUnits: 5000, groups: 10_000, picks: 1_000_000, calls: 5_000_000 };

/** Agents page through a file or repeat a search, so calls come in runs that share their facts. */
const CALLS_PER_RUN = 4;
const DRIVES = 2000;

/** Files that are in many calls. Every other file is in a few dozen, so that each kind tempts the planner differently. */
export const KNOWN_FILES = {
  "read in 1 call in 1,000": "popular",
  "read in 1 call in 100": "handbook",
  "listed in 1 call in 100": "listed",
  "listed often, but only long ago": "retired",
  "never seen": "absent",
};

const words = (text: string) => text.split(" ");
const GIVEN = words("ana bo cy dara eli fatima gus hana ivo jun kofi lena mei nils omar priya quinn rosa sam tariq");
const FAMILY = words("adams brandt costa diaz eze fischer gupta haddad ito jones kim lopez mensah novak okafor park");
const UNITS = words("Sales Finance Legal Research Support Design Security Marketing People Platform Retail Logistics");
const TYPES = [
  ...["document", "spreadsheet"].map((kind) => `application/vnd.google-apps.${kind}`),
  "application/pdf",
  "application/vnd.google-apps.presentation",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ...words("text/plain text/csv image/png application/vnd.google-apps.folder"),
];
const PRESETS = words("claude chatgpt cursor vscode key");
const SOURCES = [
  { kind: "my-drive" },
  { kind: "shared", domain: "@PLACE", internal: true },
  { kind: "shared-drive", id: "@PLACE" },
  { kind: "shared", domain: "@PLACE", internal: false },
] as const;
const STATES = words("read search list get not_picked irm trashed");

const list = (entries: string[]) => `(array['${entries.join("','")}'])`;
/** A whole number below `size`; a greater `skew` favours the first ones more. */
const draw = (size: number, skew = 1) => `floor(power(random(), ${skew}) * ${size})::int`;
/** An index, by the shares at which each next one begins. */
const share = (...starts: number[]) => `width_bucket(random(), '{${starts}}'::float8[])`;
const json = (value: unknown) => `$json$${JSON.stringify(value)}$json$::json`;
const userId = (n: string) => `'1' || lpad((${n}::bigint * 7919 % 1000003)::text, 20, '0')`;
const driveId = (n: number) => `0A${String(n).padStart(17, "0")}`;
const fileId = (n: string) => `'1' || md5('file' || (${n}))`;
/** People use a few drives near their OU's, and a few partners. */
const PLACE = `case source when 1 then 'example.com' when 2 then '0A' || lpad(((unit + ${draw(4, 2)}) % ${DRIVES})::text, 17, '0')
  when 3 then 'partner' || ${draw(300, 3)} || '.example' end`;

function orgUnitTree(count: number) {
  const units = [{ id: "root", parent_id: "", name: "/", path: "", chain: ["root"] }];
  for (let n = 1; n < count; n++) {
    const parent = units[n <= UNITS.length ? 0 : Math.ceil((n - UNITS.length) / 7)] as (typeof units)[number];
    const id = `03ph8a2z${n.toString(36).padStart(7, "0")}`;
    const name = n <= UNITS.length ? `${UNITS[n - 1]}` : `${UNITS[n % UNITS.length]} ${n}`;
    units.push({ id, parent_id: parent.id, name, path: `${parent.path}/${name}`, chain: [...parent.chain, id] });
  }
  return units;
}

/** A rule on one OU in sixteen, and on forty groups from the nearly universal to the tiny. */
function policyFile(paths: string[], groups: number) {
  const rules = (n: number) => [
    {
      sources: [
        "my-drive",
        "shared-internal",
        ...[0, 1, 2].map((step) => `shared-drive:${driveId((n + step) % DRIVES)}`),
      ],
    },
    { download: "ask", pickDays: 30 },
    { sources: ["my-drive", `shared-drive:${driveId(n % DRIVES)}`, `domain:partner${n % 20}.example`] },
    { service: "off" },
    { blockedTypes: ["image/*"], agents: ["claude", "vscode"] },
  ];
  const groupRules = [
    { service: "on" },
    { download: "allow" },
    { create: "ask" },
    { filesPerDay: 5000 },
    { permissions: "allow" },
  ];
  const ruled = paths.flatMap((path, n) => (n % 16 === 5 ? [[path, rules(n)[((n - 5) / 16) % 5]]] : []));
  const numbers = new Set(
    Array.from({ length: 40 }, (_, n) => Math.floor((n / 40) ** 4 * groups) + n).filter((n) => n < groups),
  );
  return {
    version: 1,
    orgUnits: { "/": { service: "on", apiKeys: "on" }, ...Object.fromEntries(ruled) },
    groups: [...numbers].map((n, index) => ({ group: `team-${n}@example.com`, settings: groupRules[index % 5] })),
  };
}

/** Every kind of call. Its audit row says what the root's rule makes of it, whatever its user's own policy is. */
function callKinds() {
  const settings = { ...DEFAULT_SETTINGS, service: "on" as const, apiKeys: "on" as const };
  return PRESETS.flatMap((preset, agent) =>
    STATES.flatMap((name, state) =>
      TYPES.flatMap((mimeType, type) =>
        SOURCES.map((origin, source) => {
          const operation = name in OPERATIONS ? (name as keyof typeof OPERATIONS) : "read";
          const who =
            preset === "key" ? { kind: "key" as const } : { kind: "oauth" as const, clientId: "", presets: [preset] };
          const caller = { ...ANY_READER, operation, toolAccess: "picked" as const, agent: who, address: null };
          const file = { ...plainFacts(mimeType, origin, []), restricted: name === "irm", trashed: name === "trashed" };
          const finds = OPERATIONS[operation].effect === "find";
          const aboutFile = !finds && name !== "not_picked";
          const facts = aboutFile
            ? { caller, pick: { ageDays: 0 }, drive: file }
            : finds
              ? { caller, pick: "exempt" as const, drive: "reachable" as const }
              : { caller, pick: "none" as const };
          const shape = shapeOf(facts);
          const tool = OPERATIONS[operation].names.picked;
          const verdict = decide(settings, facts);
          return {
            agent,
            state,
            type,
            source,
            shape,
            tool,
            finds,
            about_file: aboutFile,
            outcome: verdict.outcome,
            trace: traceOf(verdict),
          };
        }),
      ),
    ),
  );
}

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
