import { parseArgs } from "node:util";
import { openDeployment } from "../support/deployment.ts";
import { largePicture, misuse, seeded } from "../support/hostile.ts";
import { readFile, startLoad, tally } from "../support/load.ts";
import { startCluster } from "../support/postgres.ts";
import { rssMiB } from "./peer/usage.ts";

// One ordinary caller's latency and the server's memory, alone and beside callers that misuse the endpoint. Linux only.
//   node test/bench/hostile.ts [--seconds 20] [--sockets 24] [--latency 0]

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "20" },
    sockets: { type: "string", default: "24" },
    latency: { type: "string", default: "0" },
  },
});
const [ms, sockets, latencyMs] = [1000 * Number(values.seconds), Number(values.sockets), Number(values.latency)];
const PEOPLE = ["ana", "mal", "eve", "oz"].map((name) => `${name}@example.com`);
const shared = { owner: PEOPLE[0], access: { "example.com": "reader" } };
const rule = { service: "on", apiKeys: "on", download: "allow" };
const world = {
  orgUnits: ["/Busy"],
  users: PEOPLE.map((email, index) => ({ email, orgUnit: index === 0 ? "/Busy" : "/" })),
  files: [
    { id: "small", text: "Net 30. ".repeat(1000), ...shared },
    { id: "picture", mimeType: "image/png", base64: (await largePicture()).toString("base64"), ...shared },
  ],
  picks: Object.fromEntries(PEOPLE.map((email) => [email, ["small", "picture"]])),
  // The others have the default limits. The ordinary caller needs more only to give enough samples.
  policy: { version: 1, orgUnits: { "/": rule, "/Busy": { callsPerMinute: 1e6 } } },
};

await using undo = new AsyncDisposableStack();
const postgres = undo.adopt(await startCluster(), (cluster) => cluster.close());
const site = undo.use(await openDeployment(world, { postgres, fake: { log: false, latencyMs } }));
const replica = await site.serve();
const [ana, ...others] = PEOPLE.map((email) => site.keys[email]);

async function ordinary(forMs) {
  const [times, answers] = [[], []];
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, rssMiB(replica.pid))), 50);
  await startLoad(
    1,
    async () => {
      const began = performance.now();
      answers.push(await readFile(replica, ana, "small"));
      times.push(performance.now() - began);
    },
    forMs,
  ).done;
  clearInterval(watch);
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor(times.length * share)].toFixed(1));
  return { ...tally(answers), "median ms": at(0.5), "p99 ms": at(0.99), "peak MiB": Math.round(peak) };
}

await ordinary(3000);
const quiet = await ordinary(ms);
const randoms = Array.from({ length: sockets }, (_, worker) => seeded(2027 + worker));
let misuses = 0;
const hostile = startLoad(sockets, (worker) =>
  misuse(replica.url, others, randoms[worker], 3000).then(() => misuses++),
);
const beside = await ordinary(ms);
await hostile.stop();
console.table({ quiet, [`beside ${misuses} misuses`]: beside });
console.log(`The p99 is ${(beside["p99 ms"] / quiet["p99 ms"]).toFixed(1)} times the quiet one; the target is 5.`);
