// Guards that act on what a person sees in the console: answers to their questions, and what they are asked to approve.
import assert from "node:assert/strict";
import { approvals, demands, fileFindings, picks } from "@picket/db";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { MIME } from "@picket/harness/world/mime-types.ts";
import { clearedToRead } from "@picket/server/gate/approval.ts";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { refreshPickNames } from "@picket/server/gate/pick-names.ts";
import { imagineCall, wouldGet } from "@picket/server/gate/questions.ts";
import { foreseenFailure } from "@picket/server/gate/unreadable.ts";
import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { listApprovals } from "@picket/server/records/approvals/list.ts";
import { MAX_WAITING_APPROVALS } from "@picket/server/rules/decision/checks.ts";
import { ANA, alterDrive, BO, KEY, kinds, trial, userId, worldOf } from "../trial.ts";

/** What Explain would say of this operation on this file. */
const explain = (services, operation, id, more = {}) =>
  imagineCall(services, { userId, tool: { operation, toolAccess: null }, ...more }, async (call) => {
    const file = await wouldGet(call, { id });
    return foreseenFailure(call, file)?.code ?? file.verdict.outcome;
  });

export default {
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
        results.map(({ message }) => message.startsWith("Drive ")),
        [false, true],
      );

      await assert.rejects(pickFiles(services, userId, [{ id: "note" }], crypto.randomUUID()), /not connected/);
      fake.patchFile("theirs", { deleted: true });
      assert.match((await pickFiles(services, userId, [{ id: "theirs" }]))[0].message, /no longer shows/);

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

  "the user is shown who can see a write": trial(
    async ({ call, services }) => {
      const audienceOf = async (id) => {
        await call("drive_update_picked_file", { file_id: id, name: "New" });
        return (await listApprovals(services, userId)).find(({ fileId }) => fileId === id).request.audience;
      };
      assert.deepEqual(await audienceOf("public"), { reach: "outside", inside: [], outside: ["Anyone with the link"] });
      assert.deepEqual((await audienceOf("in-drive")).inside, ["The shared drive’s members"]);
      // This is how Drive lists an account that has been deleted.
      alterDrive(services, () => ({ sharing: async () => ({ items: [{ type: "user", role: "reader" }] }) }));
      assert.deepEqual((await audienceOf("shared")).outside, ["Someone whom Drive does not name"]);
    },
    worldOf(
      [
        { id: "public", access: { anyone: "reader" } },
        { id: "in-drive", drive: "0AOwn" },
        { id: "shared", access: { [BO]: "reader" } },
      ],
      { update: "ask" },
      { sharedDrives: [{ id: "0AOwn", members: { [ANA]: "organizer" } }] },
    ),
  ),

  "where reading asks, an edit is shown as given and its file stays shut": trial(
    async ({ call, fake, services }) => {
      await call("drive_edit_picked_file", { file_id: "note", old_text: "30", new_text: "60" });
      await call("drive_edit_picked_file", { file_id: "book", range: "Costs!B2", values: [["14"]] });
      const asked = new Map((await listApprovals(services, userId)).map(({ fileId, request }) => [fileId, request]));
      assert.deepEqual(asked.get("note").change, { before: "30", after: "60" });
      assert.deepEqual(asked.get("book").cells, { sheet: "Costs", top: 2, left: 2, before: [], after: [["14"]] });
      assert.deepEqual(new Set(kinds(fake)), new Set(["drive.files.get"]));
      await imagineCall(services, { userId, tool: { operation: "edit", toolAccess: null } }, async (edit) => {
        const file = await wouldGet(edit, { id: "note" });
        assert.equal(file.facts.content, undefined);
        assert.throws(() => clearedToRead(edit, file), /before it was approved/);
      });
    },
    worldOf(
      [
        { id: "note", text: "Net 30." },
        { id: "book", sheets: [{ name: "Costs", rows: [["Paper", 12]] }] },
      ],
      { read: "ask", edit: "allow", editFiles: "picked" },
    ),
  ),

  "an agent cannot bury its user in requests": trial(
    async ({ call }) => {
      const create = async (number) => (await call("drive_create_file", { name: `Draft ${number}` })).outcome;
      for (let number = 0; number < MAX_WAITING_APPROVALS; number++)
        assert.equal(await create(number), "approval_required");
      assert.equal(await create("too many"), "rate_limited");
    },
    worldOf([], { create: "ask" }),
  ),
};
