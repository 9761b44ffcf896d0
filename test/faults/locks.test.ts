import { type Database, isDatabaseOutage, openDatabase, rowsOf, sql, sqlState } from "@picket/db";
import { createScratchDatabase } from "@picket/db/testing";
import { afterAll, beforeAll, describe, test } from "vitest";
import { controlClient } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { rawCall, readFile, tally } from "../support/load.ts";
import { type Cluster, lacksPostgres, startCluster } from "../support/postgres.ts";
import { ANA, BO, FILES, PATIENTLY, worldWith } from "./world.ts";

/** Keeps a transaction open after `statement`, until it is disposed of. */
async function hold({ db, workFor }: Database, statement) {
  const [taken, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const done = workFor({ owner: crypto.randomUUID(), lane: "slow" }, () =>
    db.transaction(async (tx) => {
      taken.resolve(await tx.execute(statement));
      await released.promise;
    }),
  );
  await Promise.race([taken.promise, done]);
  return { [Symbol.asyncDispose]: () => Promise.all([released.resolve(), done]) };
}

const times = (count, run) => Array.from({ length: count }, (_, index) => run(index));
const codeOf = (promise) => promise.then(() => "ok", sqlState);

// Each test waits out a real deadline on a database of its own, so they run side by side.
describe.skipIf(lacksPostgres("cluster")).concurrent("waiting for the database", () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster({ fsync: "off" });
  });
  afterAll(() => cluster?.close());

  async function open() {
    const database = await openDatabase((await createScratchDatabase(cluster.url)).url);
    return { ...database, [Symbol.asyncDispose]: database.close };
  }

  test("a locked table ends up holding one connection, and its statements work again once it is free", async ({
    expect,
  }) => {
    await using database = await open();
    const touch = () => codeOf(database.db.transaction((tx) => tx.execute(sql`select from writes`)));
    {
      await using _ = await hold(database, sql`lock table writes`);
      const first = await Promise.all(times(10, touch));
      expect(new Set(first)).toEqual(new Set(["55P03"]));
      const later = await Promise.all(times(40, touch));
      expect(later.sort()).toEqual(["55P03", ...times(39, () => "DATABASE_BUSY")]);
    }
    expect(await touch()).toBe("ok");
    expect(new Set(await Promise.all(times(40, touch)))).toEqual(new Set(["ok"]));
  });

  test("a wait for one row does not hold back the same statement on other rows", async ({ expect }) => {
    await using database = await open();
    const lock = (id) => codeOf(database.db.execute(sql`select from org_units where id = ${id} for update`));
    await using _ = await hold(database, sql`select from org_units for update`);
    expect(await lock("root")).toBe("55P03");
    expect(new Set(await Promise.all(times(20, lock)))).toEqual(new Set(["ok"]));
  });

  test("one owner gets a share; a full pool says so, gives up in time, and lets urgent work by", async ({ expect }) => {
    await using database = await open();
    const { db, workFor, isStuck } = database;
    const released = Promise.withResolvers();
    let begun = 0;
    const occupy = (owner) => workFor({ owner }, () => db.transaction(() => begun++ >= 0 && released.promise));
    const ask = (work) => workFor(work, async () => (await rowsOf(db, sql`select 1 as one`))[0].one);

    const greedy = Promise.allSettled(times(50, () => occupy("greedy")));
    await expect.poll(() => begun, PATIENTLY).toBe(3);
    expect(await ask({ owner: "someone" })).toBe(1);
    expect([begun, isStuck()]).toEqual([3, false]);

    const others = Promise.all(times(7, (index) => occupy(`other ${index}`)));
    const late = ask({ owner: "someone" }).catch((error) => error);
    expect(await ask({ owner: "admin", lane: "urgent" })).toBe(1);
    expect(await database.prepared("select from workspace", [])).toHaveLength(1);
    await expect.poll(isStuck, PATIENTLY).toBe(true);
    expect(isDatabaseOutage(await late)).toBe(true);

    released.resolve();
    await Promise.all([greedy, others]);
    expect([begun, isStuck(), await ask({ owner: "greedy" })]).toEqual([10, false, 1]);
  });

  test("with the writes table locked, creates end as an outage, reads go on and the pause gets through", async ({
    expect,
  }) => {
    const postgres = await createScratchDatabase(cluster.url);
    await using site = await openDeployment(worldWith({ create: "allow" }), { postgres });
    const replica = await site.serve({ PORT: site.port });
    const { database } = site.services;
    await using _ = await hold(database, sql`lock table writes`);

    const create = (index) => rawCall(site.mcpUrl, site.keys[ANA], "drive_create_file", { name: `New ${index}` });
    const creates = Promise.all(times(12, create));
    const waiting = sql`select from pg_locks where not granted and relation = 'writes'::regclass`;
    await expect.poll(async () => (await rowsOf(database.db, waiting)).length, PATIENTLY).toBeGreaterThan(2);
    expect((await readFile(replica, site.keys[BO], FILES[0])).outcome).toBe("allowed");
    expect(await controlClient(site).policy.pause.mutate()).toEqual({ changed: true });
    // Creates that arrive after the pause are refused by it.
    const { service_off: _paused, ...outcomes } = tally(await creates);
    expect(Object.keys(outcomes)).toEqual(["upstream_unavailable"]);
  });
});
