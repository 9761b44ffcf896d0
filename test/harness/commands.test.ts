import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { SHORT_RUN } from "../support/process.ts";

const CLI = fileURLToPath(new URL("../../harness/src/cli.ts", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "picket-harness-"));
afterAll(() => rmSync(folder, { recursive: true }));

function harness(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [SHORT_RUN, CLI, ...args], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  return { status, output: stdout + stderr };
}
const read = (name) => readFileSync(join(folder, name), "utf8");
const write = (name, text) => writeFileSync(join(folder, name), text);

const POLICY = `version: 1
orgUnits:
  /: { service: on, download: deny }
  /Finance: { sources: [my-drive, "shared-drive:0AFin"], download: ask, pickDays: 30, networks: [203.0.113.0/24] }
  /Contractors: { service: off, filesPerDay: 60 }
groups:
  - group: pilot@example.com
    settings: { service: on, access: sources, accessReason: A pilot, blockedTypes: [image/*], agents: [our-client] }
tests:
  - { user: cy@example.com, action: read, expect: service_off }
`;

it("writes a starter, and shows why a wrong expectation in it fails, in every report", () => {
  expect(harness("init", "qa").status).toBe(0);
  expect(read("qa/.github/workflows/picket.yml")).toContain("picket-harness run scenarios --junit");
  const starter = read("qa/scenarios/starter.yaml");
  write(
    "qa/scenarios/starter.yaml",
    starter.replace("merger, expect: irm", 'merger, expect: allowed, note: "<b>&\\e"'),
  );
  const line = starter.split("\n").findIndex((text) => text.includes("read: merger")) + 1;

  const { status, output } = harness(
    "run",
    "qa",
    "--junit",
    "out/r.xml",
    "--html",
    "out/r.html",
    "--json",
    "out/r.json",
  );
  expect(status).toBe(1);
  for (const text of [output, read("out/r.xml"), read("out/r.html")]) {
    expect(text).toContain(`starter.yaml:${line}`);
    expect(text).toContain("merger has irm: readers");
    expect(text).toContain("200 GET /drive/v3/files/merger");
  }
  const report = JSON.parse(read("out/r.json"));
  expect(output).toContain(`1 of ${report.cases} cases failed`);
  expect(read("out/r.html") + read("out/r.xml")).not.toContain("<b>&");
  expect(output + read("out/r.xml")).not.toContain("\x1b");
  expect(report).toMatchObject({ passed: false, failures: 1, leaks: 0 });
  expect(report.cases).toBeGreaterThan(report.failures);

  expect(harness("init", "qa")).toMatchObject({ status: 2, output: expect.stringContaining("--force") });
});

it("starts from a team's policy, names the rule left unexercised, and fails once the policy loosens", () => {
  write("policy.yaml", POLICY);
  expect(harness("init", "team", "--policy", "policy.yaml").status).toBe(0);
  const first = harness("run", "team/scenarios", "--policy", "policy.yaml");
  expect(first).toMatchObject({
    status: 0,
    output: expect.stringContaining("No scenario exercised 1 of the 12 rules"),
  });
  expect(first.output).toContain("policy.yaml:5  /Contractors: filesPerDay");

  const strict = harness("run", "team/scenarios", "--policy", "policy.yaml", "--require-coverage", "--junit", "c.xml");
  expect(strict.status).toBe(1);
  expect(read("c.xml")).toMatch(/Contractors: filesPerDay.*<failure/);

  write("policy.yaml", POLICY.replace("service: off, ", ""));
  const second = harness("run", "team/scenarios", "--policy", "policy.yaml");
  expect(second.status).toBe(1);
  expect(second.output).toContain(
    "Expected service_off, but the policy gives allowed. cy@example.com is in /Contractors.",
  );
  expect(second.output).toContain("Expected service_off, but got allowed.");
});

it("lets no low limit stand in for another rule, and exercises each limit", () => {
  const rule = "service: on, create: allow, download: ask, blockedLabels: [a, b, c, d, e], blockedTypes: [image/*]";
  write("low.yaml", `version: 1\norgUnits:\n  /: { ${rule}, callsPerMinute: 5, filesPerDay: 2, maxPicks: 3 }`);
  expect(harness("init", "low", "--policy", "low.yaml").status).toBe(0);
  const labelled = read("low/scenarios/our-policy.yaml").matchAll(/read: \S+-[a-e],.*expect: (\w+)/g);
  expect([...labelled].map(([, outcome]) => outcome)).toEqual(Array(5).fill("label_blocked"));
  expect(harness("run", "low/scenarios", "--policy", "low.yaml", "--require-coverage")).toMatchObject({
    status: 0,
    output: expect.stringContaining("exercised all 8 rules"),
  });
});

it("exercises a rule of each kind that needs no sample text", () => {
  write(
    "wide.yaml",
    `version: 1
orgUnits:
  /: { service: on, apiKeys: on, keyDays: 30, update: allow, writeTo: private, secrets: block, paymentData: redact }
  /Legal: { blockedLabels: ["Classification: Top secret", Legal hold], uninspected: block, edit: ask, editFiles: picked }
  /Sales: { sources: { add: ["domain:partner.example"] }, nationalIds: allow }
users: [{ user: cy@example.com, until: 2099-01-01, settings: { download: allow } }]
ceilings:
  - { orgUnit: /Sales, settings: { update: deny } }
  - { agent: chatgpt, settings: { sources: [my-drive] } }`,
  );
  expect(harness("run", "--policy", "wide.yaml", "--require-coverage")).toMatchObject({
    status: 0,
    output: expect.stringContaining("exercised all 16 rules"),
  });
});

it.each([
  [["run", "--require-coverage"], /Add --policy FILE/],
  [["run", "bad.yaml"], /bad\.yaml:3:\d+: steps\[0\]\.expect/],
  [["run", "--policy", "bad.yaml"], /bad\.yaml:1: /],
  [["run", "absent.yaml"], /absent\.yaml: Cannot be read/],
  [["run", "--tag", "absent"], /No scenario matches/],
  [["walk", "--steps", "many"], /Give a whole number/],
])("exits 2 for %j", (args, message) => {
  write("bad.yaml", "world: { users: [{ email: ana@example.com }] }\nsteps:\n  - { list: all, expect: fine }\n");
  expect(harness(...args)).toMatchObject({ status: 2, output: expect.stringMatching(message) });
});

it("prints the package's version", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect(harness("--version")).toEqual({ status: 0, output: `${version}\n` });
});
