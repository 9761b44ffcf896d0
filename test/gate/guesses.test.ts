import { expect, test } from "vitest";
import { ANA, DOC, ids, useGate } from "./setup.ts";

const many = (count, name, text) =>
  Array.from({ length: count }, (_, index) => ({ id: `${name}-${index}`, name: `Note ${index}`, text }));
const old = { modifiedTime: "2020-01-01T00:00:00Z" };
const files = [
  { id: "runbook", text: "Connect to postgres://admin:swordfish@db.example.com/main before the migration.", ...old },
  { id: "described", text: "Nothing here.", description: "mysql://root:marlin@db.example.com/main", ...old },
  { id: "menu", mimeType: DOC, text: "Grilled swordfish or marlin, after the migration.", ...old },
  { id: "photo", mimeType: "image/png", text: "A whiteboard that says haddock." },
  ...many(30, "minutes", "Minutes of the weekly meeting."),
  ...many(12, "agenda", "The agenda of the weekly meeting."),
  ...many(30, "config", "Use redis://app:pelican@cache.example.com for now."),
  { id: "birds", text: "A pelican came by.", ...old },
];
const gate = useGate({ files, picks: { [ANA]: files.map(({ id }) => id) } });
const search = (query, more) => gate.ana.call("drive_search_picked_files", { query, ...more });
const found = async (query) => ids(await search(query)).sort();

test("a search confirms no guess at a password that is an ordinary word, even in a file that nobody has read", async () => {
  expect(await found("swordfish")).toEqual(["menu"]);
  expect(await found("marlin")).toEqual(["menu"]);
  expect(await found("swordfish migration")).toEqual(["menu"]);
  expect(await found("migration")).toEqual(["menu", "runbook"]);
  const { text } = await gate.ana.call("drive_read_picked_file", { file_id: "runbook" });
  expect(text).toContain("admin:[redacted: password]@");
});

test("the hits that are left out leave no cursor, and no trace in the row", async () => {
  const listing = await search("pelican", { page_size: 1 });
  expect(ids(listing)).toEqual(["birds"]);
  expect(listing.json.next_cursor).toBeUndefined();
  const [row] = await gate.audit();
  expect([row.namedIds, row.contentIds, row.detail?.findings]).toEqual([["birds"], null, undefined]);
});

test("a search opens only the hits that its page needs, and each of them once", async () => {
  const first = await search("minutes", { page_size: 5 });
  expect(gate.contentRequests()).toHaveLength(6);
  const rest = await search("minutes", { page_size: 100, cursor: first.json.next_cursor });
  expect(new Set([...ids(first), ...ids(rest)]).size).toBe(30);
  expect(gate.contentRequests()).toHaveLength(30);
});

test("a hit by name, or under a policy that withholds nothing, is not opened", async () => {
  expect(await found("note")).toHaveLength(50);
  await gate.setPolicy({ secrets: "audit" });
  expect(await found("agenda")).toHaveLength(12);
  expect(gate.contentRequests()).toEqual([]);
});

test("checking hits needs none of the day's files", async () => {
  await gate.setPolicy({ filesPerDay: 0 });
  expect(await found("agenda")).toHaveLength(12);
});

test("words in a picture follow `uninspected`", async () => {
  expect(await found("haddock")).toEqual(["photo"]);
  expect((await gate.audit())[0].detail).toMatchObject({ uninspected: true });
  await gate.setPolicy({ uninspected: "block", secrets: "allow" });
  expect(await found("haddock")).toEqual([]);
  expect(gate.contentRequests()).toEqual([]);
});

test("where Drive's index chooses the files of a find, a right guess gets the same answer as a wrong one", async () => {
  const find = async (query) => {
    const { searched, passages } = (await gate.ana.call("drive_find_in_picked_files", { query, max_passages: 20 }))
      .json;
    return { searched, files: passages.map(({ file_id }) => file_id).filter((id) => !["menu", "birds"].includes(id)) };
  };
  const wrong = await find("agenda grilled came flounder");
  expect(wrong.searched).toBe(14);
  for (const guess of ["swordfish", "marlin", "pelican"])
    expect(await find(`agenda grilled came ${guess}`)).toEqual(wrong);
});
