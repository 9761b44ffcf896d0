import { startLoad } from "../../support/load.ts";
import { cpuOf, median, rssMiB } from "./usage.ts";

export const AT_ONCE = 16;
export const LATENCY_MS = 80;

export async function throughput(side, work, seconds) {
  const before = side.pids.map(cpuOf);
  const busy = performance.eventLoopUtilization();
  const started = performance.now();
  let calls = 0;
  await startLoad(AT_ONCE, () => side[work]().then(() => calls++), seconds * 1000).done;
  const [serverCpu, databaseCpu = 0] = side.pids.map((pid, index) => (cpuOf(pid) - before[index]) / calls);
  return {
    rate: calls / ((performance.now() - started) / 1000),
    cpu: serverCpu + databaseCpu,
    databaseCpu,
    rss: rssMiB(side.server.pid),
    /** Of this process, which runs both the load and the fake. Near 1, it is what is being measured. */
    rigBusy: performance.eventLoopUtilization(busy).utilization,
  };
}

/** One call at a time, with a delay on every request to Drive. */
export async function latency(side, work, calls) {
  const { fake } = side;
  fake.configure({ latencyMs: LATENCY_MS, log: true });
  fake.clearRequests();
  const unitsBefore = fake.quotaUsed().total;
  const times = [];
  for (let n = 0; n < calls; n++) {
    const started = performance.now();
    await side[work]();
    times.push(performance.now() - started);
  }
  const requests = new Set(fake.requests().map(({ exchange }) => exchange)).size / calls;
  fake.configure({ latencyMs: 0, log: false });
  return { ms: median(times), requests, units: (fake.quotaUsed().total - unitsBefore) / calls };
}

/** Each side in turn, round after round, so that a slow spell of the machine falls on all. Gives the samples by side. */
export async function alternate(sides, rounds, measure) {
  const samples = new Map(sides.map((side) => [side, []]));
  for (let round = 0; round < rounds; round++) for (const side of sides) samples.get(side).push(await measure(side));
  return samples;
}
