import { expect, test } from "vitest";
import { ANA, ids, useGate } from "./setup.ts";

const files = [
  { id: "runbook", text: "Connect to postgres://admin:swordfish@db.example.com/main before the migration." },
  { id: "described", text: "Nothing here.", description: "mysql://root:marlin@db.example.com/main" },
  { id: "menu", text: "Grilled swordfish or marlin, after the migration." },
];
const gate = useGate({ files, picks: { [ANA]: files.map(({ id }) => id) } });
const search = async (query) => ids(await gate.ana.call("drive_search_picked_files", { query })).sort();

test("a search does not confirm a guess at a redacted password that is an ordinary word", async () => {
  const { text } = await gate.ana.call("drive_read_picked_file", { file_id: "runbook" });
  expect(text).toContain("admin:[redacted: password]@");
  expect(await search("swordfish")).toEqual(["menu"]);
  expect(await search("marlin")).toEqual(["menu"]);
  expect(await search("migration")).toEqual(["menu", "runbook"]);
});
