import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { auditEvents, openDatabase, sql } from "@picket/db";
import { startStack } from "@picket/harness/stack/stack.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { addRows, newSecret, startReceiver } from "../incidents/receiver.ts";
import { controlClient } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { rawCall } from "../support/load.ts";
import { openPostgres } from "../support/postgres.ts";

// Exposure over a large log, what recording disclosures costs a call, and a sink's rate and losses. All on Postgres.
//   node test/bench/incidents.ts [--only exposure|recording|sink] [--scale 0.1] [--outage SECONDS]

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    scale: { type: "string", default: "1" },
    outage: { type: "string", default: "60" },
  },
});
const wanted = (part: string) => !values.only || values.only === part;
const scaled = (size: number) => Math.ceil(size * Number(values.scale));
const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function time(run: () => Promise<unknown>) {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

const ANA = "ana@example.com";
const IDS = Array.from({ length: 200 }, (_, n) => `1${String(n).padStart(43, "x")}`);
const WORLD = {
  users: [{ email: ANA, admin: true }],
  files: IDS.map((id, n) => ({ id, name: `Report ${n}`, owner: ANA, text: "Net 30." })),
  picks: { [ANA]: IDS },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 1_000_000 } } },
};

/** Of every five calls, one lists 20 files. One call in 100 reads the handbook, and one in 1,000 the popular file. */
async function fillLog(db, rows: number) {
  const fileId = (n: string) => `'1' || md5((${n} % ${Math.ceil(rows / 5)})::text)`;
  for (let from = 0; from < rows; from += 100_000)
    await db.execute(
      sql.raw(`insert into audit_events (time, event, outcome, user_id, user_email, call_id, agent_id, agent, tool, file_id,
          file_level, named_ids, trace)
        select now() - (${rows} - n) * interval '0.5 seconds', 'call', 'allowed', 'user' || who, 'user' || who || '@example.com',
          gen_random_uuid(), md5(who::text)::uuid, 'key', case when lists then 'drive_list_picked_files' else 'drive_read_picked_file' end,
          case when lists then null when n % 100 = 1 then 'handbook' when n % 1000 = 2 then 'popular' else ${fileId("n * 7919")} end,
          case when lists then 'none' else 'content' end,
          case when lists then array(select ${fileId("(who * 200 + n % 173 + k)")} from generate_series(1, 20) as k) end, repeat('p', 39)
        from (select n, n % 4999 as who, n % 5 = 0 as lists from generate_series(${from}::bigint, ${Math.min(rows, from + 100_000) - 1}) as n) as calls`),
    );
  await db.execute(sql`vacuum analyze audit_events`);
}

if (wanted("exposure") || wanted("recording")) {
  await using undo = new AsyncDisposableStack();
  const closing = (thing) => undo.adopt(thing, () => thing.close());
  const database = closing(await openDatabase(closing(await openPostgres()).url));
  let ahead = 0;
  const stack = closing(
    await startStack({ world: parseWorld(WORLD), database, now: () => new Date(Date.now() + ahead) }),
  );
  const rows = scaled(5_000_000);
  await database.workFor({ owner: "benchmark", lane: "slow" }, () => fillLog(database.db, rows));

  if (wanted("exposure")) {
    const api = controlClient(stack);
    const table = {};
    // The MD5 of 42.
    const files = {
      "an ordinary file": "1a1d0c6e83f027327d8461063f4ac58a6",
      "1 call in 1,000": "popular",
      "1 call in 100": "handbook",
      "an unknown file": "absent",
    };
    for (const [name, file] of Object.entries(files)) {
      const [exposure, page] = [[], []];
      for (let round = 0; round < 7; round++) {
        exposure.push(await time(() => api.incidents.exposure.query({ file })));
        page.push(await time(() => api.audit.list.query({ filter: { file } })));
      }
      const { disclosures } = await api.incidents.exposure.query({ file });
      const calls = disclosures.reduce((sum, each) => sum + each.calls, 0);
      table[name] = {
        calls,
        agents: disclosures.length,
        "exposure ms": Math.round(median(exposure)),
        "audit page ms": Math.round(median(page)),
      };
    }
    console.log(`Medians over HTTP, with ${rows} rows in the log. Target: exposure under 200 ms at 5,000,000.`);
    console.table(table);
  }

  if (wanted("recording")) {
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
          const answer = await rawCall(stack.mcpUrl, stack.keys[ANA], tool, args);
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

if (wanted("sink")) {
  await using site = await openDeployment(WORLD);
  const { db } = site.services;
  const seen = new Set<number>();
  const counts = { received: 0, outOfOrder: 0, last: 0, firstAt: 0 };
  await using receiver = await startReceiver(({ json }) => {
    counts.firstAt ||= performance.now();
    for (const { id } of json.rows) {
      counts.received++;
      if (seen.has(id)) continue;
      if (id < counts.last) counts.outOfOrder++;
      counts.last = id;
      seen.add(id);
    }
  });
  const serve = () => site.serve({ PICKET_WEBHOOK_URL: receiver.url, PICKET_WEBHOOK_SECRET: secret });
  const secret = newSecret();
  const rows = scaled(500_000);
  const add = async () => {
    for (let left = rows; left > 0; left -= 100_000) await addRows(db, Math.min(left, 100_000));
  };
  async function until(count: number) {
    const giveUpAt = performance.now() + 300_000;
    while (seen.size < count && performance.now() < giveUpAt) await setTimeout(5);
  }

  await add();
  const replica = await serve();
  await until(rows);
  console.log(
    `${seen.size} rows at ${Math.round((1000 * seen.size) / (performance.now() - counts.firstAt))} a second. Target: 10,000.`,
  );

  receiver.answer = () => [503];
  await Promise.all([add(), setTimeout(1000 * Number(values.outage))]);
  receiver.answer = undefined;
  await until(1.5 * rows);
  await replica.stop("SIGKILL");
  const atKill = seen.size;
  await serve();
  const logged = await db.$count(auditEvents);
  await until(logged);
  const lost = (await db.select({ id: auditEvents.id }).from(auditEvents).orderBy(auditEvents.id).limit(logged)).filter(
    ({ id }) => !seen.has(id),
  ).length;
  console.log(
    `After an outage of ${values.outage} s, and kill -9 at row ${atKill} of ${logged}: ${lost} lost, ${counts.received - seen.size} sent twice, ${counts.outOfOrder} out of order. Target: none lost.`,
  );
}
