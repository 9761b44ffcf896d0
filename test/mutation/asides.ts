// Some guards act on what no step of a scenario sees: a person's questions, the console's records, and Google's load.
import assert from "node:assert/strict";
import { approvals, demands, fileFindings, picks } from "@picket/db";
import { OPEN_POLICY } from "@picket/harness/scenario/matrix.ts";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { MIME } from "@picket/harness/world/mime-types.ts";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { refreshPickNames } from "@picket/server/gate/pick-names.ts";
import { imagineCall, wouldGet } from "@picket/server/gate/questions.ts";
import { foreseenFailure } from "@picket/server/gate/unreadable.ts";
import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { listApprovals } from "@picket/server/records/approvals/list.ts";
import { ANA, trial, userId } from "./trial.ts";

const BO = "bo@example.com";
const KEY = "AKIAQ7ZJ4NW2XK5TRV3B";

const worldOf = (files, settings = {}, more = {}) => ({
  users: [{ email: ANA }, { email: BO, admin: true }],
  files,
  picks: { [ANA]: files.map(({ id }) => id) },
  policy: { version: 1, orgUnits: { "/": { ...OPEN_POLICY.orgUnits["/"], ...settings } } },
  ...more,
});

/** What Explain would say of this operation on this file. */
const explain = (services, operation, id, more = {}) =>
  imagineCall(services, { userId, tool: { operation, toolAccess: null }, ...more }, async (call) => {
    const file = await wouldGet(call, { id });
    return foreseenFailure(call, file)?.code ?? file.verdict.outcome;
  });

const kinds = (fake) => fake.requests().map(({ kind }) => kind);

export const ASIDES = {
  "a person asks what a call would get": trial(
    async ({ services, fake }) => {
      const cases = [
        ["read", "note", "allowed"],
        ["read", "folder", "unsupported_type"],
        ["get", "folder", "allowed"],
        ["copy", "folder", "unsupported_type"],
        ["read", "film", "unsupported_type"],
        ["download", "film", "too_large"],
        ["copy", "film", "allowed"],
        ["read", "public", "allowed"],
        ["update", "public", "destination_not_approved"],
        ["copy", "bos", "source_not_approved"],
        ["update", "binned", "trashed"],
      ];
      for (const [operation, id, outcome] of cases)
        assert.equal(await explain(services, operation, id), outcome, `${operation} ${id}`);
      await assert.rejects(explain(services, "read", "note", { agentId: crypto.randomUUID() }), /not connected/);
      const mend = fake.fail({ on: "drive.permissions.list", status: 403, reason: "dailyLimitExceeded" });
      await assert.rejects(explain(services, "update", "public"));
      mend();
      fake.patchUser(ANA, { suspended: true });
      await syncNow(services);
      await assert.rejects(explain(services, "read", "note"), /suspended/);
    },
    worldOf(
      [
        { id: "note" },
        { id: "folder", mimeType: MIME.folder },
        { id: "film", mimeType: "video/mp4", size: 5e9 },
        { id: "public", access: { anyone: "reader" } },
        { id: "bos", owner: BO, access: { [ANA]: "reader" } },
        { id: "binned", trashed: true },
      ],
      { writeTo: "internal" },
    ),
  ),

  "a question follows what a read has found": trial(
    async ({ call, services }) => {
      await call("drive_read_picked_file", { file_id: "clean" });
      assert.equal(await services.db.$count(fileFindings), 0);
      assert.equal(await explain(services, "read", "keys"), "allowed");
      await call("drive_read_picked_file", { file_id: "keys" });
      assert.equal(await explain(services, "read", "keys"), "sensitive_content");
      assert.equal(await explain(services, "get", "keys"), "allowed");
    },
    worldOf([{ id: "keys", text: KEY }, { id: "clean" }], { secrets: "block" }),
  ),

  "refusals, answers and names are kept for the console": trial(
    async ({ call, fake, services }) => {
      const { db } = services;
      await call("drive_get_picked_file", { file_id: "theirs" });
      assert.equal(await db.$count(demands), 1);
      await db.delete(demands);
      const results = await pickFiles(services, userId, [{ id: "theirs" }, { id: "absent" }]);
      assert.equal(await db.$count(demands), 1);
      assert.deepEqual(
        results.map(({ message }) => message.includes("app id")),
        [false, true],
      );

      await call("drive_read_picked_file", { file_id: "note" });
      const [asked] = await db.select().from(approvals);
      await answerApproval(services, userId, asked.id, "once");
      await call("drive_read_picked_file", { file_id: "note" });
      assert.equal((await db.select().from(approvals))[0].outcome, "allowed");

      const names = async () => JSON.stringify(await db.select().from(picks));
      const before = await names();
      fake.patchFile("note", { name: "Renamed" });
      fake.clearRequests();
      await imagineCall(services, { userId }, refreshPickNames);
      assert.notEqual(await names(), before);
      assert.deepEqual(kinds(fake), ["drive.files.list"]);
    },
    worldOf([{ id: "note" }, { id: "theirs", owner: "pat@partner.example", access: { [ANA]: "reader" } }], {
      sources: ["my-drive"],
      read: "ask",
    }),
  ),

  "Google is asked no more than a call needs": trial(
    async ({ call, fake }) => {
      await call("drive_read_picked_file", { file_id: "note" });
      fake.clearRequests();
      await call("drive_read_picked_file", { file_id: "note" });
      await call("drive_update_picked_file", { file_id: "note", name: "Mine" });
      assert.deepEqual(kinds(fake), ["drive.files.get", "drive.files.get", "drive.files.update"]);
    },
    worldOf([{ id: "note" }]),
  ),

  "the directory fails": trial(
    async ({ call, fake, clock }) => {
      fake.fail({ on: "directory", status: 400 });
      const write = await call("drive_update_picked_file", { file_id: "shared", name: "Ours" });
      assert.notEqual(write.outcome, "allowed");
      clock.now = new Date(clock.now.getTime() + 2 * 86_400_000);
      assert.equal((await call("drive_get_picked_file", { file_id: "shared" })).outcome, "upstream_unavailable");
      fake.clearFaults();
      clock.now = new Date(clock.now.getTime() + 3_600_000);
      assert.equal((await call("drive_get_picked_file", { file_id: "shared" })).outcome, "allowed");
    },
    worldOf(
      [{ id: "shared", access: { "staff@example.com": "reader" } }],
      { writeTo: "internal" },
      { groups: { "staff@example.com": [BO] } },
    ),
  ),

  "the user is shown who can see a write": trial(
    async ({ call, services }) => {
      for (const id of ["public", "in-drive"]) await call("drive_update_picked_file", { file_id: id, name: "New" });
      const shown = JSON.stringify(await listApprovals(services, userId));
      assert.match(shown, /Anyone with the link/);
      assert.match(shown, /shared drive’s members/);
    },
    worldOf(
      [
        { id: "public", access: { anyone: "reader" } },
        { id: "in-drive", drive: "0AOwn" },
      ],
      { update: "ask" },
      { sharedDrives: [{ id: "0AOwn", members: { [ANA]: "organizer" } }] },
    ),
  ),
};
