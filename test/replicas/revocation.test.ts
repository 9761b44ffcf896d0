import { connectUser, seedPicks } from "@picket/harness/stack/seed.ts";
import { describe, expect, test } from "vitest";
import { bearer, controlClient, orgUnitId, sessionHeaders } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { readFile, startLoad } from "../support/load.ts";
import { lacksPostgres } from "../support/postgres.ts";

const ROUNDS = 250;
const KINDS = ["unpick", "key", "disconnect", "policy"];
const emailOf = (kind) => `${kind}@example.com`;

const WORLD = {
  orgUnits: ["/Switched"],
  users: [
    { email: "ana@example.com", admin: true },
    ...KINDS.map((kind) => ({ email: emailOf(kind), orgUnit: kind === "policy" ? "/Switched" : "/" })),
  ],
  files: [{ id: "memo", text: "Net 30.", access: { "example.com": "reader" } }],
  picks: Object.fromEntries(KINDS.map((kind) => [emailOf(kind), ["memo"]])),
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 1_000_000 } } },
};

/** For each kind: how to take access away through one replica, how to give it back, and the refusal in between. */
async function revocations(site, keys) {
  const sessions = Object.fromEntries(
    await Promise.all(KINDS.map(async (kind) => [kind, await sessionHeaders(site, emailOf(kind))])),
  );
  const me = (replica, kind) => controlClient(replica, sessions[kind]).me;
  const target = { kind: "orgUnit", id: await orgUnitId(site, "/Switched") };
  let baseRevision = 1;
  const setService = async (replica, value) => {
    const edits = [{ kind: "setting", target, key: "service", value }];
    ({ revision: baseRevision } = await controlClient(replica, bearer(site.adminToken)).policy.save.mutate({
      baseRevision,
      edits,
    }));
  };
  let agentId: string;
  return {
    unpick: {
      refusal: "not_picked",
      grant: (replica) => me(replica, "unpick").files.pick.mutate({ files: [{ id: "memo" }] }),
      revoke: (replica) => me(replica, "unpick").files.remove.mutate({ fileIds: ["memo"] }),
    },
    key: {
      refusal: "http_401",
      async grant(replica) {
        ({ key: keys.key, agentId } = await me(replica, "key").agents.createKey.mutate({ name: "Next", sees: "all" }));
      },
      revoke: (replica) => me(replica, "key").agents.revoke.mutate({ agentId }),
    },
    disconnect: {
      refusal: "not_picked",
      async grant() {
        await connectUser(site, emailOf("disconnect"), "picked");
        await seedPicks(site, site.world, emailOf("disconnect"), ["memo"]);
      },
      revoke: (replica) => me(replica, "disconnect").disconnect.mutate(),
    },
    policy: {
      refusal: "service_off",
      grant: (replica) => setService(replica, "on"),
      revoke: (replica) => setService(replica, "off"),
    },
  };
}

describe.skipIf(lacksPostgres())("two replicas under load", () => {
  test("over 1,000 revocations and policy changes, no call that starts after one has returned succeeds", async () => {
    await using site = await openDeployment(WORLD, { fake: { log: false } });
    const replicas = await Promise.all([site.serve(), site.serve()]);
    const keys = Object.fromEntries(KINDS.map((kind) => [kind, site.keys[emailOf(kind)]]));
    const ways = await revocations(site, keys);

    const onBoth = (kind) => replicas.map((replica) => readFile(replica, keys[kind], "memo"));
    const outcomesOf = async (calls) => new Set((await Promise.all(calls)).map(({ outcome }) => outcome));
    let judged = 0;

    /** Calls flow all through `revoke`. Gives the outcomes of those that started after it had returned. */
    async function outcomesAfter(kind, revoke) {
      const later = [];
      const load = startLoad(2, (worker, turn) => {
        const call = readFile(replicas[(worker + turn) % 2], keys[kind], "memo");
        if (later.length > 0) later.push(call);
        return call;
      });
      try {
        await revoke();
        later.push(...onBoth(kind));
        await Promise.all(later);
      } finally {
        await load.stop();
      }
      judged += later.length;
      return outcomesOf(later);
    }

    async function cycle(kind) {
      const { grant, revoke, refusal } = ways[kind];
      for (let round = 0; round < ROUNDS; round++) {
        const where = `${kind}, round ${round}`;
        // Calls that race a grant may end either way, but must leave no refusal behind.
        await Promise.all([grant(replicas[(round >> 1) % 2]), ...onBoth(kind)]);
        // After this both replicas have served the file, and so hold whatever they cache.
        expect(await outcomesOf(onBoth(kind)), where).toEqual(new Set(["allowed"]));
        expect(await outcomesAfter(kind, () => revoke(replicas[round % 2])), where).toEqual(new Set([refusal]));
      }
    }
    await Promise.all(KINDS.map(cycle));
    // Some of the flowing calls were judged too, and not only each round's own two.
    expect(judged).toBeGreaterThan(2 * KINDS.length * ROUNDS);
  }, 300_000);
});
