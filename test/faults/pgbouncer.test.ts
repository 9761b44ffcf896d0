import { openDatabase, rowsOf, sql } from "@picket/db";
import { createScratchDatabase } from "@picket/db/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createOAuthClient } from "../identity/oauth-client.ts";
import { bearer, controlClient } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { rawCall, readFile, tally } from "../support/load.ts";
import { lacksPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { type Cluster, lacksPostgres, startCluster } from "../support/postgres.ts";
import { signIn } from "../support/sign-in.ts";
import { ANA, BO, FILES, PATIENTLY, worldWith } from "./world.ts";

describe.skipIf(lacksPostgres("cluster") || lacksPgBouncer())("behind PgBouncer", () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster({ fsync: "off" });
  });
  afterAll(() => cluster?.close());

  async function pooled(undo, mode) {
    const { url } = await createScratchDatabase(cluster.url);
    return { ...undo.adopt(await startPgBouncer(url, mode), ({ close }) => close()), directUrl: url };
  }

  describe.each(["session", "transaction"])("in %s mode", (mode) => {
    test("replicas migrate together, and settings reach Picket's statements and nobody else's", async () => {
      await using undo = new AsyncDisposableStack();
      const { url } = await pooled(undo, mode);
      const opened = await Promise.all([1, 2, 3].map(() => openDatabase(url)));
      const [{ db, prepared }] = opened.map((database) => undo.adopt(database, ({ close }) => close()));

      const SETTINGS = `select current_setting('lock_timeout') as lock, current_setting('enable_seqscan') as scan,
        current_setting('TimeZone') as zone`;
      const ordinary = [{ lock: "5s", scan: "on", zone: "UTC" }];
      expect([...(await prepared(SETTINGS, []))]).toEqual([{ lock: "5s", scan: "off", zone: "UTC" }]);
      expect([...(await rowsOf(db, sql.raw(SETTINGS)))]).toEqual(ordinary);
      expect([...(await db.transaction((tx) => rowsOf(tx, sql.raw(SETTINGS))))]).toEqual(ordinary);
    });

    test("agents sign in, read and write, and admins preview, sync, export and pause", async () => {
      await using undo = new AsyncDisposableStack();
      const postgres = await pooled(undo, mode);
      // The test's own way in goes around the pooler, whose 20 connections are then the replica's alone.
      const world = worldWith({ callsPerMinute: 100_000, create: "allow" });
      const site = undo.use(await openDeployment(world, { postgres: { url: postgres.directUrl } }));
      const replica = await site.serve({ DATABASE_URL: postgres.url, PORT: site.port });

      const { access_token } = await (await createOAuthClient(site)).connect(await signIn(site, BO));
      const answers = await Promise.all([
        ...[access_token, site.keys[ANA]].flatMap((token) => FILES.map((id) => readFile(replica, token, id))),
        ...FILES.map((name) => rawCall(replica.mcpUrl, site.keys[ANA], "drive_create_file", { name, text: "New." })),
        rawCall(replica.mcpUrl, access_token, "drive_list_picked_files"),
      ]);
      expect(tally(answers)).toEqual({ allowed: 49 });

      const { policy, directory } = controlClient(site);
      const edits = [{ kind: "setting", target: { kind: "orgUnit", id: "root" }, key: "service", value: "off" }];
      expect((await policy.preview.query({ baseRevision: 1, edits })).picks.stop).toBe(48);
      const { lastSuccess } = await directory.status.query();
      await directory.sync.mutate();
      const syncedAt = async () => (await directory.status.query()).lastSuccess.at;
      await expect.poll(syncedAt, PATIENTLY).not.toBe(lastSuccess.at);
      const exported = await fetch(`${site.url}/api/audit/export?event=call`, { headers: bearer(site.adminToken) });
      expect((await exported.text()).trim().split("\n")).toHaveLength(49);

      await policy.pause.mutate();
      expect((await readFile(replica, access_token, FILES[0])).outcome).toBe("service_off");
      expect(replica.output()).not.toMatch(/"level":"error"/);
    });
  });
});
