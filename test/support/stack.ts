import { openTestDatabase } from "@picket/db/testing";
import { startStack } from "@picket/harness/stack/stack.ts";
import { parseWorld } from "@picket/harness/world/load.ts";

/**
 * A stack for a world as a file would give it, on Postgres if PICKET_TEST_DATABASE_URL is set and otherwise on PGlite.
 * It closes its database, even one that it was given.
 */
export async function startTestStack(input, options = {}) {
  const world = parseWorld(input);
  const database = options.database ?? (await openTestDatabase());
  const clock = { aheadMs: 0 };
  const stack = await startStack({ world, database, now: () => new Date(Date.now() + clock.aheadMs), ...options });
  const close = () => stack.close().finally(() => database.close());
  return {
    ...stack,
    world,
    database,
    /** Moves the clock that the server and the fake share. */
    advance: (ms) => {
      clock.aheadMs += ms;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
