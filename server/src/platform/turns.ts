import { setImmediate } from "node:timers/promises";

const TURN_MS = 5;
/** Reading the clock costs more than the smallest steps do. */
const STEPS_BETWEEN_CHECKS = 16;

/** There is one event loop, so there is one deadline: many short loops in a row then give way as one long one does. */
let due = 0;

/** Lets other callers' work through, if this turn has run its time. */
export async function giveWay(): Promise<void> {
  if (performance.now() < due) return;
  await setImmediate();
  due = performance.now() + TURN_MS;
}

/** A long loop from 0 up to `count` that lets other callers' work through as it goes. */
export async function countInTurns(count: number, step: (index: number) => void): Promise<void> {
  for (let index = 0; index < count; index += 1) {
    if (index % STEPS_BETWEEN_CHECKS === 0 && performance.now() >= due) await giveWay();
    step(index);
  }
}
