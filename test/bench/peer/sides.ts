import { fileURLToPath } from "node:url";
import { policyRevisions, sql, workspace } from "@picket/db";
import { seedWorld } from "@picket/harness/stack/seed.ts";
import { raiseAlerts } from "@picket/server/admin/alerts/raise.ts";
import { currentRevision } from "@picket/server/records/revisions/policies.ts";
import { openDeployment } from "../../support/deployment.ts";
import { startPeer } from "../../support/peer.ts";
import { startCluster } from "../../support/postgres.ts";
import { seedScale } from "../scale-data.ts";
import { connect } from "./client.ts";

/** As it is installed, like the peer. */
const BUILT_CLI = fileURLToPath(new URL("../../../dist/server/src/cli.js", import.meta.url));

const END = "THE-END";
const TEXT = `${"The supplier delivers each quarter, and the buyer pays within thirty days.\n".repeat(140).slice(0, 10_240 - END.length)}${END}`;
const LISTER = "lister@example.com";
/** Picket gives a list as text and as structured content. */
const BOTH_HALVES = 200;
const LIMITS = { callsPerMinute: 100_000_000, filesPerDay: 100_000_000, maxPicks: 1_000_000 };
const SETTINGS = { service: "on", apiKeys: "on", ...LIMITS };

const range = (length) => Array.from({ length }, (_, n) => n);
const reader = (n) => `reader${n}@example.com`;

/** Each reader has one file to read again and again, and a share of those that are read once. */
function worldOf(readers, firstReads) {
  const files = [
    ...range(readers).map((n) => ({ id: `again${n}`, owner: reader(n), text: TEXT })),
    ...range(firstReads).map((n) => ({ id: `once${n}`, owner: reader(n % readers), text: TEXT })),
    { id: "folder", owner: LISTER, mimeType: "application/vnd.google-apps.folder" },
    ...range(999).map((n) => ({
      id: `listed${n}`,
      name: `${n < 100 ? "Needle" : "Hay"} Listed ${n}`,
      owner: LISTER,
      parent: "folder",
      text: "x",
    })),
  ];
  return {
    users: [LISTER, ...range(readers).map(reader)].map((email) => ({ email })),
    files,
    picks: Object.fromEntries(
      [...Map.groupBy(files, ({ owner }) => owner)].map(([owner, own]) => [owner, own.map(({ id }) => id)]),
    ),
    policy: { version: 1, orgUnits: { "/": SETTINGS } },
  };
}

/** Gives out each file that is to be read once, once. */
function unread(total) {
  let next = 0;
  return () => {
    if (next >= total) throw new Error("Every file has been read once. Raise --files.");
    return next++;
  };
}

/** The large Workspace's own policy stays, with the benchmark's limits at its root. */
async function seedLarge(sides, world) {
  const seeded = await seedWorld(sides, world);
  const { db } = sides.services;
  await sides.services.database.workFor({ owner: "seed", lane: "slow" }, () => seedScale(db));
  const { revision, policy } = await currentRevision(db);
  policy.orgUnits.root = {
    ...policy.orgUnits.root,
    ...SETTINGS,
    sources: ["my-drive"],
    blockedLabels: [],
    blockedTypes: [],
  };
  await db
    .insert(policyRevisions)
    .values({ revision: revision + 1, policy, author: "benchmark", origin: "file", createdAt: new Date() });
  await db.update(workspace).set({ policyRevision: revision + 1 });
  // A Workspace in use has had its last day watched. Otherwise the server would catch up during the first rounds.
  const began = performance.now();
  await raiseAlerts(sides.services);
  console.log(`The alerts caught up with the last day's calls in ${Math.round((performance.now() - began) / 1000)} s.`);
  await db.execute(sql`checkpoint`);
  return seeded;
}

/** `picket serve` on a Postgres of its own, with default settings, every check and the audit on. */
export async function startPicket(undo, { name, readers = 1, firstReads, large = false }) {
  const postgres = undo.adopt(await startCluster(), (cluster) => cluster.close());
  const deployment = undo.use(
    await openDeployment(worldOf(readers, firstReads), {
      postgres,
      fake: { log: false },
      seed: large ? seedLarge : seedWorld,
    }),
  );
  await deployment.services.db.execute(sql`analyze`);
  const server = await deployment.serve({ PORT: String(deployment.port) }, BUILT_CLI);
  const { fake, googleUrl, keys } = deployment;
  const nextUnread = unread(firstReads);
  const lister = await connect(server.mcpUrl, { bearer: keys[LISTER] });

  async function speaking(era) {
    const calls = await Promise.all(
      range(readers).map((n) => connect(server.mcpUrl, { bearer: keys[reader(n)], era })),
    );
    const read = (n, file_id) => calls[n % readers]("drive_read_picked_file", { file_id }, END);
    let turn = 0;
    return {
      name: era === "modern" ? `${name}, 2026-07-28` : name,
      fake,
      googleUrl,
      server,
      pids: [server.pid, postgres.pid],
      repeat: (n = turn++) => read(n, `again${n % readers}`),
      first: (n = nextUnread()) => read(n, `once${n}`),
      search: () => lister("drive_search_picked_files", { query: "needle", page_size: 100 }, " Listed ", BOTH_HALVES),
      list: () => lister("drive_list_picked_files", { page_size: 100 }, " Listed ", BOTH_HALVES),
    };
  }
  return { legacy: await speaking("legacy"), modern: await speaking("modern") };
}

/** On the same fake and files. It serves one Google account a process, so searching takes a second one. */
export async function startPeerBeside(undo, { fake, googleUrl }, firstReads) {
  const start = async (email) =>
    undo.use(await startPeer({ googleUrl, token: fake.connect(email, ["drive"]).accessToken }));
  const [server, second] = [await start(reader(0)), await start(LISTER)];
  const [call, lister] = [await connect(server.mcpUrl), await connect(second.mcpUrl)];
  const nextUnread = unread(firstReads);
  return {
    name: "peer",
    fake,
    server,
    pids: [server.pid],
    repeat: () => call("readTextFile", { fileId: "again0" }, END),
    first: () => call("readTextFile", { fileId: `once${nextUnread()}` }, END),
    // Its search of content always asks for an order too, which Drive refuses, so it searches names.
    search: () => lister("search", { query: "name contains 'Needle'", rawQuery: true, pageSize: 100 }, "Listed ", 100),
    list: () => lister("listFolder", { folderId: "folder", pageSize: 100 }, "Listed ", 100),
  };
}
