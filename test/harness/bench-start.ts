// How long `startPicket` takes to be ready, and to reset: node test/harness/bench-start.ts
import { startPicket } from "@picket/harness";
import { connectAgent } from "../support/mcp.ts";

const ANA = "ana@example.com";
const RESETS = 20;
const world = { users: [{ email: ANA }], files: [{ id: "msa", text: "Net 30." }], picks: { [ANA]: ["msa"] } };

async function timed(work) {
  const [wall, cpu] = [performance.now(), process.threadCpuUsage()];
  const result = await work();
  const { user, system } = process.threadCpuUsage(cpu);
  return { result, wall: Math.round(performance.now() - wall), cpu: Math.round((user + system) / 1000) };
}

const { result: picket, ...start } = await timed(() => startPicket({ world }));
console.log(`Ready in ${start.wall} ms (${start.cpu} ms of the main thread's CPU).`);
const resets = [];
for (let done = 0; done < RESETS; done++) {
  await using agent = await connectAgent(picket.mcpUrl, await picket.tokenFor(ANA));
  await agent.call("drive_read_picked_file", { file_id: "msa" });
  resets.push((await timed(picket.reset)).wall);
}
resets.sort((a, b) => a - b);
console.log(`Reset in ${resets[RESETS / 2]} ms (median of ${RESETS}; the slowest took ${resets.at(-1)} ms).`);
await picket.close();
