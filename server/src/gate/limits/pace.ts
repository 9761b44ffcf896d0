import { createBudget } from "../../platform/budget.ts";

/** Resolves when it is this person's turn to have so many bytes worked on. */
export type Pace = (owner: string, bytes: number, signal: AbortSignal) => Promise<void>;

const BYTES_PER_MS = 30_000;

/**
 * Encoding megabytes holds up every other call, so large answers go one at a time with a rest after each. A person has
 * one place in the line, however many of theirs are waiting.
 */
export function createPace(waiting: { waitMs: number; busy(): Error }): Pace {
  const places = createBudget({ total: Infinity, perOwner: 1, ...waiting });
  const turn = createBudget({ total: 1, perOwner: 1, ...waiting });
  return (owner, bytes, signal) =>
    places.spend(owner, 1, signal, async () => {
      setTimeout(await turn.hold(owner, 1, signal), bytes / BYTES_PER_MS).unref();
    });
}
