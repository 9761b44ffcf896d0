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

    // A call that starts while access is away is awaited before access comes back, so its verdict has one right value.
    const afterRevocation = new Map();
    const read = (kind, replica) => {
      const call = readFile(replica, keys[kind], "memo");
      afterRevocation.get(kind)?.push(call);
      return call;
    };
    const load = startLoad(
      2 * KINDS.length,
      (worker, round) => read(KINDS[worker >> 1], replicas[(worker + round) % 2]),
      280_000,
    );

    let revoked = 0;
    let judged = 0;
    const cycle = async (kind) => {
      const { grant, revoke, refusal } = ways[kind];
      for (let round = 0; round < ROUNDS; round++) {
        await grant(replicas[(round >> 1) % 2]);
        // Both replicas have just served the file, and so hold whatever they cache.
        const served = await Promise.all(replicas.map((replica) => read(kind, replica)));
        expect(
          served.map(({ outcome }) => outcome),
          `${kind}, round ${round}`,
        ).toEqual(["allowed", "allowed"]);

        await revoke(replicas[round % 2]);
        const calls = [];
        afterRevocation.set(kind, calls);
        await Promise.all(replicas.map((replica) => read(kind, replica)));
        afterRevocation.delete(kind);
        const outcomes = (await Promise.all(calls)).map(({ outcome }) => outcome);
        expect(new Set(outcomes), `${kind}, round ${round}`).toEqual(new Set([refusal]));
        revoked++;
        judged += calls.length;
      }
    };
    await Promise.all(KINDS.map(cycle)).finally(load.stop);
    expect(revoked).toBe(1000);
    expect(judged).toBeGreaterThan(2000);
  }, 300_000);
});
