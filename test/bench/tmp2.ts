import { execSync } from "node:child_process";
import fs from "node:fs";
import { QUICK_START } from "../support/process.ts";
import { throughput } from "./peer/measure.ts";
import { startPicket } from "./peer/sides.ts";

(QUICK_START as any).NODE_OPTIONS = `--import /tmp/tools/both.mjs`;
const work = process.argv[2];
await using undo = new AsyncDisposableStack();
const { legacy: p } = await startPicket(undo, {
  name: "Picket",
  firstReads: work === "first" ? 60000 : 10,
  readers: Number(process.argv[3] ?? 1),
});
await throughput(p, work, 10);
const snap = () => {
  const pid = p.server.pid;
  return [
    ...fs.readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ").map(Number),
    ...fs.readFileSync(`/proc/${pid}/io`, "utf8").match(/\d+/g).map(Number).slice(0, 4),
    ...fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number),
  ];
};
const port = fs.readFileSync(`/proc/${p.pids[1]}/cmdline`, "utf8");
console.log(port.replaceAll("\0", " "));
const a = snap();
const r = await throughput(p, work, 5);
const b = snap();
console.log(
  r,
  "run,wait,slices,rchar,wchar,syscr,syscw,utime,stime per call",
  b.map((x, i) => ((x - a[i]) / (r.rate * 5)).toFixed(4)),
);
if (process.env.PERF) {
  const { spawn } = await import("node:child_process");
  spawn("perf", ["record", "-a", "-g", "-F", "2000", "-o", "/tmp/prof/perf.data", "sleep", "4"], { stdio: "ignore" });
  await throughput(p, work, 6);
}
