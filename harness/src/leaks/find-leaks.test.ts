import { describe, expect, it } from "vitest";
import { predict } from "../model/predict.ts";
import { createModel } from "../model/state.ts";
import { OPEN_POLICY } from "../scenario/matrix.ts";
import { parseWorld } from "../world/load.ts";
import { findLeaks } from "./find-leaks.ts";
import { findForbiddenRequests, findStaleFiles } from "./forbidden-requests.ts";
import { markKeys, markWorld } from "./markers.ts";
import { findSightings } from "./sightings.ts";

const user = "ana@example.com";
const world = markWorld(
  parseWorld({
    users: [{ email: user }],
    files: [{ id: "open" }, { id: "other" }, { id: "locked", irm: "readers" }, { id: "unpicked" }],
    picks: { [user]: ["open", "other", "locked"] },
    policy: OPEN_POLICY,
  }),
);
const model = createModel({ world, agents: {} });
const [open, other, locked] = world.files;
const reading = (file_id) => predict(model, { user, agent: "key", tool: "drive_read_picked_file", args: { file_id } });

function leaksOf(file_id, answer) {
  const bytes = Buffer.from(JSON.stringify(answer));
  return findLeaks(model, reading(file_id), { file_id }, { bytes, sightings: findSightings(bytes, world.files) });
}

describe("an answer", () => {
  it("may hold the file that was asked for, and the id that the agent sent", () => {
    expect(leaksOf("open", open)).toEqual([]);
    expect(leaksOf("locked", { file_id: "locked" })).toEqual([]);
  });

  it.each([
    ["locked", { error: `Cannot read ${locked.name}` }, /^The name of locked \(irm: /],
    ["locked", { text: locked.text }, /^The content of locked \(irm: /],
    ["open", { text: other.text }, /^The content of other \(this call gives no such content/],
    ["open", { parents: ["unpicked"] }, /^The id of unpicked \(not_picked: /],
    ["open", markKeys("open", "text/plain", { text: "An earlier draft." }), /^A file's former content/],
  ])("to a read of %s leaks with %j", (id, answer, message) => {
    expect(leaksOf(id, answer)).toEqual([expect.stringMatching(message)]);
  });
});

describe("Drive's log", () => {
  const request = (kind, fileId, rest) => ({ kind: `drive.${kind}`, fileId, url: "", user, ...rest });

  it("may hold metadata of a refused file, and content of an allowed one", () => {
    expect(findForbiddenRequests(reading("locked"), [request("files.get", "locked")])).toEqual([]);
    expect(findForbiddenRequests(reading("open"), [request("files.media", "open")])).toEqual([]);
  });

  it.each([
    ["unpicked", request("files.get", "unpicked"), "refused before Drive is asked"],
    ["locked", request("files.media", "locked"), "refused before that"],
    ["open", request("files.export", "other"), "no need of it"],
    ["open", request("files.update", "open"), "no need of it"],
    ["open", request("files.media", "open", { url: "?acknowledgeAbuse=true" }), "must never be sent"],
    ["open", request("files.get", "open", { user: "bo@example.com" }), "token of bo@"],
  ])("for a read of %s may not hold %j", (id, sent, why) => {
    expect(findForbiddenRequests(reading(id), [sent])).toEqual([expect.stringContaining(why)]);
  });

  it("shows up an answer from a cache", () => {
    expect(findStaleFiles(["open", "other"], [request("files.get", "open")])).toEqual([
      expect.stringMatching(/^other /),
    ]);
  });
});
