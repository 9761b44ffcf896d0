import { setTimeout as sleep } from "node:timers/promises";
import { auditEvents, eq } from "@picket/db";
import type { ScratchDatabase } from "@picket/harness/run/database.ts";
import { OPEN_POLICY } from "@picket/harness/scenario/matrix.ts";
import { startStack } from "@picket/harness/stack/stack.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { connectAgent } from "../support/mcp.ts";

export const ANA = "ana@example.com";
export const userId = userIdOf(ANA);
export const BO = "bo@example.com";
export const KEY = "AKIAQ7ZJ4NW2XK5TRV3B";
const NOW = new Date("2027-01-04T09:00:00Z");

const WORLD = {
  users: [{ email: ANA }],
  files: ["one", "two"].map((id) => ({ id, text: `The text of ${id}.` })),
  picks: { [ANA]: ["one", "two"] },
  policy: { version: 1, orgUnits: { "/": { ...OPEN_POLICY.orgUnits?.["/"], filesPerDay: 1 } } },
};

/** Ana has picked all these files, and the policy is open but for these settings. */
export const worldOf = (files, settings = {}, more = {}) => ({
  users: [{ email: ANA }, { email: BO, admin: true }],
  files,
  picks: { [ANA]: files.map(({ id }) => id) },
  policy: { version: 1, orgUnits: { "/": { ...OPEN_POLICY.orgUnits["/"], ...settings } } },
  ...more,
});

/** The kind of each request that Google has received. */
export const kinds = (fake) => fake.requests().map(({ kind }) => kind);

export const lastRow = async ({ db }) =>
  (await db.select().from(auditEvents).where(eq(auditEvents.event, "call")).orderBy(auditEvents.id)).at(-1);

/** Replaces some of the gate's ways to ask Drive, for an answer that the fake cannot give. */
export function alterDrive({ drives }, methodsFor) {
  const { open } = drives;
  drives.open = (...args) => {
    const drive = open(...args);
    return { ...drive, ...methodsFor(drive) };
  };
}

/** Runs `work`, in which each transaction begins only once `before` is done. */
export function holdingTransactions({ db }, before, work) {
  const transaction = db.transaction.bind(db);
  db.transaction = (inside) => before().then(() => transaction(inside));
  return work().finally(() => {
    delete db.transaction;
  });
}

export type OwnTrial = (database: ScratchDatabase, arm: () => void) => Promise<void>;

/** A trial that drives a small stack of its own. It calls `arm` once that is set up. */
export const trial =
  (run, more = {}, options = {}): OwnTrial =>
  async (database, arm) => {
    await database.reset();
    const world = parseWorld({ ...WORLD, ...more });
    const clock = { now: NOW };
    await using cleanUp = new AsyncDisposableStack();
    const stack = cleanUp.adopt(
      await startStack({ world, database, now: () => clock.now, deadlineMs: 8000, ...options }),
      (it) => it.close(),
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
