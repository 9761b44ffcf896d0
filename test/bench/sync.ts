// A sync of 100,000 users, 5,000 units and 10,000 groups on Postgres, while an agent keeps calling the same process.
// Usage: node test/bench/sync.ts [SCALE], where 0.1 is a tenth of that.
import { setTimeout } from "node:timers/promises";
import { connectUser } from "@picket/harness/stack/seed.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { controlClient } from "@picket/server/commands/client.ts";
import { DIRECTORY_SCOPES } from "@picket/server/google/directory.ts";
import { linkDirectory } from "@picket/server/records/directory/link.ts";
import { directoryStatus } from "@picket/server/records/directory/status.ts";
import { openDeployment } from "../support/deployment.ts";
import { readFile, readMetrics, startLoad, tally } from "../support/load.ts";
import { startCluster } from "../support/postgres.ts";
import { freePort } from "../support/process.ts";

const TARGET_SECONDS = 60;
const scale = Number(process.argv[2] ?? 1);
const [USERS, UNITS, GROUPS] = [100_000, 5000, 10_000].map((size) => Math.ceil(size * scale));
const ANA = "ana@example.com";

const small = {
  users: [{ email: ANA, admin: true }],
  files: [{ id: "memo", text: "Net 30. ".repeat(1250) }],
  picks: { [ANA]: ["memo"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 100_000 } } },
};

/** Units six wide. Each user is directly in five groups, and groups nest ten to one, so most are in about fifteen. */
function largeWorld() {
  const paths = [];
  for (let unit = 0; unit < UNITS; unit++)
    paths.push(`${unit < 6 ? "" : paths[Math.floor(unit / 6) - 1]}/Unit ${unit}`);
  const members = Array.from({ length: GROUPS }, () => []);
  const users = Array.from({ length: USERS }, (_, user) => ({
    email: `user${user}@example.com`,
    orgUnit: paths[user % UNITS],
  }));
  for (const [user, { email }] of users.entries()) {
    for (const stride of [1, 7, 31, 127, 8191]) members[(user * stride + stride) % GROUPS].push(email);
  }
  for (let group = 10; group < GROUPS; group++) members[Math.floor(group / 10)].push(`group${group}@example.com`);
  members[0].push("everyone");
  const groups = Object.fromEntries(members.map((list, group) => [`group${group}@example.com`, [...new Set(list)]]));
  return { ...small, orgUnits: paths, users: [...small.users, ...users], groups };
}

await using undo = new AsyncDisposableStack();
const postgres = undo.adopt(await startCluster(), (cluster) => cluster.close());
const site = undo.use(await openDeployment(small, { postgres, fake: { log: false } }));
const { fake, services } = site;

// The database knows one user when Google grows, so that even the first large sync runs beside calls.
fake.reset(parseWorld(largeWorld()));
fake.grant(ANA, ["memo"]);
await connectUser(site, ANA, "picked");
const { sub: userId, refreshToken } = fake.connect(ANA, DIRECTORY_SCOPES);
await linkDirectory(services, { userId, email: ANA, refreshToken });

const metricsPort = await freePort();
const replica = await site.serve({ METRICS_PORT: metricsPort });
const control = controlClient({ url: replica.url, headers: { authorization: `Bearer ${site.adminToken}` } });

async function measure(work) {
  const before = await readMetrics(metricsPort);
  const calls = [];
  const load = startLoad(
    1,
    async () => {
      const began = performance.now();
      calls.push({ ...(await readFile(replica, site.keys[ANA], "memo")), ms: performance.now() - began });
      await setTimeout(20);
    },
    600_000,
  );
  const began = performance.now();
  const summary = await work();
  const seconds = (performance.now() - began) / 1000;
  await load.stop();
  const after = await readMetrics(metricsPort);
  const times = calls.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  return {
    "wall s": Number(seconds.toFixed(1)),
    "server CPU s": Number((after.process_cpu_seconds_total - before.process_cpu_seconds_total).toFixed(1)),
    "RSS MB": Math.round(after.process_resident_memory_bytes / 2 ** 20),
    "rows changed": summary?.changed ?? 0,
    calls: calls.length,
    failed: calls.length - (tally(calls).allowed ?? 0),
    "p50 ms": times[times.length >> 1],
    "p99 ms": times[Math.floor(times.length * 0.99)],
    "max ms": times.at(-1),
  };
}

async function sync() {
  await control.directory.sync.mutate();
  for (;;) {
    const { running, lastError, lastSuccess } = await directoryStatus(services);
    if (lastError) throw new Error(lastError.message);
    if (!running && lastSuccess.users !== USERS + 1) throw new Error(`The sync found ${lastSuccess.users} users.`);
    if (!running) return lastSuccess;
    await setTimeout(100);
  }
}

await readFile(replica, site.keys[ANA], "memo");
const runs = {
  "no sync": await measure(() => setTimeout(3000)),
  "first sync": await measure(sync),
  "nothing changed": await measure(sync),
};
fake.patchOrgUnit("/Unit 0", { path: "/Unit 1/Moved" });
runs["a top unit moved"] = await measure(sync);

console.log(`${USERS} users, ${UNITS} units, ${GROUPS} groups. Wall time includes the fake Google's and Postgres's.`);
console.table(runs);
const met = Object.values(runs).every((run) => run["wall s"] < TARGET_SECONDS && run.failed === 0);
console.log(`Target: under ${TARGET_SECONDS} s, with every call served. ${met ? "Met" : "Missed"}.`);
process.exitCode = met ? 0 : 1;
