import { clientDocuments } from "@picket/db";
import { parseWorld } from "@picket/harness/world/load.ts";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { diagnose } from "@picket/server/commands/doctor/diagnose.ts";
import { DIRECTORY_SCOPES, LABELS_SCOPE } from "@picket/server/google/directory.ts";
import { linkDirectory } from "@picket/server/records/directory/link.ts";
import { syncDirectory } from "@picket/server/records/directory/sync.ts";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ANA, BO, FILES, worldWith } from "../faults/world.ts";
import { openDeployment, runPicket, type Site } from "../support/deployment.ts";
import { lacksPostgres } from "../support/postgres.ts";

describe.skipIf(lacksPostgres())("picket doctor", () => {
  let site: Site;
  beforeAll(async () => {
    site = await openDeployment(worldWith());
    await site.serve({ PORT: site.port });
  });
  afterEach(() => site.fake.clearFaults());
  afterAll(() => site?.close());

  const finding = async (name) => (await Array.fromAsync(diagnose(site.env))).find(({ check }) => check === name);

  async function failures(changes = {}, read = undefined) {
    const findings = await Array.fromAsync(diagnose({ ...site.env, ...changes }, read));
    const failed = findings.filter(({ status }) => status === "failed");
    return Object.fromEntries(failed.map(({ check, message, remedy }) => [check, `${message} ${remedy}`]));
  }

  test("finds nothing wrong with a sound deployment, and prints no secret", async () => {
    const { code, stdout } = await runPicket(["doctor"], site.env);
    expect(code, stdout).toBe(0);
    for await (const { check } of diagnose(site.env)) expect(stdout).toMatch(new RegExp(`^(ok|warn) +${check} `, "m"));
    // Nothing cut the checks short.
    expect(stdout).toMatch(/^ok +Sinks /m);
    expect(stdout).toMatch(/^warn +Google +PICKET_GOOGLE_URL is set/m);
    for (const name of ["PICKET_ENCRYPTION_KEYS", "GOOGLE_CLIENT_SECRET"]) expect(stdout).not.toContain(site.env[name]);
  });

  test.each([
    ["Configuration", () => ({ PICKET_ADMIN: "ana" }), /PICKET_ADMIN is not valid/],
    ["Address", () => ({ PICKET_URL: site.googleUrl }), /not with Picket's metadata/],
    ["OAuth client", () => ({ GOOGLE_CLIENT_SECRET: "wrong" }), /does not accept.*GOOGLE_CLIENT_SECRET/],
    ["Picker", () => ({ GOOGLE_PROJECT_NUMBER: "7" }), /Set GOOGLE_PROJECT_NUMBER to 424242424242/],
    ["Database", () => ({ DATABASE_URL: `${site.env.DATABASE_URL}_typo` }), /does not exist.*Create the database/],
  ])("names a mistake that the %s check finds", async (check, changes, words) => {
    expect((await failures(changes()))[check]).toMatch(words);
  });

  test.each([
    ["Drive API", { on: "drive", reason: "accessNotConfigured" }, /Drive API is not enabled/],
    ["Drive API", { on: "drive", reason: "domainPolicy" }, /trust the app in API controls/],
    ["Directory", { on: "directory", reason: "accessNotConfigured" }, /Admin SDK API is not enabled/],
  ])("fails only %s when Google answers %j", async (check, fault, words) => {
    site.fake.fail(fault);
    expect(await failures()).toEqual({ [check]: expect.stringMatching(words) });
  });

  test("shows a failed sync until one succeeds", async () => {
    const end = site.fake.fail({ on: "directory.users", status: 403, reason: "forbidden" });
    await syncDirectory(site.services);
    end();
    expect(await failures()).toEqual({ Sync: expect.stringContaining("must be a Google admin") });
    await syncDirectory(site.services);
    expect(await failures()).toEqual({});
  });

  test("shows what Drive reports about a file beside the verdict, and asks for no content", async () => {
    const examine = (id) =>
      runPicket(
        ["doctor", "--user", BO.toUpperCase(), "--file", `https://drive.google.com/file/d/${id}/view`],
        site.env,
      );
    site.fake.patchFile(FILES[1], { irm: "dlp" });
    const [allowed, restricted, unpicked] = await Promise.all([FILES[0], FILES[1], "unpicked"].map(examine));
    expect(allowed).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`allowed: .*emailAddress +${ANA}.*canDownload +true`, "s")),
    });
    expect(restricted).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAIL +File +irm: .*copyRequiresWriterPermission +true/s),
    });
    expect(unpicked).toMatchObject({ code: 1, stdout: expect.stringMatching(/not_picked: .*does not show Picket/s) });
    expect(site.fake.requests().filter(({ kind }) => /media|export/.test(kind))).toEqual([]);
  });

  test("names the fact that Drive leaves out, even of a file that could not be picked for it", async () => {
    site.fake.patchFile("chosen", { owner: BO });
    site.fake.grant(BO, ["chosen"]);
    site.fake.setReadings({ genAi: "absent" });
    onTestFinished(() => site.fake.setReadings({ genAi: "ineligible" }));
    expect(await failures({}, { email: BO, file: { id: "chosen" } })).toEqual({
      "Drive API": expect.stringContaining("leaves capabilities.canAccessViaGenAi out"),
      File: expect.stringMatching(/^unverifiable: .* may not pick or read.*capabilities\.canAccessViaGenAi/),
    });
  });

  test("shows a client's metadata document that could not be fetched", async () => {
    const url = "https://agent.example/client.json";
    await site.services.db
      .insert(clientDocuments)
      .values({ clientId: url, kind: "metadata", url, failedAt: new Date(), cause: "it answered 403" });
    expect(await finding("Agent sign-in")).toMatchObject({
      status: "warning",
      details: { [url]: expect.stringMatching(/it answered 403.*cannot sign in/) },
    });
  });

  test("finds a blocked label that is unchecked, that matches none, or that not everyone may read", async () => {
    const source = { version: 1, orgUnits: { "/": { service: "on", blockedLabels: ["hold"] } } };
    await applyPolicyFile(site.services, { source, author: "test" });
    expect(await finding("Labels")).toMatchObject({ status: "warning", remedy: expect.stringContaining("reconnect") });

    const { sub: userId, refreshToken } = site.fake.connect(ANA, [...DIRECTORY_SCOPES, LABELS_SCOPE]);
    await linkDirectory(site.services, { userId, email: ANA, refreshToken });
    const withLabels = async (labels) => {
      site.fake.reset(parseWorld({ ...worldWith(), labels }));
      await syncDirectory(site.services);
      return finding("Labels");
    };
    expect(await withLabels([])).toMatchObject({ status: "failed", message: expect.stringContaining("nothing: hold") });
    expect(await withLabels([{ id: "hold", readers: [ANA] }])).toMatchObject({ status: "warning" });
    expect(await withLabels([{ id: "hold" }])).toMatchObject({ status: "ok" });
  });
});
