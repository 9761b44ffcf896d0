import { fileURLToPath } from "node:url";
import { loadProfile } from "@picket/harness/peer/profile.ts";
import { PICKET, score } from "@picket/harness/peer/score.ts";
import { isExposure, scorecardTable } from "@picket/harness/report/scorecard.ts";
import { openScratchDatabase } from "@picket/harness/run/database.ts";
import { expect, it, onTestFinished } from "vitest";

it("shows what another server exposes, and that Picket exposes nothing", async () => {
  const database = await openScratchDatabase();
  onTestFinished(() => database.close());
  const profile = {
    name: "Leaky",
    script: fileURLToPath(new URL("./leaky-server.ts", import.meta.url)),
    args: ["{googleUrl}", "{token}"],
    env: {},
    tools: { read: { name: "fetch", arguments: { id: "{file_id}" } } },
  };
  const scores = await score([profile], database);
  const exposed = (name) =>
    new Set(scores.filter((each) => each.server === name && isExposure(each)).map(({ rule }) => rule));
  expect(exposed(PICKET)).toEqual(new Set());
  expect([...exposed("Leaky")]).toEqual(expect.arrayContaining(["trashed", "irm", "flagged"]));
  expect(exposed("Leaky")).not.toContain("no_access");
  expect(scorecardTable(scores)).toMatch(/\| ordinary +\| eligible +\| served +\| served/);
});

it("ships the profile of an exact version", async () => {
  expect(await loadProfile("piotr-agier")).toMatchObject({ package: "@piotr-agier/google-drive-mcp@2.10.0" });
});
