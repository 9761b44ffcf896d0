import { setTimeout } from "node:timers/promises";
import { Hono } from "hono";
import type { Gate } from "../../gate/gate.ts";
import { LEAST_REQUEST_BYTES } from "../../gate/limits/limits.ts";

const READY_WITHIN_MS = 2000;
const UNCACHED = { "cache-control": "no-store" };

/** Google is left out of readiness: its outage hits every replica alike, and they still have to report it. */
export function healthRoutes({ database, limits }: Pick<Gate, "database" | "limits">): Hono {
  // Anyone may ask, so all who ask at once share one query.
  let probe: Promise<boolean> | undefined;
  const ask = (): Promise<boolean> =>
    database
      .prepared("select from workspace", [])
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        probe = undefined;
      });

  return new Hono()
    .get("/healthz", (c) => c.text("ok\n", 200, UNCACHED))
    .get("/readyz", async (c) => {
      probe ??= ask();
      const ready = await Promise.race([probe, setTimeout(READY_WITHIN_MS, false, { ref: false })]);
      if (!ready) return c.text("The database does not answer.\n", 503, UNCACHED);
      if (database.isStuck()) return c.text("Every database connection is held.\n", 503, UNCACHED);
      if (!limits.requests.hasRoomFor(LEAST_REQUEST_BYTES))
        return c.text("There is no room for another request.\n", 503, UNCACHED);
      return c.text("ok\n", 200, UNCACHED);
    });
}
