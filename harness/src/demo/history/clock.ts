import { DAY_MS } from "@picket/server";

/** A clock that runs at the usual speed, some way behind the machine's. */
export interface Clock {
  now(): Date;
  /** May be a fraction. Zero is the present. */
  setDaysAgo(days: number): void;
}

export function createClock(): Clock {
  let behindMs = 0;
  return {
    now: () => new Date(Date.now() - behindMs),
    setDaysAgo(days) {
      behindMs = days * DAY_MS;
    },
  };
}
