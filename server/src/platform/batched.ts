import { setImmediate as nextTurn } from "node:timers/promises";

const MAX_BATCH = 500;
/** A burst is over when this many turns of the event loop add nothing. On an idle server they take microseconds. */
const QUIET_TURNS = 4;
const MAX_GATHER_MS = 5;

/** Lets a burst finish arriving, because a statement costs about the same for sixteen items as for two. */
async function gather(waiting: readonly unknown[]): Promise<void> {
  const deadline = performance.now() + MAX_GATHER_MS;
  let quiet = 0;
  do {
    const before = waiting.length;
    await nextTurn();
    quiet = waiting.length === before ? quiet + 1 : 0;
  } while (quiet < QUIET_TURNS && waiting.length < MAX_BATCH && performance.now() < deadline);
}

/**
 * Lets concurrent callers share one statement and one commit. An item never joins a batch that has already begun, so
 * what it reads is no older than its call. `run` answers in the order that it was asked.
 */
export function batched<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  const waiting: ({ item: Item } & PromiseWithResolvers<Result>)[] = [];
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      await gather(waiting);
      const batch = waiting.splice(0, MAX_BATCH);
      try {
        const results = await run(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    running = false;
  }

  return (item) => {
    const entry = { item, ...Promise.withResolvers<Result>() };
    waiting.push(entry);
    if (!running) void drain();
    return entry.promise;
  };
}
