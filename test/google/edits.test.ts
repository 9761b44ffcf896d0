import { MIME } from "@picket/harness/world/mime-types.ts";
import { describe, expect, test } from "vitest";
import { ANA, BO, startRest } from "./rest.ts";

const REPORT = `# Terms

Pay **within 30 days** of [the invoice](https://example.com/a), or 5\\% more. ![Chart](chart.png) 😀

- One
- Two

| Item | Price |
| --- | --- |
| Tea | 3 |

The end.
`;

const doc = { id: "doc", mimeType: MIME.doc, text: REPORT };
const plain = ({ runs }) => runs.map(({ text }) => text).join("");

/** Where `old` stands in the segment, by Google's indexes. */
function placeOf({ tabId, segmentId, runs }, old) {
  const indexes = runs.flatMap(({ index, text }) => text.split("").map((_, at) => index + at));
  const at = plain({ runs }).indexOf(old);
  return { tabId, segmentId, start: indexes[at], end: indexes[at + old.length - 1] + 1 };
}

async function replace({ drive }, old, text, segment = 0) {
  const { revisionId, segments } = await drive.docText(doc);
  await drive.editDoc(doc, { revisionId, ...placeOf(segments[segment], old), text });
}

describe("a Doc", () => {
  test("is plain text, with the cells of its tables", async () => {
    await using rest = await startRest([doc]);
    const { segments } = await rest.drive.docText(doc);
    expect(segments.map(plain)).toEqual([
      "Terms\nPay within 30 days of the invoice, or 5% more.  😀\nOne\nTwo\nItem\nPrice\nTea\n3\nThe end.\n",
    ]);
    expect(segments[0].runs[0]).toEqual({ index: 1, text: "Terms\n" });
  });

  test.each([
    ["30", "45", "**within 30 days**", "**within 45 days**"],
    ["days", "", "**within 30 days**", "**within 30** "],
    ["within 30 days", "", "**within 30 days**", ""],
    ["invoice", "bill *2*", "[the invoice]", "[the bill \\*2\\*]"],
    ["Tea", "Coffee", "| Tea |", "| Coffee |"],
    ["Two", "Two\nThree", "- Two", "- Two\n- Three"],
    ["One\nTwo", "Both", "- One\n- Two", "- Both"],
    ["end.", "end.\nP.S.", "end.", "end.\n\nP.S."],
  ])("changes %j to %j and keeps all else", async (old, text, before, after) => {
    await using rest = await startRest([doc]);
    await replace(rest, old, text);
    expect(rest.fake.file("doc").text).toBe(REPORT.replace(before, after));
  });

  test("is edited in the tab that holds the text", async () => {
    const tabs = ["A", "B"].map((title) => ({ title, text: "Net 30." }));
    await using rest = await startRest([{ id: "doc", tabs }]);
    await replace(rest, "30", "45", 1);
    expect(rest.fake.file("doc").tabs.map(({ text }) => text)).toEqual(["Net 30.", "Net 45."]);
  });

  test("keeps a person's edit that came in between, even while its metadata lags", async () => {
    await using rest = await startRest([{ ...doc, metadataLag: true }]);
    rest.fake.fail({ on: "docs.documents.batchUpdate", effect: "edit", text: "Theirs" });
    await expect(replace(rest, "30", "45")).rejects.toMatchObject({ code: "file_changed" });
    expect(rest.fake.file("doc").text).toBe("Theirs");
  });

  test.each(["end.\n", "Tea\n3", "Two\n", "\ud83d"])("is left whole when %j cannot be deleted", async (old) => {
    await using rest = await startRest([doc]);
    await expect(replace(rest, old, "x")).rejects.toMatchObject({ code: "invalid_arguments" });
    expect(rest.fake.file("doc").text).toBe(REPORT);
  });

  test("gives a reader no revision, and takes no edit from them", async () => {
    await using rest = await startRest([{ ...doc, owner: BO, access: { [ANA]: "reader" } }]);
    expect((await rest.drive.docText(doc)).revisionId).toBeUndefined();
    const edit = { revisionId: "any", tabId: "t.0", segmentId: "", start: 1, end: 1, text: "x" };
    await expect(rest.drive.editDoc(doc, edit)).rejects.toMatchObject({ kind: "forbidden" });
    await expect(rest.drive.docText({ id: "other" })).rejects.toMatchObject({ kind: "missing" });
  });

  test("refuses a request with a name that Google does not know", async () => {
    await using rest = await startRest([doc]);
    const body = JSON.stringify({ requests: [{ insertText: { text: "x", location: { index: 1, tab: "t.0" } } }] });
    const { outcome } = await rest.as(ANA)("/v1/documents/doc:batchUpdate", {}, { method: "POST", body });
    expect(outcome).toBe("INVALID_ARGUMENT");
  });
});

describe("a Sheet", () => {
  const share = { value: 0.5, format: "0%" };
  const sheet = {
    id: "sheet",
    sheets: [
      { name: "Notes", rows: [] },
      { name: "Q1 'final'", rows: [["Tea", share]] },
    ],
  };
  const date = { number: 46_418, format: { type: "DATE", pattern: "yyyy-mm-dd" } };

  test("takes text as text, keeps a cell's format, and appends below its last row", async () => {
    await using rest = await startRest([sheet]);
    const { drive } = rest;
    const [, { id: sheetId, ...tab }] = await drive.sheetTabs(sheet);
    expect(tab).toEqual({ title: "Q1 'final'", rows: 1000, columns: 26 });
    await drive.editSheet(sheet, { sheetId, at: { row: 0, column: 0 }, rows: [[null, { number: 0.25 }, date]] });
    await drive.editSheet(sheet, { sheetId, at: "end", rows: [[{ text: "=1+1" }, { boolean: true }, date]] });
    expect(await drive.sheetValues(sheet, "'Q1 ''final'''!A1:D9")).toEqual([
      ["", "25%", "2027-01-31"],
      ["=1+1", "TRUE", "2027-01-31"],
    ]);
    expect(await drive.sheetValues(sheet, "Notes!A:B")).toEqual([]);
  });

  test("is left whole by a write outside its grid", async () => {
    await using rest = await startRest([sheet]);
    const edit = { sheetId: 0, at: { row: 999, column: 0 }, rows: [[{ text: "a" }], [{ text: "b" }]] };
    await expect(rest.drive.editSheet(sheet, edit)).rejects.toMatchObject({ code: "invalid_arguments" });
    expect(rest.fake.file("sheet").sheets).toEqual(sheet.sheets);
  });

  test("made from CSV reads = as a formula, and ' as the start of text", async () => {
    await using rest = await startRest([]);
    const content = { mimeType: "text/csv", text: "=1+1,'=1+1" };
    const made = await rest.drive.create({ id: "root" }, { name: "New", mimeType: MIME.sheet, content });
    expect(await rest.drive.sheetValues(made, "A1:B1")).toEqual([["#N/A", "=1+1"]]);
  });
});

test("a text file's bytes are replaced as they are", async () => {
  await using rest = await startRest([{ id: "notes", text: "Old" }]);
  const bytes = Buffer.from("caf\xe9\r\n", "latin1");
  await rest.drive.replaceContent({ id: "notes" }, { mimeType: "text/plain", bytes });
  expect(rest.fake.file("notes")).toMatchObject({ base64: bytes.toString("base64"), name: "notes" });
});

test("sharing includes what is inherited, and is unknown where the user may not list it", async () => {
  await using rest = await startRest([
    { id: "top", mimeType: MIME.folder, access: { anyone: "reader" } },
    { id: "inner", parent: "top" },
    { id: "locked", owner: BO, access: { [ANA]: "writer" }, sharingLocked: true },
  ]);
  expect((await rest.drive.sharing({ id: "inner" })).items.map(({ type }) => type)).toEqual(["user", "anyone"]);
  expect(await rest.drive.sharing({ id: "locked" })).toBeUndefined();
});
