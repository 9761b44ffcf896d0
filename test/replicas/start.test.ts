import { readdirSync } from "node:fs";
import { auditEvents, directoryLink, eq, MIGRATIONS, openDatabase, rowsOf, sql, users } from "@picket/db";
import { directoryStatus } from "@picket/server/records/directory/status.ts";
import { describe, expect, test } from "vitest";
import { BO, PATIENTLY, worldWith } from "../faults/world.ts";
import { controlClient } from "../support/control.ts";
import { environmentFor, openDeployment, startReplica } from "../support/deployment.ts";
import { lacksPostgres, openPostgres } from "../support/postgres.ts";

describe.skipIf(lacksPostgres())("replicas", () => {
  test("that start together on an empty database migrate it once", async () => {
    await using undo = new AsyncDisposableStack();
    const { url: databaseUrl } = undo.adopt(await openPostgres(), (postgres) => postgres.close());
    const env = environmentFor({ databaseUrl, url: "http://localhost", googleUrl: "http://127.0.0.1:1" });
    const replicas = await Promise.all([1, 2, 3].map(async () => undo.use(await startReplica(env))));
    for (const { url } of replicas) expect((await fetch(`${url}/readyz`)).status).toBe(200);

    const { db } = undo.adopt(await openDatabase(databaseUrl), (database) => database.close());
    const migrations = readdirSync(MIGRATIONS).filter((name) => name.endsWith(".sql"));
    expect(await rowsOf(db, sql`select hash from drizzle.__drizzle_migrations`)).toHaveLength(migrations.length);
    for (const replica of replicas) expect(replica.output()).not.toContain('"level":"error"');
  });

  test("sync one at a time, and one takes over a sync whose process was killed", async () => {
    await using site = await openDeployment(worldWith());
    const { fake, services, adminToken } = site;
    const [first, second] = await Promise.all([site.serve(), site.serve()]);
    const sync = (replica) => controlClient({ ...replica, adminToken }).directory.sync.mutate();
    const statusOfBo = async () => (await services.db.select().from(users).where(eq(users.email, BO)))[0].status;

    fake.patchUser(BO, { suspended: true });
    const end = fake.fail({ on: "directory.groups", effect: "stall" });
    expect(await sync(first)).toMatchObject({ started: true });
    await expect.poll(() => fake.requests().at(-1)?.kind, PATIENTLY).toBe("directory.groups.list");
    expect(await sync(second)).toMatchObject({ started: false });
    await first.stop("SIGKILL");
    end();
    expect(await statusOfBo()).toBe("active");

    // In place of waiting a minute for the lease to lapse. Replicas run their jobs as they start.
    await second.stop();
    await services.db.update(directoryLink).set({ leaseUntil: new Date() });
    expect((await directoryStatus(services)).lastError.message).toContain("cut off");
    await Promise.all([site.serve(), site.serve()]);
    await expect.poll(statusOfBo, PATIENTLY).toBe("suspended");
    expect(await directoryStatus(services)).toMatchObject({ running: null, lastError: null });
    expect(await services.db.select().from(auditEvents).where(eq(auditEvents.event, "directory_sync"))).toHaveLength(2);
  });
});
