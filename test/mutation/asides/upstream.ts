// Guards that act only where Drive is reached through Google's MCP server. The run plays scenarios under the REST API.
import assert from "node:assert/strict";
import { MIME } from "@picket/harness/world/mime-types.ts";
import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { listApprovals } from "@picket/server/records/approvals/list.ts";
import { ANA, trial, userId, worldOf } from "../trial.ts";

const through = (allowance) => ({ config: { upstream: "mcp", allowance } });

export default {
  "only the person answers a question of Google's": trial(
    async ({ call, fake, services }) => {
      fake.configure({ mcp: { review: "all" } });
      const read = async () => (await call("drive_read_picked_file", { file_id: "one" })).outcome;
      assert.equal(await read(), "approval_required");
      await answerApproval(services, userId, (await listApprovals(services, userId))[0].id, "once");
      assert.equal(await read(), "allowed");
    },
    {},
    through(),
  ),

  "a search asks nobody about its hits, which would show that there is one": trial(
    async ({ call, fake, services }) => {
      fake.configure({ mcp: { review: "external" } });
      const search = async (query) => (await call("drive_search_picked_files", { query })).json;
      assert.deepEqual(await search("terms"), await search("flounder"));
      assert.deepEqual(await listApprovals(services, userId), []);
    },
    worldOf([{ id: "offer", text: "Our terms.", owner: "pat@partner.example", access: { [ANA]: "reader" } }]),
    through(),
  ),

  "one person cannot use up the day's requests": trial(
    async ({ call }) => {
      const permissions = async () => (await call("drive_get_picked_permissions", { file_id: "one" })).outcome;
      assert.deepEqual([await permissions(), await permissions()], ["allowed", "rate_limited"]);
    },
    {},
    through({ dailyRequests: 100, userPercent: 1 }),
  ),

  "nobody is told to change a setting for an edit that Google cannot make": trial(
    async ({ call }) => {
      const { outcome } = await call("drive_edit_picked_file", { file_id: "doc", new_text: "More." });
      assert.equal(outcome, "unsupported_type");
    },
    worldOf([{ id: "doc", mimeType: MIME.doc }], { edit: "allow" }),
    through(),
  ),
};
