import { Worker } from "node:worker_threads";
import { Failure } from "../../rules/decision/failure.ts";
import { MB } from "../limits.ts";
import { takePieces } from "../reader/pieces.ts";
import type { Reply, Request } from "../reader/pool.ts";
import { detect } from "./detect.ts";
import { extract } from "./extract.ts";
import { damaged } from "./failures.ts";

const KEEP_BELOW_BYTES = 300 * MB;

new Worker(new URL("./watchdog.ts", import.meta.url), {
  workerData: { memoryBytes: Number(process.argv[2]), parent: Number(process.argv[3]) },
}).unref();

async function answer(request: Request): Promise<unknown> {
  if ("pages" in request) return (await import("./pdf/render.ts")).renderPages(request.bytes, request.pages);
  if ("backstage" in request) return (await import("./backstage.ts")).readBackstage(request.bytes);
  return "expected" in request ? extract(request) : (await detect(Buffer.from(request.bytes))).type;
}

process.on("message", async (request: Request) => {
  const result = await answer(request).then(
    (value) => ({ value }),
    (error: unknown) => {
      // A parser's own message may quote the file.
      const { code, message } = error instanceof Failure ? error : damaged();
      return { code, message };
    },
  );
  // Each waits for the last, so that they are not all in memory twice.
  for (const piece of takePieces(result)) await new Promise((sent) => process.send?.(piece, sent));
  process.send?.({ ...result, spent: process.memoryUsage.rss() > KEEP_BELOW_BYTES } satisfies Reply);
});
