import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { listApprovals } from "@picket/server/records/approvals/list.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { pdf } from "../fixtures/pdf.ts";
import { ANA, BO, DOC, FOLDER, ids, MINUTE, useGate } from "./setup.ts";

const PROSE = "The parties will meet each month and keep a record of what was agreed.\n\n";
const CONTRACT = `# Services\n\n${PROSE.repeat(900)}# Termination\n\nEither party may end this on 90 days' notice.\n\n# Law\n\n${PROSE.repeat(400)}`;
const money = (value) => ({ value, format: "$#,##0" });
const ORDERS = Array.from({ length: 3000 }, (_, n) => [`Order ${n}`, n % 2 ? "North" : "South", money(n + 0.25)]);
const CARD = "4242 4242 4242 4242";
const NOTES = Array.from({ length: 60 }, (_, n) => ({
  id: `note${n}`,
  parent: "pile",
  text: `Memo ${n}. ${n === 7 ? "A zebra." : ""}`,
}));

const files = [
  { id: "contract", mimeType: DOC, text: CONTRACT },
  {
    id: "book",
    sheets: [
      { name: "Orders", rows: [["Orders, 2027"], [], ["Order", "Region", "Amount"], ...ORDERS] },
      {
        name: "Rates",
        rows: [
          ["Rate", "Value"],
          ["VAT", { value: 0.2, format: "0%" }],
          ["Twice", { formula: "=B2*2" }],
        ],
      },
    ],
  },
  {
    id: "csv",
    name: "orders.csv",
    mimeType: "text/csv",
    text: `Order;Amount\n${ORDERS.map(([name]) => `${name};1,5\n`).join("")}`,
  },
  { id: "deals", mimeType: FOLDER },
  { id: "old", mimeType: FOLDER, parent: "deals" },
  { id: "acme", parent: "deals", text: "Acme may audit the kiwi harvest.", lastEditor: BO },
  { id: "bolt", parent: "old", text: "Bolt may sell the kiwi harvest." },
  { id: "plain", parent: "deals", text: "Nothing of note." },
  { id: "locked", parent: "deals", text: "kiwi kiwi kiwi", irm: "readers" },
  { id: "broken", parent: "deals", mimeType: "application/pdf", text: "%PDF-1.4 kiwi" },
  { id: "card", name: "cards.csv", mimeType: "text/csv", text: `Holder,Card,Spent\nCy,${CARD},5\nDi,none,7\n` },
  { id: "ticket", text: "Ticket 4242 is closed." },
  { id: "theirs", owner: "x@partner.example", access: { [ANA]: "reader" }, text: "A walrus." },
  ...Object.entries({
    scan: Array(5).fill({ scanned: true }),
    mixed: [{ lines: ["Cover letter"] }, { scanned: true }],
  }).map(([id, content]) => ({
    id,
    mimeType: "application/pdf",
    base64: Buffer.from(pdf(content)).toString("base64"),
  })),
  { id: "pile", mimeType: FOLDER },
  ...NOTES,
];
const gate = useGate({
  files: [...files, { id: "unpicked", text: "kiwi" }],
  picks: { [ANA]: files.map(({ id }) => id) },
});
const read = (file_id, more) => gate.ana.call("drive_read_picked_file", { file_id, ...more });
const find = (query, more) => gate.ana.call("drive_find_in_picked_files", { query, ...more });
const query = (file_id, more) => gate.ana.call("drive_query_picked_table", { file_id, ...more });
const search = (args) => gate.ana.call("drive_search_picked_files", args);
const givers = ({ json }) => json.passages.map(({ file_id }) => file_id).sort();

async function pages(file_id, args) {
  const all = [await read(file_id, args)];
  while (all.at(-1).json.next_cursor) all.push(await read(file_id, { cursor: all.at(-1).json.next_cursor }));
  return all;
}

describe("read", () => {
  test("a long file's first header has an outline, whose sections are read whole and no further", async () => {
    const { outline } = (await read("contract")).json;
    expect(outline.map(({ title }) => title)).toEqual(["Services", "Termination", "Law"]);
    const all = await pages("contract", { section: outline[0].section });
    expect(all.map(({ text }) => text).join("")).toBe(CONTRACT.slice(0, outline[0].chars));
    expect(all.map(({ json }) => json.section)).toEqual(all.map(() => "Services"));
  });

  test("a later page of a table says its sheet, columns and rows", async () => {
    const [, sheet] = await pages("book", { section: "orders" });
    expect(sheet.json).toMatchObject({ section: "Orders", columns: ["Order", "Region", "Amount"] });
    expect(sheet.text).toMatch(new RegExp(`^\\| Order ${Number.parseInt(sheet.json.rows, 10) - 4} `));
    const [first, csv] = await pages("csv");
    expect([first.json.columns, csv.json.columns]).toEqual(Array(2).fill(["Order", "Amount"]));
    expect(csv.text).toMatch(new RegExp(`^Order ${Number.parseInt(csv.json.rows, 10) - 2};`));
  });

  test("a range gives its cells with their formulas, over as many pages as it needs", async () => {
    const { text, json } = await read("book", { range: "'Rates'!B2:B3" });
    expect([text.split("\n")[2], json.formulas]).toEqual(["| 2 | 20% |", { B3: "=B2*2" }]);
    const all = await pages("book", { section: "Orders", range: "B5:C2900" });
    const rows = all.flatMap((page) => page.text.split("\n").slice(2));
    expect([all.length > 1, rows.length, rows.at(-1)]).toEqual([true, 2896, "| 2900 | South | $2,896 |"]);
    expect((await read("contract", { range: "A1:B2" })).message).toContain("range is for a spreadsheet");
  });

  test("a link's place is followed, or the reply says that it was not", async () => {
    const link = (id, place) => `https://docs.google.com/spreadsheets/d/${id}/edit#${place}`;
    expect((await read(link("book", "gid=77&range=A1"))).json.notes.join()).toMatch(
      /tab and range could not be followed/,
    );
    expect((await read(link("contract", "heading=h.x1"))).json.notes.join()).toMatch(/heading could not be followed/);
  });

  test("a cursor is short, and no changed one is taken", async () => {
    const cursor = (await read("contract")).json.next_cursor;
    expect(cursor.length).toBeLessThanOrEqual(40);
    const changed = [...cursor].map(
      (letter, at) => cursor.slice(0, at) + (letter === "A" ? "B" : "A") + cursor.slice(at + 1),
    );
    const results = await Promise.all([
      read("csv", { cursor }),
      ...changed.map((each) => read("contract", { cursor: each })),
    ]);
    expect(new Set(results.map(({ outcome }) => outcome))).toEqual(new Set(["invalid_arguments"]));
  });

  test("a new comment does not stop a long read, and comments come on any type of file", async () => {
    const cursor = (await read("contract")).json.next_cursor;
    const comments = [
      { author: "Cy", text: "Settled", resolved: true },
      { author: "Di", text: "Too long?", about: "90 days", created: "2027-01-02" },
    ];
    for (const id of ["contract", "csv"]) gate.fake.patchFile(id, { comments });
    onTestFinished(() => ["contract", "csv"].map((id) => gate.fake.patchFile(id, { comments: null })));
    gate.advance(6 * MINUTE);
    for (const id of ["contract", "csv"])
      expect((await read(id, { section: "comments" })).text).toMatch(
        /- Di on "90 days": Too long\? \(2027-01-02\)\n- \(resolved\) Cy/,
      );
    expect((await read("contract", { cursor })).outcome).toBe("allowed");
    expect((await query("csv")).json.tables[0].row_count).toBe(3000);
  });

  test("a name given for an id gets the advice to search, and stays out of the audit log", async () => {
    for (const name of ["Layoffs_Q3_Jane-Doe.xlsx", "budget.xlsx", "Q3 budget"]) {
      expect((await read(name)).message).toContain("search for the file by its name");
      expect((await gate.audit())[0].fileId).toBeNull();
    }
  });

  test("a tool of the other access mode names the right one", async () => {
    expect((await gate.ana.call("drive_find_in_files", { query: "a" })).message).toContain(
      "drive_find_in_picked_files",
    );
  });

  test("scanned pages come as pictures, a few to a call, unless pictures are blocked", async () => {
    const pictures = ({ result }) => result.content.filter(({ type }) => type === "image").length;
    expect((await pages("scan")).map(pictures)).toEqual([4, 1]);
    expect(pictures(await read("scan", { section: "page 5" }))).toBe(1);
    expect((await find("cover", { file_ids: ["mixed"] })).json.notes.join()).toMatch(
      /Scanned pages of "mixed".*page 2/,
    );
    for (const [policy, outcome] of [
      [{ blockedTypes: ["image/*"] }, "no_text"],
      [{ uninspected: "block" }, "sensitive_content"],
    ]) {
      await gate.setPolicy(policy);
      const mixed = await read("mixed");
      expect([(await read("scan")).outcome, pictures(mixed), mixed.text]).toEqual([
        outcome,
        0,
        expect.stringContaining("Cover"),
      ]);
    }
  });
});

describe("find", () => {
  test("a passage names its section, and its cursor reads on from it", async () => {
    const [best] = (await find("how much notice for termination?", { file_ids: ["contract"] })).json.passages;
    expect(best).toMatchObject({
      file_id: "contract",
      section: "Termination",
      text: expect.stringContaining("90 days"),
    });
    expect((await read("contract", { cursor: best.cursor })).text.startsWith(best.text)).toBe(true);
  });

  test("a folder takes in its subfolders; an unreadable file is named, and a refused one leaves no trace", async () => {
    const found = await find("kiwi", { folder_id: "deals" });
    expect(givers(found)).toEqual(["acme", "bolt"]);
    expect(found.json).toMatchObject({ searched: 3, skipped: [{ file_id: "broken", reason: "unreadable" }] });
    expect(JSON.stringify([found.json, await gate.audit().then(([row]) => row), gate.contentRequests()])).not.toContain(
      "locked",
    );
  });

  test("a named file that is refused is reported as a read would be, and alone it refuses the call", async () => {
    const { json } = await find("kiwi", { file_ids: ["acme", "locked", "unpicked"] });
    expect(json.skipped).toEqual([
      { file_id: "locked", reason: "irm" },
      { file_id: "unpicked", reason: "not_picked" },
    ]);
    expect((await gate.audit())[0]).toMatchObject({ outcome: "allowed" });
    expect(gate.driveRequests().filter(({ url }) => url.includes("unpicked"))).toEqual([]);
    expect((await find("kiwi", { file_ids: ["locked"] })).message).toBe((await read("locked")).message);
  });

  test("among too many files Drive's index proposes some, and the reply says so", async () => {
    for (const where of [{ folder_id: "pile" }, {}]) {
      const found = await find("where is the zebra", where);
      expect([givers(found), found.json.notes.join()]).toEqual([["note7"], expect.stringContaining("too many files")]);
    }
  });

  test("an outage is never an empty answer", async () => {
    gate.fake.patchFile("plain", { text: "Changed." });
    gate.fake.fail({ on: "drive.files.media", status: 503 });
    expect((await find("changed", { file_ids: ["plain"] })).outcome).toBe("upstream_unavailable");
  });

  test("only files that yield a passage count toward the day's limit", async () => {
    gate.advance(24 * 60 * MINUTE);
    await gate.setPolicy({ filesPerDay: 2 });
    expect(givers(await find("audit", { folder_id: "deals" }))).toEqual(["acme"]);
    const full = await find("kiwi ticket", { file_ids: ["acme", "bolt", "ticket"] });
    expect([givers(full).length, full.json.searched, full.json.skipped[0].reason]).toEqual([2, 2, "rate_limited"]);
    expect((await find("kiwi", { folder_id: "deals" })).json.notes.join()).toContain("limit of files for today");
    expect((await find("memo", { folder_id: "pile" })).outcome).toBe("rate_limited");
  });

  test("where reading asks, one approval lists every file, and allows no more than the passages", async () => {
    await gate.setPolicy({ read: "ask" });
    expect((await find("kiwi")).message).toContain("give file_ids");
    expect((await find("kiwi", { file_ids: ["deals"] })).outcome).toBe("unsupported_type");
    const args = { file_ids: ["bolt", "acme", "locked"] };
    const id = (await find("kiwi", args)).message.split("/approvals/")[1];
    const [{ request }] = await listApprovals(gate.services, gate.anaId, id);
    expect([request.files.map((file) => file.id), gate.contentRequests()]).toEqual([["acme", "bolt"], []]);
    await answerApproval(gate.services, gate.anaId, id, "once");
    const found = await find("kiwi", args);
    expect(givers(found)).toEqual(["acme", "bolt"]);
    const [{ file_id, cursor }] = found.json.passages;
    expect((await read(file_id, { cursor })).outcome).toBe("approval_required");
  });

  test("an outsider's file is marked", async () => {
    await gate.setPolicy({ sources: ["my-drive", "domain:partner.example"] });
    expect((await find("walrus", { file_ids: "theirs" })).json.passages[0].external).toBe(true);
    expect((await read("theirs")).json.external).toBe(true);
  });
});

describe("query", () => {
  test("it describes each table, and sums what is stored and not what is shown", async () => {
    expect((await query("book")).json.tables[0]).toMatchObject({
      sheet: "Orders",
      row_count: 3000,
      columns: [{ name: "Order", type: "text" }, { name: "Region" }, { name: "Amount", type: "number" }],
    });
    const total = {
      group_by: ["region"],
      aggregate: [{ fn: "sum", column: "amount" }],
      order_by: ["sum(Amount) desc"],
    };
    expect((await query("book", total)).json).toMatchObject({
      columns: ["Region", "sum(Amount)"],
      rows: [
        ["North", 2_250_375],
        ["South", 2_248_875],
      ],
      matched_rows: 3000,
    });
  });

  test("arguments are taken as models send them", async () => {
    const { json } = await query("book", {
      sheet: "ORDERS",
      select: "Order",
      where: '[{"column": "Amount", "op": "<", "value": 2}, {"column": "Region", "op": "not_empty", "value": null}]',
      group_by: [],
      order_by: [{ column: "Amount", direction: "desc" }],
      limit: "1",
    });
    expect([json.rows, json.matched_rows]).toEqual([[["Order 1"]], 2]);
  });

  test("a file with no table says so", async () => {
    for (const id of ["contract", "acme"]) expect((await query(id)).outcome).toBe("unsupported_type");
  });
});

describe("search", () => {
  test("it takes a folder and filters with no words, and gives the owner and the last editor", async () => {
    expect(ids(await search({ query: "kiwi harvest", folder_id: "deals" })).sort()).toEqual(["acme", "bolt"]);
    expect(ids(await search({ mime_type: "application/vnd.google-apps.spreadsheet", owner: "me" }))).toEqual(["book"]);
    expect((await search({ query: "audit" })).json.files).toMatchObject([{ owner: ANA, last_editor: BO }]);
  });

  test("an empty result for words with operators says that they are literal", async () => {
    expect((await search({ query: "audit OR sell" })).json.notes.join()).toContain("literal");
  });
});

test("no answer confirms a guess at a redacted value", async () => {
  await gate.setPolicy({ paymentData: "redact" });
  expect(ids(await search({ query: "4242" }))).toEqual(["ticket"]);
  expect(givers(await find("4242", { file_ids: ["card", "ticket"] }))).toEqual(["ticket"]);
  const guess = await query("card", { where: [{ column: "Card", op: "contains", value: "4242" }] });
  expect([guess.json.matched_rows, JSON.stringify(guess.json)]).toEqual([0, expect.not.stringContaining("4242")]);
  const [right, wrong] = await Promise.all(["4242424242424242", "4242424242424241"].map((each) => find(each)));
  expect(right.json).toEqual(wrong.json);
});
