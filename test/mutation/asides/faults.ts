// Guards that act when Picket itself fails, or when Google fails in a way that a scenario cannot arrange or observe.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { nextCaller } from "@picket/server/gate/caller.ts";
import { openFiles, whyNot, withContent } from "@picket/server/gate/lists/open-files.ts";
import { imagineCall, wouldGet } from "@picket/server/gate/questions.ts";
import { foreseenFailure } from "@picket/server/gate/unreadable.ts";
import { DriveRefusal } from "@picket/server/google/drive.ts";
import { Failure } from "@picket/server/rules/decision/failure.ts";
import { alterDrive, KEY, lastRow, trial, userId, worldOf } from "../trial.ts";

const bug = new Error("A bug");
const broken = () => Promise.reject(bug);
const FIND = { userId, tool: { operation: "find", toolAccess: null } };

export default {
  "a bug is not passed off as an outage of the directory": trial(async ({ services, clock }) => {
    clock.now = new Date(clock.now.getTime() + 2 * 86_400_000);
    services.directory.lookUp = broken;
    await assert.rejects(nextCaller(services, { userId }), bug);
  }),

  "an error that quotes the file is inspected like its text": trial(
    async ({ call, services }) => {
      services.reader.read = () => Promise.reject(new Failure("unreadable", `The sheet ${KEY} is damaged.`));
      const { message } = await call("drive_read_picked_file", { file_id: "book" });
      assert.match(message, /The sheet \[redacted: aws_key\] is damaged/);
    },
    worldOf([{ id: "book" }]),
  ),

  "a bug is not passed off as a file that cannot be read": trial(async ({ call, services }) => {
    services.reader.read = broken;
    assert.equal((await call("drive_find_in_picked_files", { query: "text" })).outcome, "internal");
    assert.equal((await call("drive_search_picked_files", { query: "text" })).outcome, "internal");
    await imagineCall(services, FIND, async (find) => {
      const file = await wouldGet(find, { id: "one" });
      const trap = new Proxy({}, { get: () => assert.fail(bug) });
      assert.throws(() => whyNot(find, { ...file, facts: trap }), bug);
      assert.throws(() => withContent(find, [{ ...file, metadata: trap }]), bug);
      assert.throws(() => foreseenFailure(find, { ...file, metadata: trap }), bug);
    });
  }),

  "a fault says whether it is an outage, and whether a write may have happened": trial(async ({ call, services }) => {
    services.reader.read = () => Promise.reject(Object.assign(new Error("Shutting down"), { code: "57P01" }));
    assert.match((await call("drive_read_picked_file", { file_id: "one" })).message, /cannot reach its database/);
    alterDrive(services, (drive) => ({ update: (...args) => drive.update(...args).then(() => undefined) }));
    assert.match(
      (await call("drive_update_picked_file", { file_id: "one", name: "New" })).message,
      /may have happened/,
    );
  }),

  "the operator hears of an outage, and of an error that lasts": trial(async ({ call, fake, services }) => {
    const lines = [];
    services.log.warn = ({ err }) => lines.push(err.code);
    const read = () => call("drive_read_picked_file", { file_id: "one" });
    const mend = fake.fail({ on: "drive.files.media", status: 403, reason: "downloadQuotaExceeded" });
    await read();
    assert.match((await lastRow(services)).detail.error, /downloaded so often/);
    mend();
    for (const code of ["upstream_unavailable", "unreadable"]) {
      services.reader.read = () => Promise.reject(new Failure(code, "Something went wrong."));
      await read();
    }
    assert.deepEqual(lines, ["drive_refused", "upstream_unavailable"]);
  }),

  "a file that Drive will not describe does not pass for one that is not there": trial(
    async ({ call, fake, services }) => {
      const reject = (file) => fake.fail({ on: "drive.files.get", file, status: 403, reason: "forbidden" });
      const outcomeOf = async (tool, args) => (await call(tool, args)).outcome;
      reject("note");
      assert.equal(await outcomeOf("drive_list_picked_files"), "allowed");
      assert.match((await lastRow(services)).detail.error, /Drive forbids/);
      assert.equal(await outcomeOf("drive_read_picked_file", { file_id: "link" }), "drive_refused");
      assert.equal(await outcomeOf("drive_find_in_picked_files", { query: "a", file_ids: ["note"] }), "drive_refused");
      assert.equal(await outcomeOf("drive_find_in_picked_files", { query: "plan" }), "drive_refused");
    },
    worldOf([{ id: "note" }, { id: "link", shortcutTo: "note" }]),
  ),

  "a connection that ends while files are being opened refuses the whole call": trial(async ({ call, services }) => {
    alterDrive(services, () => ({ content: () => Promise.reject(new DriveRefusal("disconnected")) }));
    for (const tool of ["drive_find_in_picked_files", "drive_search_picked_files"])
      assert.equal((await call(tool, { query: "text" })).outcome, "reconnect_required");
  }),

  "a find stops indexing once its call has ended": trial(async ({ services }) => {
    await imagineCall(services, FIND, async (find) => {
      const files = await Promise.all(["one", "two"].map((id) => wouldGet(find, { id })));
      await openFiles(find, files);
      const [controller, ended] = [new AbortController(), new Failure("upstream_unavailable", "It hung up.")];
      let indexed = 0;
      const derive = async () => {
        indexed++;
        await sleep(30);
        controller.abort(ended);
      };
      await assert.rejects(
        openFiles({ ...find, gate: { ...services, derive }, signal: controller.signal }, files),
        ended,
      );
      await sleep(1);
      assert.equal(indexed, 1);
    });
  }),

  "a find holds no more text than it has room for": trial(async ({ call, services }) => {
    const { read } = services.reader;
    services.reader.read = async (...args) => ({ ...(await read(...args)), text: " ".repeat(65 << 20) });
    services.derive = broken;
    assert.equal((await call("drive_find_in_picked_files", { query: "text", file_ids: ["one"] })).outcome, "too_large");
  }),
};
