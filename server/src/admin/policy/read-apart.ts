import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { PolicyError, type Problem } from "../../rules/policy/error.ts";
import { lineFinder } from "../../rules/policy-file/lines.ts";
import { type PolicyInput, type ReadFile, readPolicyFile } from "../../rules/policy-file/read.ts";

/** Text this short, with no anchor to multiply it and no pattern to compile, is read in a few milliseconds. */
const MAX_INLINE = 8192;
const MAX_SECONDS = 30;
const MAX_HEAP_MB = 384;
const MAX_WAITING = 8;

/** The reads in progress, oldest first. They bound this process's memory, so all of its servers share them. */
const queue: Promise<unknown>[] = [];

async function readInWorker(text: string): Promise<ReadFile> {
  const worker = new Worker(new URL("./read-worker.ts", import.meta.url), {
    workerData: text,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  try {
    const [answer] = (await once(worker, "message", { signal: AbortSignal.timeout(MAX_SECONDS * 1000) })) as [
      Omit<ReadFile, "lineOf"> | { problems: Problem[] },
    ];
    if ("problems" in answer) throw new PolicyError("invalid", answer.problems);
    return { ...answer, lineOf: lineFinder(answer.lines, 1) };
  } catch (error) {
    if (!["ABORT_ERR", "ERR_WORKER_OUT_OF_MEMORY"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new PolicyError(
      "invalid",
      `The file takes more than ${MAX_SECONDS} seconds or ${MAX_HEAP_MB} MB to read. Move shared settings up to a parent OU.`,
    );
  } finally {
    await worker.terminate();
  }
}

/** Reads a policy file without holding up agents' calls: a large one takes seconds, so it gets a thread, one at a time. */
export async function readApart(input: PolicyInput): Promise<ReadFile> {
  if (typeof input !== "string" || (input.length <= MAX_INLINE && !/[&\\]|pattern/.test(input)))
    return readPolicyFile(input);
  if (queue.length >= MAX_WAITING)
    throw new PolicyError("conflict", "Picket is busy reading other policy files. Try again in a minute.");
  const reading = Promise.allSettled(queue).then(() => readInWorker(input));
  queue.push(reading);
  return reading.finally(() => queue.shift());
}
