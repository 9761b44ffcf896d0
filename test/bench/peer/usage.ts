import { readFileSync } from "node:fs";

const TICK_US = 10_000;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    // A backend may end between being listed and being read; its parent then has its time.
    return "";
  }
}

/** The CPU time of a process and all its descendants, living and dead, in µs. Linux only. */
export function cpuOf(pid) {
  const ticks = read(pid, "stat").split(") ")[1]?.split(" ").slice(11, 15) ?? [];
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return ticks.reduce((sum, each) => sum + each * TICK_US, 0) + children.reduce((sum, child) => sum + cpuOf(child), 0);
}

export const rssMiB = (pid) => Number(/VmRSS:\s*(\d+)/.exec(read(pid, "status"))[1]) / 1024;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
