import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { auditEvents, rowsOf, sql, users } from "@picket/db";
import { mintKey } from "@picket/harness/stack/credentials.ts";
import { connectUser, seedPicks } from "@picket/harness/stack/seed.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { addRows, newSecret, startReceiver } from "../incidents/receiver.ts";
import { controlClient } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { rawCall } from "../support/load.ts";
import { KNOWN_FILES } from "./scale-data.ts";
import { openScaleServer } from "./scale-server.ts";

// Exposure over a large log, what recording disclosures costs a call, and the sinks' rates and losses. All on Postgres.
//   node test/bench/incidents.ts [DATABASE_URL] [--only exposure,recording,sink,outage] [--scale 0.1] [--outage SECONDS]
// The first two parts use a database that scale-data.ts has filled. Without its URL, they first make one.

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    scale: { type: "string", default: "1" },
    outage: { type: "string", default: "60" },
  },
});
const wanted = (part: string) => !values.only || values.only.split(",").includes(part);
const scaled = (size: number) => Math.ceil(size * Number(values.scale));
const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function time(run: () => Promise<unknown>) {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

// New for each run, since the database may have been used before.
const ANA = `ana.${Date.now()}@example.com`;
const IDS = Array.from({ length: 200 }, (_, n) => `1${String(n).padStart(43, "x")}`);
const WORLD = {
  users: [{ email: ANA, admin: true }],
  files: IDS.map((id, n) => ({ id, name: `Report ${n}`, owner: ANA, text: "Net 30." })),
};

if (wanted("exposure") || wanted("recording")) {
  // The calls below move the clock on by two hours.
  let ahead = -2 * 3_600_000;
  const now = () => new Date(Date.now() + ahead);
  await using stack = await openScaleServer(positionals[0], { scale: Number(values.scale), world: WORLD, now });
  const { db, config } = stack.services;

  if (wanted("exposure")) {
    const headers = await stack.adminHeaders();
    const api = controlClient(config, headers);
    const [ordinary] = await rowsOf(db, sql`select file_id from audit_events where length(file_id) = 33 limit 1`);
    async function medianMs(run: () => Promise<unknown>, rounds = 7) {
      const times = [];
      while (times.length < rounds) times.push(await time(run));
      return Math.round(median(times));
    }
    const table = {};
    for (const [name, file] of Object.entries({ ordinary: ordinary.file_id, ...KNOWN_FILES })) {
      const { disclosures } = await api.incidents.exposure.query({ file });
      const download = () => fetch(`${config.url}/api/audit/export?file=${file}`, { headers });
      table[name] = {
        calls: disclosures.reduce((sum, each) => sum + each.calls, 0),
        agents: disclosures.length,
        exposure: await medianMs(() => api.incidents.exposure.query({ file })),
        "audit page": await medianMs(() => api.audit.list.query({ filter: { file } })),
        total: await medianMs(() => api.audit.total.query({ filter: { file } })),
        export: await medianMs(async () => (await download()).arrayBuffer(), 1),
      };
    }
    console.log(`Median ms over HTTP, by file, with ${await db.$count(auditEvents)} rows in the log.`);
    console.log("Targets at 5,000,000 rows: exposure under 200 ms, and an audit page under 100 ms.");
    console.table(table);
  }

  if (wanted("recording")) {
    await db.insert(users).values({ id: userIdOf(ANA), email: ANA, name: "Ana", status: "active", orgUnitId: "root" });
    await connectUser(stack, ANA, "picked");
    await seedPicks(stack, parseWorld(WORLD), ANA, IDS);
    const key = await mintKey(stack.services, ANA);

    // Calls go at random with and without their disclosures, so that a busy moment falls on both alike.
    const { calls } = stack.services;
    const { record } = calls;
    const without = ({ row, ...rest }) =>
      record({ ...rest, row: { ...row, file_level: "none", named_ids: undefined } });
    const table = {};
    const tools = {
      drive_list_picked_files: {},
      drive_search_picked_files: { query: "report" },
      drive_read_picked_file: { file_id: IDS[0] },
    };
    for (const [tool, args] of Object.entries(tools)) {
      const times = [[], []];
      let files = 0;
      for (let round = -50; round < 2000; round++) {
        const side = Math.round(Math.random());
        calls.record = side ? record : without;
        const ms = await time(async () => {
          const answer = await rawCall(stack.mcpUrl, key, tool, args);
          if (answer.outcome !== "allowed") throw new Error(answer.message);
          files = answer.json.files?.length ?? 1;
        });
        if (round >= 0) times[side].push(ms);
        stack.fake.clearRequests();
        // Drive's quota is by the minute, and this is faster than any agent.
        ahead += 1000;
      }
      // Means, because the index is merged now and then, and a median would hide that.
      const [before, after] = times.map((each) => each.reduce((sum, ms) => sum + ms) / each.length);
      table[tool] = {
        files,
        "without, ms": +before.toFixed(2),
        "with, ms": +after.toFixed(2),
        "slower by %": +(100 * (after / before - 1)).toFixed(1),
      };
    }
    console.log("Means against a Drive that answers at once. Target: a list or search at most 10% slower.");
    console.table(table);
  }
}

const SINKS = {
  webhook: {
    variables: (url) => ({ PICKET_WEBHOOK_URL: url, PICKET_WEBHOOK_SECRET: newSecret() }),
    idsIn: ({ rows }) => rows.map(({ id }) => id),
  },
  OTLP: {
    variables: (url) => ({ OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: url }),
    idsIn: ({ resourceLogs }) =>
      resourceLogs[0].scopeLogs[0].logRecords.map(({ attributes }) => Number(attributes[0].value.stringValue)),
  },
};

/** A receiver that notes which rows it has been sent. */
async function startCounting({ variables, idsIn }) {
  const seen = new Set<number>();
  const counts = { received: 0, outOfOrder: 0, last: 0, firstAt: 0 };
  const receiver = await startReceiver(({ json }) => {
    counts.firstAt ||= performance.now();
    for (const id of idsIn(json)) {
      counts.received++;
      if (seen.has(id)) continue;
      if (id < counts.last) counts.outOfOrder++;
      counts.last = id;
      seen.add(id);
    }
  });
  async function until(count: number) {
    const giveUpAt = performance.now() + 300_000;
    while (seen.size < count && performance.now() < giveUpAt) await setTimeout(5);
  }
  return Object.assign(receiver, { seen, counts, until, variables: variables(receiver.url) });
}

const rows = scaled(200_000);

// The replica judges and counts the same rows meanwhile, as it would if they were calls coming in.
if (wanted("sink"))
  for (const [name, sink] of Object.entries(SINKS)) {
    await using site = await openDeployment(WORLD);
    await addRows(site.services.db, rows);
    await using receiver = await startCounting(sink);
    await site.serve(receiver.variables);
    await receiver.until(rows);
    const rate = Math.round((1000 * receiver.seen.size) / (performance.now() - receiver.counts.firstAt));
    console.log(`${name}: ${receiver.seen.size} rows at ${rate} a second. Target: 10,000.`);
  }

if (wanted("outage")) {
  await using site = await openDeployment(WORLD);
  const { db } = site.services;
  await addRows(db, rows);
  await using receiver = await startCounting(SINKS.webhook);
  const { seen, counts } = receiver;
  const replica = await site.serve(receiver.variables);
  await receiver.until(rows / 4);
  receiver.answer = () => [503];
  await Promise.all([addRows(db, Math.ceil(rows / 4)), setTimeout(1000 * Number(values.outage))]);
  receiver.answer = undefined;
  await receiver.until(rows / 2);
  await replica.stop("SIGKILL");
  const atKill = seen.size;
  await site.serve(receiver.variables);
  const logged = await db.select({ id: auditEvents.id }).from(auditEvents);
  await receiver.until(logged.length);
  const lost = logged.filter(({ id }) => !seen.has(id)).length;
  console.log(
    `After an outage of ${values.outage} s, and kill -9 at row ${atKill} of ${logged.length}: ${lost} lost, ${counts.received - seen.size} sent twice, ${counts.outOfOrder} out of order. Target: none lost.`,
  );
}
