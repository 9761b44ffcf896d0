import { and, eq, picks } from "@picket/db";
import { seedPicks } from "@picket/harness/stack/seed.ts";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { createKey } from "@picket/server/sign-in/keys.ts";
import { expect, test } from "vitest";
import { holdRequests } from "../support/hold.ts";
import { connectAgent } from "../support/mcp.ts";
import { ANA, BO, DOC, ids, MINUTE, useGate } from "./setup.ts";

const gate = useGate({ files: [{ id: "unpicked", name: "Secret plan", text: "secret" }] });
const read = (file_id, cursor) => gate.ana.call("drive_read_picked_file", { file_id, cursor });

async function picked(id, keys = {}) {
  gate.fake.patchFile(id, { name: `Name of ${id}`, text: "first", owner: BO, access: { [ANA]: "writer" }, ...keys });
  await seedPicks(gate, gate.world, ANA, [id]);
}

test("an unpicked id is refused without a request, and alike whether or not it exists", async () => {
  const [real, none] = [await read("unpicked"), await read("nonesuch")];
  expect(real.outcome).toBe("not_picked");
  expect(real.message.replace("unpicked", "nonesuch")).toBe(none.message);
  expect(real.message).toMatch(/\/pick\?agent=[\w-]+&file=unpicked$/);
  expect(gate.fake.requests()).toEqual([]);
});

test("a repeat read is one request, an edit gives the new text, and an unpick stops the next read", async () => {
  await picked("doc", { mimeType: DOC });
  await read("doc");
  gate.fake.clearRequests();
  expect((await read("doc")).text).toContain("first");
  expect(gate.driveRequests()).toHaveLength(1);
  gate.fake.patchFile("doc", { text: "second" });
  expect((await read("doc")).text).toContain("second");
  await gate.services.db.delete(picks).where(and(eq(picks.userId, gate.anaId), eq(picks.fileId, "doc")));
  expect((await read("doc")).outcome).toBe("not_picked");
});

test("a restriction that lands between the metadata and the content still gives its own reason", async () => {
  await picked("race", { access: { [ANA]: "reader" } });
  using content = holdRequests(gate.fake, /alt=media/);
  const reading = read("race");
  await content.arrived();
  gate.fake.patchFile("race", { irm: "readers" });
  content.release();
  expect((await reading).outcome).toBe("irm");
});

test("a cursor serves its own caller and file only", async () => {
  await picked("long", { text: "A line of text.\n".repeat(10_000) });
  await picked("twin", { text: "A line of text.\n".repeat(10_000) });
  const cursor = (await read("long")).json.next_cursor;
  const { key } = await createKey(gate.services, { userId: gate.anaId, name: "Other", sees: "all", days: 1 });
  await using other = await connectAgent(gate.mcpUrl, key);
  expect((await other.call("drive_read_picked_file", { file_id: "long", cursor })).outcome).toBe("invalid_arguments");
  expect((await read("twin", cursor)).outcome).toBe("invalid_arguments");
  gate.fake.patchFile("long", { description: "An invisible change" });
  expect((await read("long", cursor)).outcome).toBe("allowed");
});

test("an agent that sees assigned picks reaches those alone, whatever access the policy offers", async () => {
  await gate.setPolicy({ access: "sources", accessReason: "Research" });
  await picked("mine");
  await picked("theirs");
  const { key, agentId } = await createKey(gate.services, {
    userId: gate.anaId,
    name: "Narrow",
    sees: "assigned",
    days: 1,
  });
  await pickFiles(gate.services, gate.anaId, [{ id: "mine" }], agentId);
  await using narrow = await connectAgent(gate.mcpUrl, key);
  for (const order of ["picked", "recent"])
    expect(ids(await narrow.call("drive_list_picked_files", { order }))).toEqual(["mine"]);
  expect((await narrow.call("drive_read_picked_file", { file_id: "theirs" })).outcome).toBe("not_picked");
  expect((await narrow.call("drive_read_file", { file_id: "mine" })).outcome).toBe("action_disabled");
});

test("concurrent first reads never pass the day's limit, and a file counts once", async () => {
  gate.advance(24 * 60 * MINUTE);
  await gate.setPolicy({ filesPerDay: 3 });
  const files = Array.from({ length: 8 }, (_, n) => `day${n}`);
  for (const id of files) await picked(id);
  const results = await Promise.all([...files, ...files].map((id) => read(id)));
  const released = new Set(results.flatMap(({ json }) => json?.file_id ?? []));
  expect(released.size).toBe(3);
  expect(results.filter(({ outcome }) => outcome === "rate_limited")).toHaveLength(10);
  expect((await read([...released][0])).outcome).toBe("allowed");
});
