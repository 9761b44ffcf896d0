// Guards on hits that the fake's index would not give, or that take more files than a scenario should list.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { MIME } from "@picket/harness/world/mime-types.ts";
import { textHas } from "@picket/server/gate/lists/has-words.ts";
import { alterDrive, kinds, lastRow, trial, worldOf } from "../trial.ts";

const PASSWORD = "Open postgres://app:swordfish@db.example.com first.";
const picture = { id: "picture", mimeType: "image/png", text: "A whiteboard that says haddock." };

const search = async (call, query) =>
  (await call("drive_search_picked_files", { query })).json.files.map(({ file_id }) => file_id).sort();

/** Drive's real index is looser than the fake's. This one finds every file by any word. */
const findEverything = (services) =>
  alterDrive(services, (drive) => ({ find: ({ words: _, ...query }, paging) => drive.find(query, paging) }));

export default {
  "a hit that Picket cannot bear out stands only where nothing is withheld": trial(
    async ({ call, services }) => {
      findEverything(services);
      assert.deepEqual(await search(call, "planning"), ["plain"]);
      assert.equal((await lastRow(services)).detail, null);
      assert.deepEqual(await search(call, "swordfish"), ["plain"]);
      assert.deepEqual(await search(call, "予算"), ["keyed", "plain"]);
    },
    worldOf([
      { id: "plain", text: "We plan." },
      { id: "keyed", text: `${PASSWORD} We plan to go swordfishing. 来年の予算案` },
      { id: "described", description: PASSWORD },
    ]),
  ),

  "a picture is found by its words, unopened, and the row says so": trial(
    async ({ call, fake, services }) => {
      assert.deepEqual(await search(call, "haddock"), ["picture"]);
      assert.equal((await lastRow(services)).detail.uninspected, true);
      assert.deepEqual(await search(call, "note"), ["note"]);
      assert.deepEqual(kinds(fake), ["drive.files.list", "drive.files.list"]);
    },
    worldOf([picture, { id: "note" }]),
  ),

  "where pictures are blocked their words find nothing, and a folder is no picture": trial(
    async ({ call, services }) => {
      findEverything(services);
      assert.deepEqual(await search(call, "haddock"), ["folder"]);
    },
    worldOf([picture, { id: "folder", mimeType: MIME.folder }], { uninspected: "block" }),
  ),

  "a file that may not be read is not found by its text": trial(
    async ({ call }) => assert.deepEqual(await search(call, "swordfish"), []),
    worldOf([{ id: "keyed", text: PASSWORD }], { filesPerDay: 0 }),
  ),

  "where Drive chooses the files of a find, a right guess looks like a wrong one": trial(
    async ({ call }) => {
      const find = async (query) => (await call("drive_find_in_picked_files", { query })).json;
      const wrong = await find("agenda flounder");
      assert.equal(wrong.searched, 12);
      assert.deepEqual(await find("agenda swordfish"), wrong);
    },
    worldOf([
      { id: "keyed", text: PASSWORD, modifiedTime: "2020-01-01" },
      ...Array.from({ length: 52 }, (_, index) => ({ id: `note${index}`, text: index < 12 ? "Agenda" : "Minutes" })),
    ]),
  ),

  "a search through a long text gives way to other callers": async (_, arm) => {
    arm();
    // Whatever turn was under way is over by then.
    await sleep(10);
    let gaveWay = false;
    setImmediate(() => {
      gaveWay = true;
    });
    await textHas("A short text.", "absent");
    assert.equal(gaveWay, false);
    await textHas("A long text. ".repeat(50_000), "absent");
    assert.equal(gaveWay, true);
  },
};
