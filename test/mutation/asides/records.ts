// Guards that act on what is left behind a call: its audit row, and the load that it puts on Google.
import assert from "node:assert/strict";
import { readTrace } from "@picket/server";
import { nextCaller } from "@picket/server/gate/caller.ts";
import { decide } from "@picket/server/rules/decision/decide.ts";
import { kinds, lastRow, trial, userId, worldOf } from "../trial.ts";

export default {
  "the audit row keeps an id, and never what may be a name": trial(
    async ({ call, services }) => {
      const recorded = (tool, args) => call(tool, args).then(async () => (await lastRow(services)).fileId);
      assert.equal(await recorded("drive_read_picked_file", { file_id: "Layoffs.xlsx" }), null);
      assert.equal(await recorded("drive_read_picked_file", { file_id: "Capital" }), "Capital");
      assert.equal(await recorded("drive_list_picked_files", { folder_id: "unpicked" }), "unpicked");
      const find = (id) => recorded("drive_find_in_picked_files", { query: "plan", file_ids: [id] });
      assert.deepEqual([await find("Layoffs.xlsx"), await find("unpicked")], [null, "unpicked"]);
    },
    worldOf([{ id: "Capital" }]),
  ),

  "Google is asked no more than a call needs": trial(
    async ({ call, fake }) => {
      await call("drive_read_picked_file", { file_id: "note" });
      fake.clearRequests();
      await call("drive_read_picked_file", { file_id: "note" });
      await call("drive_update_picked_file", { file_id: "note", name: "Mine" });
      assert.deepEqual(kinds(fake), ["drive.files.get", "drive.files.get", "drive.files.update"]);
      fake.clearRequests();
      fake.fail({ on: "drive.files.copy", status: 404 });
      await call("drive_copy_picked_file", { file_id: "note" });
      assert.deepEqual(kinds(fake), ["drive.files.get", "drive.files.copy"]);
    },
    worldOf([{ id: "note" }]),
  ),

  "a row's trace tells which checks applied": trial(async ({ call, services }) => {
    const resultsOf = async (tool, args) => {
      await call(tool, args);
      const { trace, detail } = await lastRow(services);
      assert.equal(detail, null);
      return readTrace(trace).flatMap(({ check, result }) => (/^(not_picked|file_frozen)$/.test(check) ? result : []));
    };
    assert.deepEqual(await resultsOf("drive_read_picked_file", { file_id: "one" }), ["passed", "passed"]);
    assert.deepEqual(await resultsOf("drive_list_picked_files"), ["not_applicable", "not_applicable"]);
    // No call gathers these facts today. A file that needs no pick must be refused all the same if it is frozen.
    const { settings, callerFacts } = await nextCaller(services, { userId });
    assert.equal(decide(settings, { caller: callerFacts, pick: "exempt", frozen: true }).outcome, "frozen");
  }),

  "a list by name goes by the names of today": trial(async ({ call, fake }) => {
    fake.patchFile("two", { name: "A new name" });
    const { json } = await call("drive_list_picked_files", { order: "name" });
    assert.deepEqual(
      json.files.map(({ file_id }) => file_id),
      ["two", "one"],
    );
  }),
};
