import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import postgres, { type Sql, type TransactionSql } from "postgres";
import { type Database, type Db, type Lane, MIGRATIONS, type Work } from "./database.ts";
import { refuseNewerDatabase } from "./newer.ts";
import { sql } from "./orm.ts";
import { createPool, OPTIONS, type Pool, type PoolShape, type Statement } from "./pool.ts";

// CommonJS, like the rest of Drizzle: see orm.ts.
const require = createRequire(import.meta.url);
const { drizzle }: typeof import("drizzle-orm/postgres-js") = require("drizzle-orm/postgres-js");
const { migrate }: typeof import("drizzle-orm/postgres-js/migrator") = require("drizzle-orm/postgres-js/migrator");

const LANES: Record<Lane, PoolShape> = {
  ordinary: {
    connections: 10,
    perOwner: 3,
    keptOpen: 2,
    seconds: { wait: 10, lock: 5, statement: 30 },
    // The default cost is a spinning disk's, by which a filtered audit page would read whole indexes to spare a few rows.
    settings: { random_page_cost: "1.1" },
  },
  // It waits for a lock longer than ordinary work does, which by then has given up and let go of its own.
  urgent: { connections: 3, perOwner: 2, keptOpen: 1, seconds: { wait: 20, lock: 15, statement: 20 } },
  slow: { connections: 2, perOwner: 1, keptOpen: 0, seconds: { wait: 900, lock: 5, statement: 900 } },
};

/**
 * Agents' calls have connections of their own, so that an export or a preview never makes one wait. Their statements
 * take a batch of any size, for which one plan of index lookups is right, and planning anew would be the main cost.
 */
const CALLS: PoolShape = {
  connections: 4,
  perOwner: 3,
  keptOpen: 4,
  named: true,
  seconds: { wait: 10, lock: 5, statement: 9 },
  settings: {
    plan_cache_mode: "force_generic_plan",
    enable_seqscan: "off",
    enable_mergejoin: "off",
    enable_hashjoin: "off",
    enable_bitmapscan: "off",
  },
};

/** Longer than a wait for a lock, which passes by itself. */
const STUCK_MS = 6000;

export async function openPostgres(url: string): Promise<Database> {
  const { behindPooler } = await prepareDatabase(url);
  const open = (shape: PoolShape): Pool => createPool(url, behindPooler, shape);
  const lanes = { ordinary: open(LANES.ordinary), urgent: open(LANES.urgent), slow: open(LANES.slow) };
  const calls = open(CALLS);
  // Drizzle sets how a driver passes times and JSON as it wraps it.
  for (const { driver } of Object.values(lanes)) drizzle(driver);
  // Opened now, so that a pause gets through even after Postgres has run out of connections.
  lanes.urgent.send("", { text: "select", parameters: [] }).catch(() => {});

  const current = new AsyncLocalStorage<Work>();
  function turn(): { pool: Pool; owner: string } {
    // Work that is for nobody in particular is not held to one share.
    const { lane = "ordinary", owner = crypto.randomUUID() } = current.getStore() ?? {};
    return { pool: lanes[lane], owner };
  }
  const client = {
    options: lanes.ordinary.driver.options,
    unsafe: unsafeBy((statement) => {
      const { pool, owner } = turn();
      return pool.send(owner, statement);
    }),
    begin(work: (tx: object) => Promise<unknown>) {
      const { pool, owner } = turn();
      return pool.transaction(owner, (tx) => work(clientIn(pool, tx)));
    },
  };

  return {
    kind: "postgres",
    db: drizzle({ client: client as unknown as Sql }),
    // Each statement is its own owner, so that one which waits for a table leaves a connection to the others.
    prepared: <Row>(text: string, parameters: string[]) => calls.send(text, { text, parameters }) as Promise<Row[]>,
    workFor: (work, run) => current.run(work, run),
    isStuck: () => lanes.ordinary.stalledMs() > STUCK_MS,
    close: async () => {
      await Promise.all([...Object.values(lanes), calls].map(({ driver }) => driver.end({ timeout: 5 })));
    },
  };
}

/** The driver's `unsafe` as Drizzle uses it: it awaits the result, or else the result's `values()`. */
function unsafeBy(send: (statement: Statement) => Promise<unknown>): (text: string, parameters: unknown[]) => object {
  return (text, parameters) => ({
    // biome-ignore lint/suspicious/noThenProperty: the statement must not be sent before it is known how rows are wanted.
    then: (resolve: () => void, reject: () => void) => send({ text, parameters }).then(resolve, reject),
    values: () => send({ text, parameters, asArrays: true }),
  });
}

function clientIn(pool: Pool, tx: TransactionSql): object {
  return {
    unsafe: unsafeBy((statement) => pool.sendIn(tx, statement)),
    savepoint: (work: (inner: object) => Promise<unknown>) => tx.savepoint((inner) => work(clientIn(pool, inner))),
  };
}

const MIGRATION_LOCK = 0x7069636b;
const MIGRATION_SECONDS = 3600;

/** Migrates the database, and finds out whether a pooler stands in front of it. */
async function prepareDatabase(url: string): Promise<{ behindPooler: boolean }> {
  const options = { ...OPTIONS, max: 1, prepare: false, queue_timeout: 30 };
  const first = postgres(url, { ...options, query_timeout: 30 });
  const backend = await first`select pg_backend_pid() as pid`.finally(() => first.end({ timeout: 5 }));

  const client = postgres(url, { ...options, query_timeout: MIGRATION_SECONDS });
  try {
    await drizzle(client).transaction(migrateIn);
  } finally {
    await client.end({ timeout: 5 });
  }
  // A pooler greets its clients with a process id of its own making.
  return { behindPooler: backend[0]?.pid !== backend.state.pid };
}

/** Replicas that start together take turns. The lock is the transaction's, so it holds through a pooler too. */
async function migrateIn(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK}::bigint)`);
  // While a migration waits for a table, the calls of every running replica wait behind it.
  await tx.execute(sql`set local lock_timeout = '10s'`);
  await migrate(tx as Parameters<typeof migrate>[0], { migrationsFolder: MIGRATIONS });
  await refuseNewerDatabase(tx);
}
