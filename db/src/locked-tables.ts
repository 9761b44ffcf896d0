import { databaseBusy, LOCK_TIMEOUT } from "./outage.ts";

/** A statement that nobody has tried for this long starts afresh. */
const REMEMBERED_MS = 60_000;

export type LockGuard = <Result>(statement: string, send: () => PromiseLike<Result>) => Promise<Result>;

/**
 * Keeps a locked table from filling a pool. Once a statement has given up waiting for its table, only one connection
 * at a time tries it. The others fail at once, until a try gets through.
 */
export function createLockGuard(areNamed: boolean): LockGuard {
  const blocked = new Map<string, { at: number; trying: boolean }>();

  // Postgres takes a table's lock as it parses, and then gives the table's position in the statement. A wait for a row
  // has no position, and must not hold back other people's rows. Named statements are not parsed again.
  const metLockedTable = (error: unknown): boolean =>
    error instanceof Error && "code" in error && error.code === LOCK_TIMEOUT && (areNamed || "position" in error);

  return async (statement, send) => {
    const known = blocked.size > 0 ? blocked.get(statement) : undefined;
    if (known?.trying) throw databaseBusy("A table that this statement needs is locked.");
    if (known) known.trying = true;
    try {
      return await send();
    } catch (error) {
      if (!metLockedTable(error)) throw error;
      const now = performance.now();
      for (const [other, { at }] of blocked) if (now - at > REMEMBERED_MS) blocked.delete(other);
      if (blocked.get(statement) === known) blocked.set(statement, { at: now, trying: false });
      throw error;
    } finally {
      if (known && blocked.get(statement) === known) blocked.delete(statement);
    }
  };
}
