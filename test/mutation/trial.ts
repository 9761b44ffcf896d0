import { setTimeout as sleep } from "node:timers/promises";
import type { ScratchDatabase } from "@picket/harness/run/database.ts";
import { OPEN_POLICY } from "@picket/harness/scenario/matrix.ts";
import { startStack } from "@picket/harness/stack/stack.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { connectAgent } from "../support/mcp.ts";

export const ANA = "ana@example.com";
export const userId = userIdOf(ANA);
const NOW = new Date("2027-01-04T09:00:00Z");

const WORLD = {
  users: [{ email: ANA }],
  files: ["one", "two"].map((id) => ({ id, text: `The text of ${id}.` })),
  picks: { [ANA]: ["one", "two"] },
  policy: { version: 1, orgUnits: { "/": { ...OPEN_POLICY.orgUnits?.["/"], filesPerDay: 1 } } },
};

/** A trial that drives a small stack of its own. It calls `arm` once that is set up. */
export const trial =
  (run, more = {}) =>
  async (database: ScratchDatabase, arm: () => void) => {
    await database.reset();
    const world = parseWorld({ ...WORLD, ...more });
    const clock = { now: NOW };
    await using cleanUp = new AsyncDisposableStack();
    const stack = cleanUp.adopt(await startStack({ world, database, now: () => clock.now, deadlineMs: 8000 }), (it) =>
      it.close(),
    );
    const agent = cleanUp.use(await connectAgent(stack.mcpUrl, stack.keys[ANA]));
    const { fake } = stack;

    /** Starts something, and resolves once Drive is holding back its request of this kind. */
    async function heldAt(kind: string, start: () => Promise<unknown>) {
      fake.fail({ on: kind, effect: "stall", ms: 500, times: 1 });
      let over = false;
      const ending = start().finally(() => {
        over = true;
      });
      ending.catch(() => {});
      while (!over && !fake.requests().some((request) => request.kind === kind)) await sleep(2);
      return { ending };
    }
    arm();
    await run({ ...stack, ...agent, heldAt, clock });
  };
