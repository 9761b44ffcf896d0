const YOUNG_HEAP = "--max-semi-space-size";
const NODE_FLAGS = [`${YOUNG_HEAP}=8`, "--v8-pool-size=1"];

/** V8's own, which together serve about 30% more calls. Another Node may not know them, and would then not start. */
const NODE_24_FLAGS = [
  "--heap-growing-percent=50",
  // A young heap this small is swept before a helper thread has woken.
  "--no-parallel-scavenge",
  // Calls in flight outlive a sweep, from which V8 would conclude that their objects are there to stay.
  "--no-allocation-site-pretenuring",
  // The middle compiler costs memory, and a server runs long enough to reach the top one.
  "--no-maglev",
  // Agents call in bursts. When V8 shrinks the heap in a lull, the next burst costs half as much again.
  "--no-memory-reducer",
];

/**
 * V8 sizes its heap by the machine and not by the program, which on a large host doubles a busy replica's memory. The
 * sizes can only be set as Node starts, so the process starts over in place, with the same id. An operator who sets
 * the young heap's has taken the matter over.
 */
export function restartWithLeanHeap(): void {
  const { execPath, execArgv, argv, env, versions } = process;
  const isSet = [...execArgv, env.NODE_OPTIONS ?? ""].some((option) => option.includes(YOUNG_HEAP));
  // Windows has no such call, and a parent's message channel would not survive it.
  if (isSet || process.platform === "win32" || process.send) return;
  const flags = [...NODE_FLAGS, ...(versions.node.startsWith("24.") ? NODE_24_FLAGS : [])];
  process.execve?.(execPath, [execPath, ...flags, ...execArgv, ...argv.slice(1)], env);
}
