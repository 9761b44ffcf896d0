const MAX_BATCH = 500;

/**
 * Lets concurrent callers share one statement and one commit. An item never joins a batch that has already begun, so
 * what it reads is no older than its call. `run` answers in the order that it was asked.
 */
export function batched<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  const waiting: ({ item: Item } & PromiseWithResolvers<Result>)[] = [];
  let running = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, MAX_BATCH);
      try {
        const results = await run(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      await new Promise(setImmediate);
    }
    running = false;
  }

  return (item) => {
    const entry = { item, ...Promise.withResolvers<Result>() };
    waiting.push(entry);
    if (!running) {
      running = true;
      setImmediate(drain);
    }
    return entry.promise;
  };
}
