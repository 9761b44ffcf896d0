import { approvals, eq } from "@picket/db";
import { answerApproval, withdrawApproval } from "@picket/server/records/approvals/answer.ts";
import { listApprovals } from "@picket/server/records/approvals/list.ts";
import { createKey } from "@picket/server/sign-in/keys.ts";
import { expect, test, vi } from "vitest";
import { connectAgent } from "../support/mcp.ts";
import { ANA, BO, MINUTE, useGate } from "./setup.ts";

const FILES = ["a", "b", "c", "d", "e", "f"];
const gate = useGate(
  {
    files: FILES.map((id) => ({
      id,
      name: `File ${id}`,
      text: "A line of text.\n".repeat(5000),
      access: { [BO]: "writer" },
    })),
    picks: { [ANA]: FILES, [BO]: FILES },
  },
  { read: "ask", update: "ask", create: "ask" },
);
const read = (file_id, cursor, agent = gate.ana) => agent.call("drive_read_picked_file", { file_id, cursor });
const rename = (name, agent = gate.ana) => agent.call("drive_update_picked_file", { file_id: "a", name });
const stored = async (id) => (await gate.services.db.select().from(approvals).where(eq(approvals.id, id)))[0];

function asked({ outcome, message }) {
  expect(outcome).toBe("approval_required");
  return message.split(`${gate.url}/approvals/`)[1];
}

async function answered(result, answer = "once") {
  const id = asked(result);
  await answerApproval(gate.services, gate.anaId, id, answer);
  return id;
}

test("the person sees the exact arguments, which are stored encrypted and erased with the outcome", async () => {
  const args = { name: "Minutes", text: "Private words" };
  const id = asked(await gate.ana.call("drive_create_file", args));
  expect(asked(await gate.ana.call("drive_create_file", args))).toBe(id);
  expect(await listApprovals(gate.services, gate.anaId, id)).toMatchObject([
    {
      agent: { name: "Command line" },
      request: { folder: { name: "My Drive" }, arguments: { ...args, mime_type: "text/plain" } },
    },
  ]);
  expect(JSON.stringify(await stored(id))).not.toMatch(/Minutes|Private/);
  expect(gate.driveRequests()).toEqual([]);

  await expect(answerApproval(gate.services, gate.anaId, id, "always")).rejects.toThrow("only be allowed once");
  await answerApproval(gate.services, gate.anaId, id, "once");
  expect((await gate.ana.call("drive_create_file", args)).outcome).toBe("allowed");
  const [row] = await gate.audit();
  expect(row.approvalId).toBe(id);
  expect(await stored(id)).toMatchObject({
    state: "spent",
    outcome: "allowed",
    spentByCallId: row.callId,
    request: null,
    fingerprint: null,
  });
});

test("changed arguments, another agent and another user are each refused", async () => {
  const id = asked(await rename("Approved"));
  await expect(answerApproval(gate.services, gate.boId, id, "once")).rejects.toThrow();
  expect(await listApprovals(gate.services, gate.boId, id)).toEqual([]);
  await answerApproval(gate.services, gate.anaId, id, "once");
  const { key } = await createKey(gate.services, { userId: gate.anaId, name: "Other", sees: "all", days: 1 });
  await using other = await connectAgent(gate.mcpUrl, key);
  for (const result of [await rename("Changed"), await rename("Approved", other), await rename("Approved", gate.bo)])
    expect(asked(result)).not.toBe(id);
  expect((await rename("Approved")).json.name).toBe("Approved");
});

test("an approval is spent once, and covers that version's pages", async () => {
  await answered(await read("b"));
  const results = await Promise.all([1, 2, 3, 4].map(() => read("b")));
  const allowed = results.filter(({ outcome }) => outcome === "allowed");
  expect(allowed).toHaveLength(1);
  const cursor = allowed[0].json.next_cursor;
  expect((await read("b", cursor)).outcome).toBe("allowed");
  gate.fake.patchFile("b", { text: "Other text.\n".repeat(5000) });
  expect((await read("b", cursor)).outcome).toBe("file_changed");
});

test("a cursor from before the policy asked carries no approval", async () => {
  await gate.setPolicy({ read: "allow" });
  const cursor = (await read("c")).json.next_cursor;
  await gate.setPolicy();
  asked(await read("c", cursor));
});

test("a denial is told to the agent, and an approval expires", async () => {
  const denied = await answered(await rename("No"), "deny");
  expect((await rename("No")).outcome).toBe("approval_denied");
  expect((await stored(denied)).request).toBeNull();
  const late = await answered(await rename("Late"));
  gate.advance(15 * MINUTE);
  expect(asked(await rename("Late"))).not.toBe(late);
  expect(await stored(late)).toMatchObject({ state: "expired", request: null });
});

test("a standing approval holds for its agent and file until withdrawn", async () => {
  const id = await answered(await read("e"), "always");
  gate.advance(60 * MINUTE);
  const { json } = await read("e");
  expect((await read("e")).outcome).toBe("allowed");
  await withdrawApproval(gate.services, gate.anaId, id);
  asked(await read("e"));
  asked(await read("e", json.next_cursor));
});

test("a client with URL elicitation is sent to the page, and its own yes approves nothing", async () => {
  await using agent = await connectAgent(gate.mcpUrl, gate.keys[ANA], { capabilities: { elicitation: { url: {} } } });
  using looks = vi.spyOn(gate.services.db, "$count");
  let answer = "deny";
  agent.client.setRequestHandler("elicitation/create", ({ params }) => {
    // The client says yes as soon as it has opened the page, and the person answers once the server looks for that.
    looks.mockClear();
    vi.waitUntil(() => looks.mock.calls.some(([table]) => table === approvals), 30_000).then(() =>
      answerApproval(gate.services, gate.anaId, params.url.split("/").at(-1), answer),
    );
    return { action: "accept" };
  });
  expect((await rename("Elicited", agent)).outcome).toBe("approval_denied");
  answer = "once";
  expect((await read("f", undefined, agent)).text).toContain("A line");
});
