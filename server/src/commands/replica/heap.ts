const YOUNG_HEAP = "--max-semi-space-size";

/**
 * V8 sizes its young heap by the machine and not by the program, which on a large host doubles a busy replica's memory.
 * The size can only be set as Node starts, so the process starts over in place, with the same id. An operator who sets
 * it has taken the matter over.
 */
export function restartWithLeanHeap(): void {
  const { execPath, execArgv, argv, env } = process;
  const isSet = [...execArgv, env.NODE_OPTIONS ?? ""].some((option) => option.includes(YOUNG_HEAP));
  // Windows has no such call, and a parent's message channel would not survive it.
  if (isSet || process.platform === "win32" || process.send) return;
  process.execve?.(execPath, [execPath, `${YOUNG_HEAP}=8`, ...execArgv, ...argv.slice(1)], env);
}
