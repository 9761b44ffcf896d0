import { randomBytes } from "node:crypto";
import { eq, users } from "@picket/db";
import { removePicks } from "@picket/server/records/picks/change.ts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { contractDocx } from "./fixtures/docx.ts";
import { PNG } from "./fixtures/package.ts";
import { invoicePdf } from "./fixtures/pdf.ts";
import { roadmapPptx } from "./fixtures/pptx.ts";
import { saved } from "./fixtures/source.ts";
import { budgetXlsx } from "./fixtures/xlsx.ts";
import { connectAgent } from "./support/mcp.ts";
import { startTestStack } from "./support/stack.ts";

const ANA = "ana@example.com";
const NATIVE = "application/vnd.google-apps.";
const OFFICE = "application/vnd.openxmlformats-officedocument.";
const DOC = `${NATIVE}document`;
const MB = 1024 * 1024;

const LONG = Array.from({ length: 5000 }, (_, n) => `Clause ${n}: payment is due in thirty days. 支払期限 😀\n`).join(
  "",
);
const CSV = "name,city,fee\r\nJosé Müller,Besançon,£7\r\nHélène Lefèvre,São Paulo,£9\r\n";
const upload = (id, mimeType, bytes) => ({ id, mimeType, base64: Buffer.from(bytes).toString("base64") });

const files = [
  { id: "long", mimeType: DOC, text: LONG },
  ...["edited", "renamed", "unpicked", "shared"].map((id) => ({ id, mimeType: "text/plain", text: LONG })),
  { id: "video", mimeType: "video/mp4", size: 9000 * MB },
  { id: "huge", mimeType: "application/pdf", size: 51 * MB },
  { id: "overLimit", mimeType: DOC, text: "Short", size: 11 * MB },
  { id: "endless", mimeType: DOC, text: `${"Net 30. ".repeat(1024)}\n\n`.repeat(1400) },
  {
    id: "tabs",
    mimeType: DOC,
    comments: [{ text: "Too long?", about: "Net 30 & <more>", replies: [{ text: "Agreed with legal" }] }],
    tabs: [
      { title: "Terms", text: "Net 30.[^1]\n\n[^1]: From delivery." },
      { title: "Prices", text: "| Item | Price |\n|---|---|\n| Bolts | 4.20 |" },
    ],
  },
  {
    id: "pictured",
    mimeType: DOC,
    text: `See ![][image1]\n\n[image1]: <data:image/png;base64,${PNG.toString("base64")}>\n`,
  },
  {
    id: "sheet",
    mimeType: `${NATIVE}spreadsheet`,
    sheets: [
      { name: "Cover", rows: [["Budget"]] },
      { name: "Spare", rows: [] },
      {
        name: "Answer",
        rows: [
          [
            { value: 0.125, format: "0.0%" },
            { value: 1234.5, format: "$#,##0.00" },
            { value: 46447, format: "yyyy-mm-dd" },
          ],
        ],
      },
    ],
  },
  { id: "slides", mimeType: `${NATIVE}presentation`, slides: [{ title: "Plan" }, { text: "Ship", notes: "Say May" }] },
  { id: "drawing", mimeType: `${NATIVE}drawing`, text: "Gateway\nDatabase" },
  {
    id: "wordless",
    mimeType: `${NATIVE}drawing`,
    text: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="5" height="5"/></svg>',
  },
  upload("docx", `${OFFICE}wordprocessingml.document`, contractDocx()),
  upload("xlsx", `${OFFICE}spreadsheetml.sheet`, budgetXlsx()),
  upload("pptx", `${OFFICE}presentationml.presentation`, roadmapPptx()),
  upload("odt", "application/vnd.oasis.opendocument.text", saved("contract.odt")),
  upload("pdf", "application/pdf", invoicePdf()),
  upload("locked", "application/pdf", saved("locked.pdf")),
  upload("binary", "application/octet-stream", Buffer.concat([Buffer.alloc(64), randomBytes(2000)])),
  upload("png", "image/png", PNG),
  upload("notepad", "text/plain", Buffer.from(`\ufeff${CSV}`, "utf16le")),
  upload("excel", "application/vnd.ms-excel", Buffer.from(CSV, "latin1")),
  upload("generic", "application/octet-stream", Buffer.from(`\ufeff${CSV}`)),
];

let stack: Awaited<ReturnType<typeof startTestStack>>;
let agent: Awaited<ReturnType<typeof connectAgent>>;
beforeAll(async () => {
  stack = await startTestStack({
    domain: "example.com",
    users: [{ email: ANA, admin: true }],
    files,
    picks: { [ANA]: files.map(({ id }) => id) },
    policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" } } },
  });
  agent = await connectAgent(stack.mcpUrl, stack.keys[ANA]);
});
afterAll(async () => {
  await agent?.close();
  await stack?.close();
});

const read = (id, cursor?) => agent.call("drive_read_picked_file", { file_id: id, cursor });
const downloads = (id) =>
  stack.fake.requests().filter(({ kind, fileId }) => fileId === id && /media|export/.test(kind)).length;

test("a long Doc comes in pages that join exactly, from one export", async () => {
  const pages = [await read("long")];
  while (pages.at(-1).json.next_cursor) pages.push(await read("long", pages.at(-1).json.next_cursor));
  expect(pages.length).toBeGreaterThanOrEqual(10);
  expect(pages.map(({ text }) => text).join("") === LONG).toBe(true);
  expect(pages[0].json.total_chars).toBe(LONG.length);
  expect(downloads("long")).toBe(1);
});

test("reads at the same moment share a download", async () => {
  const answers = await Promise.all(Array.from({ length: 8 }, () => read("shared")));
  expect(answers.map(({ outcome }) => outcome)).toEqual(Array(8).fill("allowed"));
  expect(downloads("shared")).toBe(1);
});

test("an edit between pages gives file_changed, and a rename does not", async () => {
  const [edited, renamed] = [await read("edited"), await read("renamed")];
  stack.fake.patchFile("edited", { text: `${LONG}!` });
  stack.fake.patchFile("renamed", { name: "Another name" });
  expect((await read("edited", edited.json.next_cursor)).outcome).toBe("file_changed");
  expect((await read("renamed", renamed.json.next_cursor)).outcome).toBe("allowed");
});

test("an unpick between pages stops the next one, though the text is cached", async () => {
  const first = await read("unpicked");
  const [ana] = await stack.services.db.select().from(users).where(eq(users.email, ANA));
  await removePicks(stack.services, { userId: ana.id, fileIds: ["unpicked"] });
  expect((await read("unpicked", first.json.next_cursor)).outcome).toBe("not_picked");
});

test.each([
  ["video", "unsupported_type"],
  ["huge", "too_large"],
])("the %s file is %s from its metadata, with no download", async (id, outcome) => {
  expect([(await read(id)).outcome, downloads(id)]).toEqual([outcome, 0]);
});

test("an export past the limit is too_large, whether Drive refuses it or keeps sending", async () => {
  expect((await read("overLimit")).outcome).toBe("too_large");
  stack.fake.configure({ exportLimitBytes: 100 * MB });
  expect((await read("endless")).outcome).toBe("too_large");
});

test.each([
  [
    "tabs",
    ["Terms", "From delivery.", "Prices", "| Bolts | 4.20 |", 'on "Net 30 & <more>": Too long?', "Agreed with legal"],
  ],
  ["sheet", ["## Cover", "## Spare", "## Answer\n\n| 12.5% | $1,234.50 | 2027-03-01 |"]],
  ["slides", ["# Slide 1\n\n## Plan", "# Slide 2", "Speaker notes:", "Say May"]],
  ["drawing", ["Gateway", "Database"]],
  ["docx", ["Indemnity is capped.", "Termination", "| Bolts | 4.20 |", "At twice the fees.", "Ask legal & finance"]],
  ["odt", ["Indemnity is capped.", "Ask legal & finance"]],
  ["xlsx", ["12.5% | $1,234.50 | 2027-03-01", "## Third", "The answer", "Check the supplier"]],
  ["pptx", ["Mention the budget", "June is safer", "| Design | 12 |"]],
  ["pdf", ["4.20", "Late payment"]],
])("the %s file gives every fact", async (id, facts) => {
  const { text, message } = await read(id);
  for (const fact of facts) expect(text, message).toContain(fact);
});

test("an inline image becomes a placeholder, and the header says so", async () => {
  const { text, json } = await read("pictured");
  expect(text).toBe("See ![][image1]\n\n[image1]: <image-not-shown>\n");
  expect(json.notes[0]).toContain("Pictures are not shown (1)");
});

test.each([
  ["locked", "unreadable", "password"],
  ["binary", "unsupported_type", "binary"],
])("the %s file is %s, with the cause", async (id, outcome, cause) => {
  expect(await read(id)).toMatchObject({ outcome, message: expect.stringContaining(cause) });
});

test("a PNG, and a Drawing without words, are image content", async () => {
  const image = { type: "image", mimeType: "image/png" };
  expect((await read("png")).result.content[1]).toMatchObject({ ...image, data: PNG.toString("base64") });
  expect((await read("wordless")).result.content[1]).toMatchObject(image);
});

test.each(["notepad", "excel", "generic"])("the %s copy of a CSV reads as the clean one", async (id) => {
  expect((await read(id)).text).toBe(CSV);
});
