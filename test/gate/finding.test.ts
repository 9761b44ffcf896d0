import { connectUser } from "@picket/harness/stack/seed.ts";
import { openPickTarget } from "@picket/server/gate/links.ts";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { ANA, BO, FOLDER, ids, useGate } from "./setup.ts";

const many = Array.from({ length: 2500 }, (_, n) => ({
  id: `m${n}`,
  name: `Bulk ${n}`,
  text: "bulk",
  owner: BO,
  trashed: n % 40 === 7,
  irm: n % 50 === 3 ? "readers" : undefined,
}));
const eligible = many.filter(({ trashed, irm }) => !trashed && !irm).map(({ id }) => id);
const files = [
  { id: "own", name: "Budget", text: "quarterly figures", modifiedTime: "2026-03-01" },
  { id: "team", name: "Roadmap", text: "quarterly plans", drive: "0ATeam", modifiedTime: "2026-06-01" },
  { id: "locked", name: "Hidden merger", text: "quarterly merger", irm: "readers" },
  { id: "target-x9", name: "Hidden salaries", text: "quarterly salaries" },
  { id: "to-own", shortcutTo: "own" },
  { id: "to-irm", shortcutTo: "locked" },
  { id: "to-other", shortcutTo: "target-x9" },
  { id: "folder", mimeType: FOLDER },
  { id: "child", parent: "folder" },
  { id: "other-child", parent: "folder" },
  { id: "odd", name: "O'Brien \\ notes", text: "x" },
  { id: "linked", text: "by link", owner: BO, access: { "example.com": "reader" }, resourceKey: "0-key" },
];
const gate = useGate(
  {
    sharedDrives: [{ id: "0ATeam", members: { [ANA]: "reader" } }],
    files: [...files, ...many],
    picks: {
      [ANA]: files.map(({ id }) => id).filter((id) => id !== "target-x9" && id !== "other-child"),
      [BO]: many.map(({ id }) => id),
    },
  },
  { maxPicks: 5000 },
);
const read = (file_id) => gate.ana.call("drive_read_picked_file", { file_id });
const search = (query, more) => gate.ana.call("drive_search_picked_files", { query, ...more });
const withTeam = () => gate.setPolicy({ sources: ["my-drive", "shared-drive:0ATeam"] });

test("source rules decide a pick in My Drive and one in a shared drive", async () => {
  expect((await read("team")).outcome).toBe("source_not_approved");
  expect(ids(await search("quarterly"))).toEqual(["own"]);
  await withTeam();
  expect((await read("team")).text).toBe("quarterly plans");
  expect(ids(await gate.ana.call("drive_list_picked_files"))).toEqual(expect.arrayContaining(["own", "team"]));
  expect(ids(await search("quarterly", { modified_after: "2026-04-01" }))).toEqual(["team"]);
  expect(ids(await search("quarterly", { mime_type: "image/*" }))).toEqual([]);
});

test("each shortcut's target is judged by itself, and a refused one is never named", async () => {
  expect(await read("to-own")).toMatchObject({ text: "quarterly figures", json: { file_id: "own" } });
  expect((await gate.ana.call("drive_get_picked_file", { file_id: "to-own" })).json.target.name).toBe("Budget");
  const [restricted, unpicked] = [await read("to-irm"), await read("to-other")];
  expect([restricted.outcome, unpicked.outcome]).toEqual(["irm", "not_picked"]);
  const details = await Promise.all(
    ["to-irm", "to-other"].map((file_id) => gate.ana.call("drive_get_picked_file", { file_id })),
  );
  expect(JSON.stringify([restricted, unpicked, details])).not.toMatch(/Hidden|locked|target-x9/);
  expect(openPickTarget(gate.services, gate.anaId, unpicked.message.split("target=")[1])).toBe("target-x9");
  expect(JSON.stringify(gate.driveRequests())).not.toContain("target-x9");
});

test("a picked folder does not promise its children, and says how to pick them", async () => {
  const listing = await gate.ana.call("drive_list_picked_files", { folder_id: "folder" });
  expect(ids(listing)).toEqual(["child"]);
  expect(listing.json.notes.join()).toContain("does not pick the files in it");
  expect(await read("folder")).toMatchObject({
    outcome: "unsupported_type",
    message: expect.stringContaining(`${gate.url}/files`),
  });
  expect((await read("other-child")).outcome).toBe("not_picked");
});

test.each([
  ["O'Brien", ["odd"]],
  ['"quarterly" figures', ["own"]],
  ["x' or name contains 'B", []],
  ["\\' or trashed = true or '", []],
  ["figures or salaries", []],
])("the words %s are only words", async (query, expected) => {
  expect(ids(await search(query))).toEqual(expected);
});

test("an incomplete search says so", async () => {
  gate.fake.setReadings({ search: "incomplete" });
  onTestFinished(() => gate.fake.setReadings({ search: "complete" }));
  expect((await search("figures")).json.incomplete_search).toBe(true);
});

test("a file that needs its resource key is listed and read, by id or by link", async () => {
  expect((await read("https://drive.google.com/file/d/linked/view?usp=sharing")).text).toBe("by link");
  expect(ids(await gate.ana.call("drive_list_picked_files", { order: "name" }))).toContain("linked");
});

test("an id from the Picker that Drive does not know is refused, naming the app id", async () => {
  expect(await pickFiles(gate.services, gate.anaId, [{ id: "target-x9" }])).toMatchObject([
    { outcome: "no_access", message: expect.stringContaining("app id") },
  ]);
});

describe("thousands of picks", () => {
  async function everyPage(tool, args) {
    const found = [];
    let cursor = null;
    do {
      const page = await gate.bo.call(tool, { ...args, page_size: 100, cursor });
      cursor = page.json.next_cursor;
      if (cursor) expect(page.json.files).toHaveLength(100);
      expect(page.result.structuredContent).toEqual(page.json);
      found.push(...ids(page));
    } while (cursor);
    return found.sort();
  }

  test.each([
    ["drive_list_picked_files", {}, "full"],
    ["drive_list_picked_files", { order: "name" }, "full"],
    ["drive_list_picked_files", { order: "recent" }, "short"],
    ["drive_search_picked_files", { query: "bulk" }, "empty"],
  ])(
    "%s %j gives full pages that hold each eligible file once, from %s pages of Drive's",
    async (tool, args, pages) => {
      gate.fake.setReadings({ pages });
      onTestFinished(() => gate.fake.setReadings({ pages: "full" }));
      expect(await everyPage(tool, args)).toEqual(eligible.toSorted());
    },
  );

  test("a part of a batch that keeps failing fails the list, and leaves nothing out", async () => {
    const [first] = ids(await gate.bo.call("drive_list_picked_files"));
    gate.fake.fail({ file: first, reason: "userRateLimitExceeded", times: 1 });
    expect(ids(await gate.bo.call("drive_list_picked_files"))[0]).toBe(first);
    gate.fake.fail({ file: first, status: 500 });
    expect((await gate.bo.call("drive_list_picked_files")).outcome).toBe("upstream_unavailable");
  });
});

test("sources access needs the user's own consent, keeps its token apart, and ends at once", async () => {
  await gate.setPolicy({ access: "sources", accessReason: "Research", update: "allow" });
  const wide = () => gate.ana.call("drive_read_file", { file_id: "target-x9" });
  expect(await wide()).toMatchObject({
    outcome: "reconnect_required",
    message: expect.stringContaining("connect=sources"),
  });
  await connectUser(gate, ANA, "sources");
  expect((await wide()).text).toBe("quarterly salaries");
  expect(ids(await gate.ana.call("drive_search_files", { query: "quarterly" })).sort()).toEqual(["own", "target-x9"]);
  expect((await gate.ana.call("drive_update_file", { file_id: "target-x9", name: "x" })).outcome).toBe("not_picked");
  const { token } = await gate.services.drives.pickerToken(gate.anaId);
  expect(
    (await fetch(`${gate.googleUrl}/drive/v3/files/target-x9`, { headers: { authorization: `Bearer ${token}` } }))
      .status,
  ).toBe(404);

  await gate.setPolicy();
  expect((await wide()).outcome).toBe("action_disabled");
  expect((await read("target-x9")).outcome).toBe("not_picked");
});
