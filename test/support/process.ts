import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

const { NODE_COMPILE_CACHE } = process.env;

/** For a child that inherits no variables. Under Vitest, these spare it compiling the sources again. */
export const QUICK_START = NODE_COMPILE_CACHE
  ? { NODE_COMPILE_CACHE, NODE_OPTIONS: `--import ${new URL("keep-compiled.js", import.meta.url)}` }
  : {};

/** Node's flag for a short command that opens PGlite, which would be over before optimising that code had paid off. */
export const SHORT_RUN = "--liftoff-only";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Resolves when either stream matches, and rejects with all that the child printed if it exits first. */
export function waitForOutput(child: ChildProcess, pattern: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let output = "";
    const streams = [child.stdout, child.stderr];
    const read = (chunk: Buffer): void => {
      output += chunk;
      const match = pattern.exec(output);
      if (!match) return;
      // The streams keep flowing, so the child never blocks on a full pipe.
      for (const stream of streams) stream?.off("data", read);
      resolve(match);
    };
    for (const stream of streams) stream?.on("data", read);
    child.once("error", reject);
    child.once("close", (code) => reject(new Error(`${child.spawnfile} exited with ${code}:\n${output}`)));
  });
}
