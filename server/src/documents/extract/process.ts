import { Worker } from "node:worker_threads";
import { Failure } from "../../rules/decision/failure.ts";
import { MB } from "../limits.ts";
import type { Job, Reply } from "../pool.ts";
import { extract } from "./extract.ts";
import { damaged } from "./failures.ts";

const KEEP_BELOW_BYTES = 300 * MB;

new Worker(new URL("./watchdog.ts", import.meta.url), {
  workerData: { memoryBytes: Number(process.argv[2]), parent: Number(process.argv[3]) },
}).unref();

process.on("message", async (job: Job) => {
  const result = await extract(job).then(
    (document) => ({ document }),
    (error: unknown) => {
      // A parser's own message may quote the file.
      const { code, message } = error instanceof Failure ? error : damaged();
      return { code, message };
    },
  );
  process.send?.({ ...result, spent: process.memoryUsage.rss() > KEEP_BELOW_BYTES } satisfies Reply);
});
