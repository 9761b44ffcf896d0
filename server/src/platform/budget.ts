/** A shared resource of which no one owner can hold more than a part. */
export interface Budget {
  /** Gives the function that hands the amount back, or undefined when there is no room. */
  take(owner: string, amount: number): (() => void) | undefined;
  /** The same, once that much is free. Whatever fits goes ahead of what does not. */
  hold(owner: string, amount: number, signal: AbortSignal): Promise<() => void>;
  /** Runs `work` while holding the amount. */
  spend<T>(owner: string, amount: number, signal: AbortSignal, work: () => Promise<T>): Promise<T>;
  inUse(owner?: string): number;
  /** Whether an owner who holds nothing could take this much. */
  hasRoomFor(amount: number): boolean;
}

export interface BudgetLimits {
  total: number;
  perOwner: number;
  /** The last quarter of the total is kept for owners who then hold no more than this, so that a few cannot fill it. */
  light?: number;
  /** How long `hold` waits for room, and what it then throws. */
  waitMs?: number;
  busy?(): Error;
}

export function createBudget({
  total,
  perOwner,
  light = Infinity,
  waitMs = 0,
  busy = () => new Error("No room."),
}: BudgetLimits): Budget {
  const held = new Map<string, number>();
  const waiting = new Set<() => void>();
  let used = 0;

  function add(owner: string, amount: number): void {
    const own = (held.get(owner) ?? 0) + amount;
    if (own > 0) held.set(owner, own);
    else held.delete(owner);
    used += amount;
  }

  function fits(owner: string, amount: number): boolean {
    const own = (held.get(owner) ?? 0) + amount;
    return own <= perOwner && used + amount <= (own > light ? total * 0.75 : total);
  }

  function take(owner: string, amount: number): (() => void) | undefined {
    if (!fits(owner, amount)) return undefined;
    add(owner, amount);
    return () => {
      add(owner, -amount);
      for (const retry of waiting) retry();
    };
  }

  async function hold(owner: string, amount: number, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    return take(owner, amount) ?? wait(owner, amount, signal);
  }

  function wait(owner: string, amount: number, signal: AbortSignal): Promise<() => void> {
    const { promise, resolve, reject } = Promise.withResolvers<() => void>();
    const retry = (): void => {
      const handBack = take(owner, amount);
      if (handBack && waiting.delete(retry)) resolve(handBack);
    };
    const giveUp = (): void => void (waiting.delete(retry) && reject(signal.aborted ? signal.reason : busy()));
    const timer = setTimeout(giveUp, waitMs);
    signal.addEventListener("abort", giveUp);
    waiting.add(retry);
    return promise.finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    });
  }

  return {
    take,
    hold,
    async spend(owner, amount, signal, work) {
      const handBack = await hold(owner, amount, signal);
      try {
        return await work();
      } finally {
        handBack();
      }
    },
    hasRoomFor: (amount) => fits("", amount),
    inUse: (owner) => (owner === undefined ? used : (held.get(owner) ?? 0)),
  };
}
