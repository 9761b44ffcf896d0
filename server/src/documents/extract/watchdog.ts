import { workerData } from "node:worker_threads";

// A thread of its own keeps watching while a parser spins, and sees native memory, which V8's heap limit does not.
const { memoryBytes, parent } = workerData as { memoryBytes: number; parent: number };

setInterval(() => {
  if (process.memoryUsage.rss() > memoryBytes || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 50);
