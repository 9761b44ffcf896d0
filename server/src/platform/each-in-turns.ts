import { setImmediate } from "node:timers/promises";

const TURN_MS = 5;

/** A long loop that lets agents' calls through as it goes: a preview shares its process with them. */
export async function eachInTurns<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let due = performance.now() + TURN_MS;
  for (const item of items) {
    work(item);
    if (performance.now() < due) continue;
    await setImmediate();
    due = performance.now() + TURN_MS;
  }
}
