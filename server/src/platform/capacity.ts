export interface Capacity {
  /** Gives the function that hands the amount back, or undefined when there is no room: nothing ever queues. */
  take(owner: string, amount: number): (() => void) | undefined;
  inUse(): number;
}

/** A shared resource of which no one owner can hold more than a part. */
export function createCapacity(limits: { total: number; perOwner: number }): Capacity {
  const held = new Map<string, number>();
  let total = 0;

  function add(owner: string, amount: number): void {
    const own = (held.get(owner) ?? 0) + amount;
    if (own === 0) held.delete(owner);
    else held.set(owner, own);
    total += amount;
  }

  return {
    take(owner, amount) {
      if (total + amount > limits.total || (held.get(owner) ?? 0) + amount > limits.perOwner) return undefined;
      add(owner, amount);
      return () => add(owner, -amount);
    },
    inUse: () => total,
  };
}
