import { expect, it } from "vitest";
import { parseScenario } from "./load.ts";

const WORLD = "world:\n  users: [{ email: ana@example.com }]\n  files: [{ id: msa }]\n";
const withStep = (step) => `${WORLD}steps:\n  - read: msa\n  - ${step}\n`;

it.each([
  [withStep("{ reed: msa }"), /^s\.yaml:6:\d+: steps\[1\]: This step does nothing\. Start it with one of: list/],
  [withStep("{ read: msa, expect: alowed }"), /^s\.yaml:6:\d+: steps\[1\]\.expect: "alowed" is not allowed here/],
  [withStep("{ read: msa, expct: irm }"), /^s\.yaml:6:\d+: steps\[1\]\.expct: Unknown key/],
  [withStep("{ trash: msa, read: msa }"), /^s\.yaml:6:\d+: .*Start another step/],
  [withStep("{ read: mas, expect: not_picked }"), /^s\.yaml:6: .*There is no file mas\. .* one of: msa/],
  [withStep("{ list: all, hides: [mas] }"), /^s\.yaml:6: .*There is no file mas/],
  [withStep("{ read: msa, user: bo@example.com }"), /^s\.yaml:6: .*There is no user bo@/],
  [withStep("{ read: msa, agent: robot }"), /^s\.yaml:6: .*There is no agent robot/],
  [withStep("{ move: ana@example.com, to: /Nowhere }"), /^s\.yaml:6: .*There is no OU \/Nowhere/],
  [withStep("policy: { downlod: allow }"), /^s\.yaml:6: .*nearest match is "download"/],
  [withStep("advance: soon"), /^s\.yaml:6:\d+: .*Write a time such as/],
  [withStep("{ read: [msa }"), /^s\.yaml:6:\d+: .*Mend the YAML/],
  [withStep("read: msa").replace("id: msa", "id: msa, irm: all"), /^s\.yaml:3:\d+: world\.files\[0\]\.irm/],
  [
    `${WORLD}  policy:\n    version: 1\n    orgUnits:\n      /: { service: maybe }\nsteps: [read: msa]`,
    /^s\.yaml:7: .*Use one of on, off/,
  ],
  [`${WORLD}steps: [trash: msa]`, /No step makes a call/],
  [withStep("{ copy: msa, with: { folder_id: inbox } }"), /There is no file inbox/],
  ["matrix: { orgUnit: /Finanse, states: { any: {} } }", /There is no OU \/Finanse/],
  ["steps: [{ list: all }]", /needs a `world` or a `matrix`/],
  ["matrix:\n  locations: [shared-drive]\n  states:\n    mine: {}", /^s\.yaml:4: .*No role fits/],
])("says where and why a file is wrong: %#", async (text, message) => {
  await expect(parseScenario(text, "s.yaml")).rejects.toThrow(message);
});

it("reads a number as the text that was meant", async () => {
  const [{ steps }] = await parseScenario(withStep("{ search: 2026, contains: 1.50 }"), "s.yaml");
  expect(steps[1].step).toMatchObject({ search: "2026", contains: "1.50" });
});

it("crosses a matrix's axes, leaving out places that cannot be", async () => {
  const text =
    "matrix:\n  roles: [owner, reader]\n  tools: [read, list]\n  states:\n    binned: { file: { trashed: true }, expect: trashed }";
  const [{ steps }] = await parseScenario(text, "s.yaml");
  // The owner in My Drive and a reader in three other places, by two tools and two modes.
  expect(new Set(steps.map(({ step }) => step.note)).size).toBe(16);
  expect(steps[0].step).toMatchObject({ verb: "read", expect: "trashed" });
  expect(steps[1].step).toMatchObject({ verb: "list", hides: [steps[0].step.read] });
});
