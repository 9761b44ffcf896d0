import { databaseBusy } from "./outage.ts";

export interface TurnLimits {
  /** How many may run at once, in all and for one owner. */
  total: number;
  perOwner: number;
  waitSeconds: number;
}

export interface Turns {
  /** Runs `work` once there is room, and rejects without running it if that takes too long. */
  take<Result>(owner: string, work: () => PromiseLike<Result>): Promise<Result>;
  /** How long everything has been taken with nothing finishing, if anyone is waiting. Otherwise 0. */
  stalledMs(): number;
}

/** First come, first served, except that an owner who has their share is passed over. */
export function createTurns({ total, perOwner, waitSeconds }: TurnLimits): Turns {
  const held = new Map<string, number>();
  const waiting = new Set<{ owner: string; start(): void }>();
  let running = 0;
  let changedAt = 0;

  const hasRoom = (owner: string): boolean => running < total && (held.get(owner) ?? 0) < perOwner;

  function count(owner: string, change: 1 | -1): void {
    const now = (held.get(owner) ?? 0) + change;
    if (now === 0) held.delete(owner);
    else held.set(owner, now);
    running += change;
    changedAt = performance.now();
  }

  function wait(owner: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(waiter);
        reject(databaseBusy(`No database connection came free within ${waitSeconds} s.`));
      }, waitSeconds * 1000);
      const waiter = {
        owner,
        start(): void {
          waiting.delete(waiter);
          clearTimeout(timer);
          count(owner, 1);
          resolve();
        },
      };
      waiting.add(waiter);
    });
  }

  return {
    async take(owner, work) {
      if (hasRoom(owner)) count(owner, 1);
      else await wait(owner);
      try {
        return await work();
      } finally {
        count(owner, -1);
        const next = waiting.values().find((waiter) => hasRoom(waiter.owner));
        next?.start();
      }
    },
    stalledMs: () => (running === total && waiting.size > 0 ? performance.now() - changedAt : 0),
  };
}
