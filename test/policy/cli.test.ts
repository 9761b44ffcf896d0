import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createAdminToken } from "@picket/server/records/roles/admin-tokens.ts";
import { afterAll, beforeEach, expect, test } from "vitest";
import { QUICK_START } from "../support/process.ts";
import { POLICY, startWorkspace } from "./workspace.ts";

const CLI = fileURLToPath(new URL("../../server/src/cli.ts", import.meta.url));

const w = await startWorkspace();
const cwd = await mkdtemp(join(tmpdir(), "picket-policy-"));
let token = "";
beforeEach(() => {
  token = w.stack.adminToken;
  return w.reset();
});
afterAll(() => Promise.all([w.stack.close(), rm(cwd, { recursive: true })]));

function picket(...args) {
  const env = { ...QUICK_START, PICKET_URL: w.stack.url, PICKET_TOKEN: token };
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { cwd, env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    ),
  );
}

async function withFile(command, content, ...flags) {
  await writeFile(join(cwd, "policy.yaml"), content);
  return picket("policy", command, "policy.yaml", ...flags);
}

test("get, saved as PowerShell saves it, applies as no change", async () => {
  const before = await w.revision();
  const { out } = await picket("policy", "get");
  const saved = Buffer.from(`\uFEFF${out.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await withFile("apply", saved)).toMatchObject({
    code: 0,
    out: `No changes. The policy is still revision ${before}.\n`,
  });
});

test("plan prints the diff, counts and addresses, and only apply changes anything", async () => {
  const file = POLICY.replace("{ download: deny }", "{ download: deny, service: off }");
  const { code, out } = await withFile("plan", file);
  expect(code).toBe(0);
  for (const line of [
    "/Finance/Audit service: (inherited) -> off",
    "People affected: 1",
    "di@example.com",
    "Picks: 1 stop working",
    "Tests: 1 passed",
  ])
    expect(out).toContain(line);
  expect(await w.read("di")).toBe("allowed");
  expect((await withFile("apply", file, "--note", "Year end")).code).toBe(0);
  expect(await w.read("di")).toBe("service_off");
});

test("a policy editor's token plans and applies, and --detailed-exitcode exits 3 until it has", async () => {
  ({ token } = await createAdminToken(w.stack.services, { name: "CI", role: "policy_editor", days: 1 }));
  const file = POLICY.replace("  /Contractors", "  /Sales: { sources: { remove: [my-drive] } }\n  /Contractors");
  const planned = await withFile("plan", file, "--detailed-exitcode");
  expect(planned).toMatchObject({ code: 3, out: expect.stringContaining("my-drive by /Finance (for other people)") });
  expect((await withFile("apply", file)).code).toBe(0);
  expect((await withFile("plan", file, "--detailed-exitcode")).code).toBe(0);
});

test("bad input exits 2 and failing tests exit 1, with file and line, and nothing changes", async () => {
  const before = await w.revision();
  const changed = POLICY.replace("download: ask", "download: allow");
  expect(await withFile("apply", changed.replace("/Contractors", "/Contracters"))).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^policy.yaml:6: Unknown OU .* nearest match is "\/Contractors"/),
  });
  const failing = changed.replace("service: off", "service: on");
  expect(await withFile("apply", failing)).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^policy.yaml:10: A test fails/),
  });
  expect((await withFile("plan", failing)).code).toBe(1);
  expect(await picket("policy", "plan", "absent.yaml")).toMatchObject({
    code: 2,
    err: expect.stringContaining("Cannot read absent.yaml"),
  });
  expect(await w.revision()).toBe(before);
});

test("apply undoes a console edit only with --overwrite", async () => {
  await w.save("/Sales", { service: "off" });
  expect(await withFile("plan", POLICY)).toMatchObject({ code: 1, out: expect.stringContaining("this undoes") });
  expect((await withFile("apply", POLICY)).code).toBe(1);
  expect(await w.read("eve")).toBe("service_off");
  expect((await withFile("apply", POLICY, "--overwrite")).code).toBe(0);
  expect(await w.read("eve")).toBe("allowed");
});

test("explain prints the checks and origins, as text or JSON", async () => {
  const question = ["explain", "--user", "cy@example.com", "--file", "cy-notes"];
  const { code, out } = await picket(...question);
  expect(code).toBe(0);
  expect(out).toMatch(/^service_off: .*FAILED +service_off.*service +off +OU \/Contractors/s);
  expect(JSON.parse((await picket(...question, "--json")).out).reason).toBe("service_off");
  expect((await picket("explain", "--user", "nobody@example.com", "--file", "x")).code).toBe(2);
});
