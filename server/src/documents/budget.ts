import { Failure } from "../rules/decision/failure.ts";

export interface Budget {
  /** Runs `work` while holding `cost`, once that much is free. */
  spend<T>(owner: string, cost: number, signal: AbortSignal, work: () => Promise<T>): Promise<T>;
}

export interface BudgetLimits {
  total: number;
  /** The most that one owner holds, so that nobody can starve the rest. */
  perOwner: number;
  waitMs: number;
}

/** A weighted semaphore in which whatever fits goes ahead, so that small reads never queue behind large ones. */
export function createBudget({ total, perOwner, waitMs }: BudgetLimits): Budget {
  let used = 0;
  const usedBy = new Map<string, number>();
  const waiting = new Set<() => void>();

  function change(owner: string, amount: number): void {
    used += amount;
    const held = (usedBy.get(owner) ?? 0) + amount;
    if (held > 0) usedBy.set(owner, held);
    else usedBy.delete(owner);
  }

  function take(owner: string, cost: number): boolean {
    const fits = used + cost <= total && (usedBy.get(owner) ?? 0) + cost <= perOwner;
    if (fits) change(owner, cost);
    return fits;
  }

  function wait(owner: string, cost: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.delete(retry);
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
      };
      const retry = (): void => {
        if (!take(owner, cost)) return;
        leave();
        resolve();
      };
      const giveUp = (): void => {
        leave();
        reject(signal.aborted ? signal.reason : busy());
      };
      const timer = setTimeout(giveUp, waitMs);
      signal.addEventListener("abort", giveUp);
      waiting.add(retry);
    });
  }

  return {
    async spend(owner, cost, signal, work) {
      signal.throwIfAborted();
      if (!take(owner, cost)) await wait(owner, cost, signal);
      try {
        return await work();
      } finally {
        change(owner, -cost);
        for (const retry of waiting) retry();
      }
    },
  };
}

function busy(): Failure {
  return new Failure("upstream_unavailable", "Too many files are being read at once. Try again in a few seconds.");
}
