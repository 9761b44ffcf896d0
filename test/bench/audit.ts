import { parseArgs } from "node:util";
import { rowsOf, sql } from "@picket/db";
import { controlClient } from "../support/control.ts";
import { KNOWN_FILES } from "./scale-data.ts";
import { openScaleServer } from "./scale-server.ts";

// First pages and the export, over HTTP, on a Workspace of 100,000 people with 5,000,000 audit rows.
//   node test/bench/audit.ts [DATABASE_URL] [--only pages,filters,export] [--export-rows N]
// Without the URL of a database that scale-data.ts has filled, it first makes one.

const TARGET_MS = 100;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, "export-rows": { type: "string", default: "Infinity" } },
});
const wanted = (part: string) => !values.only || values.only.split(",").includes(part);

await using server = await openScaleServer(positionals[0]);
const { services, adminHeaders } = server;
const first = async (query: string) => (await rowsOf(services.db, sql.raw(query)))[0];

const subtreeOf = (units: number) =>
  first(
    `select top as id, count(*)::int as units from org_units, unnest(chain) as top group by 1 order by abs(count(*) - ${units}), 1 limit 1`,
  );
const subtrees = await Promise.all([1000, 50, 1].map(subtreeOf));
const superAdmin = await adminHeaders();
const admins = [["super admin", controlClient(services.config, superAdmin)]];
for (const { id, units } of subtrees)
  admins.push([`admin of ${units} OUs`, controlClient(services.config, await adminHeaders(id))]);

/** In milliseconds: the first run if that is well within the target, and otherwise the median of three. */
async function time(run: () => Promise<unknown>) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    await run().catch((error) => (error.data?.code === "NOT_FOUND" ? null : Promise.reject(error)));
    times.push(performance.now() - start);
    if (times[0] < TARGET_MS / 2) return Math.round(times[0]);
  }
  return Math.round(times.sort((a, b) => a - b)[1]);
}

const busy = await first("select user_id as id, count(*) from picks group by 1 order by 2 desc limit 1");
const row = await first(
  "select * from audit_events where length(file_id) = 33 and agent <> 'key' order by time limit 1",
);
const rareClient = await first("select client_id from agents where length(client_id) = 32 limit 1");
const day = (ago: number) => new Date(Date.now() - ago * 86_400_000).toISOString();

if (wanted("pages")) {
  const pages = {
    people: (api) => api.people.search.query(),
    "people, a common name": (api) => api.people.search.query({ search: "tariq" }),
    "people, one address": (api) => api.people.search.query({ search: row.user_email }),
    "people, no match": (api) => api.people.search.query({ search: "nobody here" }),
    "people of an OU": (api) => api.people.search.query({ orgUnitId: subtrees[1].id }),
    "the busiest person's picks": (api) => api.people.picks.query({ userId: busy.id }),
    audit: (api) => api.audit.list.query(),
    "overview, 24 hours*": (api) => api.overview.activity.query({ range: "24h" }),
    "overview, 30 days*": (api) => api.overview.activity.query({ range: "30d" }),
    "every OU*": (api) => api.directory.orgUnits.query(),
    "sources*": (api) => api.sources.list.query(),
  };
  const table = {};
  for (const [name, run] of Object.entries(pages)) {
    table[name] = {};
    for (const [who, api] of admins) table[name][who] = await time(() => run(api));
  }
  console.log(`First pages in ms. Target: under ${TARGET_MS}, or a usable page within 1 s for those marked *.`);
  console.table(table);
}

if (wanted("filters")) {
  // Common, rare and absent values, because each tempts the planner into a different mistake.
  const choices = Object.entries({
    from: [day(3)],
    to: [day(20)],
    event: ["call", "sign_in"],
    outcome: ["allowed", "refused", "failed", "trashed", "source_not_approved", "cse"],
    user: [busy.id, row.user_email],
    orgUnit: subtrees.map(({ id }) => id),
    orgUnitOnly: ["root"],
    agent: ["key", "claude", "cursor", "local", rareClient.client_id, "absent"],
    agentId: [row.agent_id],
    tool: ["drive_read_picked_file", "drive_search_picked_files", "drive_copy_file"],
    file: [row.file_id, ...Object.values(KNOWN_FILES)],
    actor: ["token:benchmark"],
  }).flatMap(([name, options]) => options.map((value) => ({ [name]: value })));
  const pairs = choices.flatMap((a, index) => choices.slice(0, index).map((b) => ({ ...a, ...b })));
  const triples = pairs.map((pair, index) => ({ ...pair, ...choices[(index * 11) % choices.length] }));
  const sets = {
    "one filter": choices,
    "two filters": pairs.filter((filter) => Object.keys(filter).length === 2),
    "three filters": triples.filter((filter) => Object.keys(filter).length === 3),
  };
  console.log(`First audit page in ms. Target: under ${TARGET_MS}.`);
  for (const [who, api] of admins)
    for (const [name, filters] of Object.entries(sets)) {
      const results = [];
      for (const filter of filters) results.push({ filter, ms: await time(() => api.audit.list.query({ filter })) });
      results.sort((a, b) => b.ms - a.ms);
      const over = results.filter(({ ms }) => ms >= TARGET_MS);
      console.log(
        `${who}, ${name}: median ${results[results.length >> 1].ms}, worst ${results[0].ms}, ${over.length} of ${results.length} over`,
      );
      for (const { filter, ms } of over.slice(0, 8)) console.log(`  ${ms}  ${JSON.stringify(filter)}`);
    }
}

if (wanted("export"))
  for (const format of ["jsonl", "csv"]) {
    const start = performance.now();
    const response = await fetch(`${services.config.url}/api/audit/export?format=${format}`, { headers: superAdmin });
    const peaks = [];
    let rows = 0;
    for await (const chunk of response.body) {
      for (let at = chunk.indexOf(10); at !== -1; at = chunk.indexOf(10, at + 1)) rows++;
      const step = Math.floor(rows / 500_000);
      peaks[step] = Math.max(peaks[step] ?? 0, Math.round(process.memoryUsage.rss() / 2 ** 20));
      if (rows >= Number(values["export-rows"])) break;
    }
    const rate = Math.round(rows / ((performance.now() - start) / 1000));
    console.log(
      `${format}: ${rows} rows at ${rate} a second. Peak MB of server and reader per 500,000 rows: ${peaks.join(" ")}. Target: level.`,
    );
  }
