import { giveWay } from "../../platform/turns.ts";
import { type Steps, TooMuchToInspect } from "./edits.ts";

const TURN_MS = 1;
/** The detectors get through the largest file in a few seconds. Only a costly pattern comes near this. */
const MOST_MS = 30_000;

/** Does the work a little at a time, and lets other callers run in between. */
export async function inTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (let spent = 0; spent < MOST_MS; await giveWay()) {
    const began = performance.now();
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() - began < TURN_MS);
    spent += performance.now() - began;
  }
  throw new TooMuchToInspect();
}
