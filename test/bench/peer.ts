import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { PEER } from "../support/peer.ts";
import { AT_ONCE, alternate, LATENCY_MS, latency, throughput } from "./peer/measure.ts";
import { startPeerBeside, startPicket } from "./peer/sides.ts";
import { median } from "./peer/usage.ts";

// Picket and the peer side by side, against one fake Drive. Linux only.
//   pnpm bench [--large] [--many] [--seconds 2] [--rounds 11] [--warm 16] [--files 250000]

const { values } = parseArgs({
  options: {
    large: { type: "boolean" },
    many: { type: "boolean" },
    seconds: { type: "string", default: "2" },
    rounds: { type: "string", default: "11" },
    warm: { type: "string", default: "16" },
    files: { type: "string", default: "250000" },
  },
});
const [seconds, rounds, warm, firstReads] = ["seconds", "rounds", "warm", "files"].map((name) => Number(values[name]));
const MANY = 200;

await using undo = new AsyncDisposableStack();
const { legacy: picket, modern } = await startPicket(undo, { name: "Picket", firstReads });
const peer = await startPeerBeside(undo, picket, firstReads);
const others = [modern];
if (values.many)
  others.push((await startPicket(undo, { name: `Picket, ${MANY} users at once`, readers: MANY, firstReads })).legacy);
if (values.large)
  others.push((await startPicket(undo, { name: "Picket, 100,000 users stored", firstReads, large: true })).legacy);
const sides = [picket, ...others, peer];

console.log(
  `Against ${PEER}; Node ${process.version}; ${cpus().length} cores of ${cpus()[0].model}; medians of ${rounds} rounds`,
);

const ratios = [];
function judge(work, byRound, sign, target) {
  const ratio = median(byRound);
  const met = sign === ">=" ? ratio >= target : ratio <= target;
  const range = `${Math.min(...byRound).toFixed(2)} to ${Math.max(...byRound).toFixed(2)}`;
  ratios.push({
    work,
    ratio: Number(ratio.toFixed(2)),
    range,
    target: `${sign} ${target}`,
    result: met ? "met" : "MISSED",
  });
}
function show(title, results) {
  console.log(`\n${title}`);
  const rounded = (value) => Number(value.toFixed(value < 10 ? 2 : 0));
  const medians = (samples) =>
    Object.fromEntries(Object.keys(samples[0]).map((key) => [key, rounded(median(samples.map((each) => each[key])))]));
  console.table(Object.fromEntries([...results].map(([side, samples]) => [side.name, medians(samples)])));
  // Within each round, since the machine's speed drifts between them.
  return (key, side = picket, base = peer) =>
    results.get(side).map((sample, round) => sample[key] / results.get(base)[round][key]);
}

for (const [work, title, target] of [
  ["repeat", "Repeat read of 10 KB", 2.6],
  ["first", "First read of 10 KB", 1.7],
]) {
  for (const side of sides) await throughput(side, work, work === "repeat" ? warm : warm / 4);
  const ratio = show(
    `${title}, ${AT_ONCE} at once: calls/s, µs of CPU a call, MiB`,
    await alternate(sides, rounds, (side) => throughput(side, work, seconds)),
  );
  for (const side of [picket, ...others]) judge(`${title}: calls/s (${side.name})`, ratio("rate", side), ">=", target);
  if (values.large) judge(`${title}: large against small`, ratio("rate", others.at(-1), picket), ">=", 0.9);
  if (work === "repeat") judge(`${title}: CPU a call`, ratio("cpu"), "<=", 0.5);
  judge(`${title}: RSS`, ratio("rss"), "<=", 0.5);
}

const timed = sides.filter((side) => side !== modern);
for (const [work, title, target] of [
  ["repeat", "Repeat read", 0.55],
  ["first", "First read", 1],
  ["search", "Search, 100 results", 0.5],
  ["list", "100 of 1,000 picks"],
]) {
  for (const side of timed) for (let n = 0; n < MANY; n++) await side[work]();
  const results = await alternate(timed, rounds, (side) => latency(side, work, 5));
  const ratio = show(
    `${title}, ${LATENCY_MS} ms added to each Drive request: ms, requests and quota units a call`,
    results,
  );
  if (target) judge(`${title}: time`, ratio("ms"), "<=", target);
  else
    judge(
      `${title}: round trips' worth of time`,
      results.get(picket).map(({ ms }) => ms / LATENCY_MS),
      "<=",
      1.5,
    );
}
console.table(ratios);
