// Keeps one `picket serve` busy with a mix of work, and checks that memory, files and speed stay flat.
// Usage: node test/bench/soak.ts [MINUTES]. It takes ten by default.
import { setTimeout } from "node:timers/promises";
import { controlClient } from "@picket/server/commands/client.ts";
import { openDeployment } from "../support/deployment.ts";
import { rawCall, readFile, readMetrics, startLoad } from "../support/load.ts";
import { startCluster } from "../support/postgres.ts";
import { freePort } from "../support/process.ts";

const durationMs = Number(process.argv[2] ?? 10) * 60_000;
const SAMPLES = 100;
const ROWS = 10;
const WORKERS = 16;
const TOLERANCE = 0.2;

const people = Array.from({ length: 48 }, (_, index) => `user${index}@example.com`);
const files = Array.from({ length: 20 }, (_, index) => `file-${index}`);
const textOf = (mark) => `Version ${mark}. ${"Net 30. ".repeat(1250)}`;
const policyWith = (pickDays) => ({
  version: 1,
  orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 1_000_000, pickDays } },
});

await using undo = new AsyncDisposableStack();
const postgres = undo.adopt(await startCluster(), (cluster) => cluster.close());
const world = {
  users: people.map((email) => ({ email })),
  files: [
    ...files.map((id) => ({ id, text: textOf(0), access: { "example.com": "reader" } })),
    { id: "locked", text: "x", irm: "dlp", access: { "example.com": "reader" } },
  ],
  picks: Object.fromEntries(people.map((email) => [email, [...files, "locked"]])),
  policy: policyWith(90),
};
const site = undo.use(await openDeployment(world, { postgres, fake: { log: false } }));
const metricsPort = await freePort();
const replica = await site.serve({ METRICS_PORT: metricsPort });
const control = controlClient({ url: replica.url, headers: { authorization: `Bearer ${site.adminToken}` } });

/** Each kind of call with the outcomes that are right for it. A file may be edited in the middle of a read. */
const read = [["allowed", "file_changed"], (key, n) => readFile(replica, key, files[n % files.length])];
const MIX = [
  ...Array(11).fill(read),
  [["allowed"], (key) => rawCall(replica.mcpUrl, key, "drive_list_picked_files")],
  [["allowed"], (key) => rawCall(replica.mcpUrl, key, "drive_search_picked_files", { query: "Version" })],
  [["not_picked"], (key, n) => readFile(replica, key, `made-up-${n}`)],
  [["irm"], (key) => readFile(replica, key, "locked")],
  [["http_401"], (_, n) => readFile(replica, `made-up-${n}`, "locked")],
  [
    ["irm", "hung_up"],
    (key) => readFile(replica, key, "locked", AbortSignal.timeout(3)).catch(() => ({ outcome: "hung_up" })),
  ],
];

let calls = 0;
const wrong = {};
const agents = startLoad(
  WORKERS,
  async () => {
    const n = calls++;
    const [right, call] = MIX[n % MIX.length];
    const { outcome } = await call(site.keys[people[Math.floor(n / files.length) % people.length]], n);
    if (!right.includes(outcome)) wrong[outcome] = (wrong[outcome] ?? 0) + 1;
  },
  durationMs + 60_000,
);
const admins = startLoad(
  1,
  async (_, round) => {
    site.fake.patchFile(files[round % files.length], { text: textOf(round) });
    if (round % 5 === 0) await control.policy.applyFile.mutate({ text: JSON.stringify(policyWith(30 + (round % 60))) });
    if (round % 20 === 0) await control.directory.sync.mutate();
    await setTimeout(500);
  },
  durationMs + 60_000,
);

const samples = [];
for (let sample = 0; sample <= SAMPLES; sample++) {
  samples.push({ at: performance.now(), calls, ...(await readMetrics(metricsPort)) });
  await setTimeout(durationMs / SAMPLES);
}
await Promise.all([agents.stop(), admins.stop()]);

/** Memory rises and falls with the collector, so it is the lowest heap and the median RSS that show a leak. */
function summarise(from, to) {
  const span = samples.slice(from, to + 1);
  const sorted = (name) => span.map((sample) => sample[name]).sort((a, b) => a - b);
  const median = (name) => sorted(name)[span.length >> 1];
  const gain = (name) => span.at(-1)[name] - span[0][name];
  return {
    "calls/s": Math.round((gain("calls") * 1000) / gain("at")),
    "CPU µs a call": Math.round((gain("process_cpu_seconds_total") * 1e6) / gain("calls")),
    "RSS MB": Math.round(median("process_resident_memory_bytes") / 2 ** 20),
    "heap MB": Math.round(sorted("nodejs_heap_size_used_bytes")[0] / 2 ** 20),
    "open files": median("process_open_fds"),
  };
}

const step = SAMPLES / ROWS;
console.table(Array.from({ length: ROWS }, (_, row) => summarise(row * step, (row + 1) * step)));
const [early, late] = [summarise(0.4 * SAMPLES, 0.7 * SAMPLES), summarise(0.7 * SAMPLES, SAMPLES)];
const grown = ["CPU µs a call", "RSS MB", "heap MB", "open files"].filter(
  (name) => late[name] > early[name] * (1 + TOLERANCE),
);
console.table({ "40% to 70% of the run": early, "the last 30%": late });
console.log(`${calls} calls. Wrong outcomes: ${JSON.stringify(wrong)}.`);
console.log(
  `Target: nothing grows by over ${TOLERANCE * 100}% between those two. ${grown.length > 0 ? `Missed: ${grown.join(", ")}.` : "Met."}`,
);
process.exitCode = grown.length > 0 || Object.keys(wrong).length > 0 ? 1 : 0;
