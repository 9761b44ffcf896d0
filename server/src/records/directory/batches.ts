import { setImmediate } from "node:timers/promises";

export const BATCH_ROWS = 1000;

/** Slices that each fit one statement. Calls are served between them, even on PGlite, which runs on this thread. */
export async function* batches<Row>(rows: readonly Row[]): AsyncGenerator<Row[]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    yield rows.slice(start, start + BATCH_ROWS);
    await setImmediate();
  }
}
