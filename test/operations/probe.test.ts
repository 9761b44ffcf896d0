import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { auditEvents, eq } from "@picket/db";
import { DEFAULT_READINGS, readingsSchema } from "@picket/harness/world/readings.ts";
import { runProbe } from "@picket/server/commands/doctor/run-probe.ts";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ANA, BO, PATIENTLY } from "../faults/world.ts";
import { openDeployment, type Site } from "../support/deployment.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { QUICK_START } from "../support/process.ts";

const WORLD = {
  users: [{ email: ANA, admin: true }, { email: BO }],
  groups: { "legal@example.com": ["counsel@example.com"], "counsel@example.com": [BO] },
  labels: [{ id: "merger", readers: [ANA] }],
  files: [{ id: "private-memo", owner: BO, labels: ["merger"] }],
  picks: { [BO]: ["private-memo"] },
  policy: { version: 1, orgUnits: { "/": { service: "on" } } },
};

const TESTED =
  "genAi folderGenAi folderDownload folderLabels irmOwner ungranted root version pages batchOrder search userGroups unreadableLabel".split(
    " ",
  );

describe.skipIf(lacksPostgres())("picket doctor --probe", () => {
  let site: Site;
  beforeAll(async () => {
    site = await openDeployment(WORLD);
  });
  afterEach(() => {
    site.fake.setReadings(DEFAULT_READINGS);
    site.fake.clearFaults();
    site.fake.clearRequests();
  });
  afterAll(() => site?.close());

  const leftOver = () =>
    site.fake
      .files()
      .map(({ id }) => id)
      .filter((id) => id !== "private-memo");

  async function observe() {
    const request = { email: BO, labelled: { id: "private-memo" }, confirm: async () => true };
    const { observations } = await runProbe(site.services, { ...request, signal: new AbortController().signal });
    return Object.fromEntries(observations.map((each) => [each.assumption, each]));
  }

  function start(answer, ...more) {
    const cli = new URL("../../server/src/cli.ts", import.meta.url).pathname;
    const child = spawn(process.execPath, [cli, "doctor", "--probe", "--user", BO, ...more], {
      env: { ...QUICK_START, ...site.env },
    });
    child.stdin.end(answer);
    return { child, ended: Promise.all([once(child, "close").then(([code]) => code), text(child.stdout)]) };
  }

  test("finds that all it can test holds of the fake, and accounts for every other reading", async () => {
    const seen = await observe();
    const untested = Object.keys(DEFAULT_READINGS).filter((name) => !TESTED.includes(name));
    const others = Object.values(seen).filter(({ result }) => result !== "holds");
    expect(Object.fromEntries(others.map(({ assumption, result }) => [assumption, result]))).toEqual(
      Object.fromEntries(untested.map((name) => [name, "could not tell"])),
    );
    expect(TESTED.map((name) => seen[name].reading)).toEqual(TESTED.map((name) => DEFAULT_READINGS[name]));
    expect(leftOver()).toEqual([]);
    const rows = await site.services.db.select().from(auditEvents).where(eq(auditEvents.event, "doctor_probe"));
    expect(rows).toHaveLength(1);
  });

  test.each(TESTED.flatMap((name) => readingsSchema.shape[name].options.slice(1).map((value) => [name, value])))(
    "names the reading %s: %s, and no wrong one beside it",
    async (name, reading) => {
      site.fake.setReadings({ [name]: reading });
      const differing = Object.values(await observe()).filter(({ result }) => result === "differs");
      expect(differing).toMatchObject([{ assumption: name, reading }]);
    },
  );

  test("goes on past an API that is switched off, and cleans up after files that it could not make", async () => {
    site.fake.fail({ on: "docs", reason: "SERVICE_DISABLED" });
    expect(await observe()).toMatchObject({
      docEdit: { result: "could not tell", note: expect.stringContaining("API is not enabled") },
      sheetEdit: { result: "holds" },
    });
    site.fake.fail({ on: "drive.files.create", reason: "storageQuotaExceeded", skip: 2 });
    expect((await observe()).scratchFiles).toMatchObject({ serious: true, note: expect.stringContaining("is full") });
    expect(leftOver()).toEqual([]);
  });

  test("asks first, and its report holds nothing private", async () => {
    expect(await start("").ended).toEqual([1, ""]);
    expect(site.fake.requests().filter(({ kind }) => kind.startsWith("drive"))).toEqual([]);

    const [code, report] = await start("y\n", "--labelled", "private-memo").ended;
    expect([code, report]).toEqual([0, expect.stringMatching(/^holds +genAi: ineligible .*are deleted\.\n$/ms)]);
    const ids = site.fake.requests().flatMap(({ fileId }) => (fileId && fileId !== "root" ? fileId : []));
    for (const secret of ["@", "example.com", "127.0.0.1", "merger", "legal", ...ids])
      expect(report).not.toContain(secret);
  });

  test("cleans up when it is interrupted", async () => {
    site.fake.fail({ on: "drive.files.update", effect: "stall" });
    const { child, ended } = start("", "--yes", "--json");
    await expect.poll(() => site.fake.requests().some(({ method }) => method === "PATCH"), PATIENTLY).toBe(true);
    child.kill("SIGINT");
    const [code, report] = await ended;
    expect([code, JSON.parse(report).cleanedUp, leftOver()]).toEqual([1, true, []]);
  });
});
