import { randomBytes } from "node:crypto";
import { cpus } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { parseArgs } from "node:util";
import { openDatabase } from "@picket/db";
import { controlClient } from "@picket/server/commands/client.ts";
import { startServer } from "@picket/server/commands/replica/start.ts";
import { googleEndpoints } from "@picket/server/platform/config/endpoints.ts";
import { createLog } from "@picket/server/platform/log.ts";
import { currentRevision } from "@picket/server/records/revisions/policies.ts";
import { createAdminToken } from "@picket/server/records/roles/admin-tokens.ts";
import { decide } from "@picket/server/rules/decision/decide.ts";
import { plainFacts } from "@picket/server/rules/decision/plain-file.ts";
import { ANY_READER } from "@picket/server/rules/decision/questions.ts";
import { resolveSettings } from "@picket/server/rules/policy/resolve.ts";
import { startCluster } from "../support/postgres.ts";
import { seedScale } from "./scale-data.ts";

// Deciding, saving and previewing in a large Workspace, through the real server and its tRPC client.
//   node test/bench/policy.ts [--scale 0.1] [--runs 5] [--database-url URL_ALREADY_SEEDED]

const { values } = parseArgs({
  options: {
    runs: { type: "string", default: "5" },
    scale: { type: "string", default: "1" },
    "database-url": { type: "string" },
  },
});

const cluster = values["database-url"] ? undefined : await startCluster({ shared_buffers: "1GB" });
const database = await openDatabase(cluster?.url ?? (values["database-url"] as string));
if (cluster)
  console.log(await database.workFor({ lane: "slow" }, () => seedScale(database.db, { scale: Number(values.scale) })));
const server = await startServer({
  database,
  log: createLog("error"),
  host: "127.0.0.1",
  port: 0,
  config: {
    encryptionKeys: [randomBytes(32).toString("base64url")],
    firstAdmin: "admin@example.com",
    trustedProxies: [],
    // Nothing here asks Google.
    google: {
      clientId: "none",
      clientSecret: "none",
      appId: "1",
      apiKey: "none",
      endpoints: googleEndpoints("http://127.0.0.1:9"),
    },
  },
});
const { token } = await createAdminToken(server.services, {
  name: `Benchmark ${Date.now()}`,
  role: "super_admin",
  days: 1,
});
const { policy: api } = controlClient({
  url: server.services.config.url,
  headers: { authorization: `Bearer ${token}` },
});

function report(what: string, times: number[], unit: string, target?: number) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1] as number, sorted.at(-1) as number];
  const verdict = target ? `  target ${target} ${unit}: ${median < target ? "met" : "MISSED"}` : "";
  const figure = (time: number) => time.toFixed(time < 10 ? 2 : 0).padStart(5);
  console.log(
    `${what.padEnd(46)} median ${figure(median)} ${unit}, worst of ${times.length} ${figure(worst)}${verdict}`,
  );
}

async function time<Result>(
  what: string,
  runs: number,
  target: number | undefined,
  work: (run: number) => Promise<Result>,
) {
  const times: number[] = [];
  let result: Result | undefined;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    result = await work(run);
    times.push(performance.now() - start);
  }
  report(what, times, "ms", target);
  return result as Result;
}

const { policy, revision } = await currentRevision(database.db);
console.log(
  `${cpus().length} x ${cpus()[0]?.model}; rules on ${Object.keys(policy.orgUnits).length} OUs and ${policy.groups.length} groups`,
);

const placements = await database.prepared<{ orgUnitIds: string[]; groupIds: string[] }>(
  `select chain as "orgUnitIds", group_ids as "groupIds" from users join org_units on org_units.id = org_unit_id limit 10000`,
  [],
);
const occasion = { now: new Date(), domains: ["example.com"] };
const settings = placements.map((placement) => resolveSettings(policy, placement, occasion));
const facts = {
  caller: {
    ...ANY_READER,
    agent: { kind: "oauth" as const, clientId: "x", presets: ["claude"] },
    usage: { calls: 1, files: 1 },
  },
  pick: { ageDays: 3 },
  drive: plainFacts("application/pdf", { kind: "my-drive" }, []),
};
for (const [what, target, settingsAt] of [
  ["A decision", 1, (n: number) => settings[n]],
  ["A decision, with inheritance resolved anew", 5, (n: number) => resolveSettings(policy, placements[n], occasion)],
] as const) {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    const allowed = placements.filter((_, n) => decide(settingsAt(n), facts).outcome === "allowed");
    if (allowed.length === 0) throw new Error("No decision ran through every check.");
    return ((performance.now() - start) * 1000) / placements.length;
  });
  report(what, times, "µs", target);
}

const set = (key, value, id = "root") => [
  { kind: "setting" as const, target: { kind: "orgUnit" as const, id }, key, value },
];
const tree = await time("The OU tree", 11, undefined, () => api.tree.query());
async function timePreviews(baseRevision: number) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  for (const [what, edits, target] of [
    ["root: service off", set("service", "off"), 2000],
    ["root: any shared drive", set("sources", ["my-drive", "any-shared-drive"]), 2000],
    ["root: picks last 45 days", set("pickDays", 45), 2000],
    ["root: office networks only", set("networks", ["10.0.0.0/24", "10.0.64.0/18", "2001:db8::/32"]), 2000],
    ["root: PDFs blocked", set("blockedTypes", ["application/pdf"]), 2000],
    ["one division: service off", set("service", "off", tree[1].id), undefined],
    ["one team: service off", set("service", "off", tree.at(-1).id), undefined],
  ] as const) {
    const { people, picks, calls } = await time(`Preview, ${what}`, Number(values.runs), target, () =>
      api.preview.query({ baseRevision, edits }),
    );
    console.log(
      `    ${people.count} people; ${picks.changed} of ${picks.total} picks and ${calls.changed} of ${calls.total} calls differ`,
    );
  }
  console.log(`The longest that previews held up the event loop: ${(delay.max / 1e6).toFixed(0)} ms`);
}
await timePreviews(revision);

// The last of them inherits again, which leaves the policy as it was found.
await time("Saving a change", 21, 200, async (run) => {
  const edits = set("maxPicks", run === 20 ? null : 900 + run);
  const { status } = await api.save.mutate({ baseRevision: revision + run, edits });
  if (status !== "saved") throw new Error(`A save ended as ${status}.`);
});
const { text } = await time("policy get", 5, undefined, () => api.get.query());
await time("policy apply, of that file", 5, undefined, () => api.applyFile.mutate({ text }));
await time("A page of history", 11, undefined, () => api.history.query());

// Every OU gets drives and a pick lifetime of its own, and a third of them another setting too.
const drive = (n: number) => `shared-drive:0A${String(n % 2000).padStart(17, "0")}`;
const everywhere = tree
  .slice(1)
  .flatMap(({ id }, n) => [
    ...set(
      "sources",
      n % 4 ? { add: [drive(n), drive(n + 1)] } : ["my-drive", drive(n), `domain:partner${n % 300}.example`],
      id,
    ),
    ...(n % 2 ? set("pickDays", 20 + (n % 150), id) : set("filesPerDay", 500 + n, id)).concat(
      n % 3 ? [] : set("download", "ask", id),
    ),
  ]);
for (let from = 0; from < everywhere.length; from += 5000)
  await api.save.mutate({
    baseRevision: (await currentRevision(database.db)).revision,
    edits: everywhere.slice(from, from + 5000),
  });
console.log(`With a rule on each of ${tree.length} OUs:`);
await timePreviews((await currentRevision(database.db)).revision);
await api.restore.mutate({ revision, baseRevision: (await currentRevision(database.db)).revision });

await server.close();
await database.close();
await cluster?.close();
