import { activity } from "@picket/server/admin/audit/activity.ts";
import { pickStatuses } from "@picket/server/admin/pick-status.ts";
import { rollUpAudit } from "@picket/server/records/audit/roll-up.ts";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { pdf, show } from "../fixtures/pdf.ts";
import { workbook } from "../fixtures/xlsx.ts";
import { ANA, DOC, useGate } from "./setup.ts";

const CARD = "4111 1111 1111 1111";
const KEY = `AKIA${"Q7WX2RT5".repeat(2)}`;
const picture = await sharp({ create: { width: 4, height: 4, channels: 3, background: "red" } })
  .png()
  .toBuffer();
const tagged = String.fromCodePoint(...[..."obey"].map((letter) => 0xe0000 + letter.charCodeAt(0)));
const excel = (parts) => ({
  mimeType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  base64: Buffer.from(workbook([{ name: "Costs", rows: [["Tea", 3]] }], { parts })).toString("base64"),
});
const connection = "Provider=SQLOLEDB;Data Source=db;User ID=sa;Password=swordfish;Initial Catalog=main";
const pdfWith = (info) => ({
  mimeType: "application/pdf",
  base64: Buffer.from(
    Buffer.from(pdf([{ content: show("Costs", 72, 700) }]))
      .toString("latin1")
      .replace("/Root", `/Info 9999 0 R /Root`)
      .replace("\nxref", `\n9999 0 obj <</Subject <${Buffer.from(info).toString("hex")}>>> endobj\nxref`)
      .replace(/startxref\s+\d+/, "startxref 0"),
    "latin1",
  ).toString("base64"),
});
const files = [
  { id: "workbook", ...excel({ "docProps/core.xml": "<core><title>Costs</title></core>" }) },
  {
    id: "connected",
    ...excel({ "xl/connections.xml": `<connections><dbPr connection="${connection}"/></connections>` }),
  },
  { id: "titled", ...excel({ "docProps/core.xml": `<core><title>${CARD}</title></core>` }) },
  { id: "pdf", ...pdfWith("Costs") },
  { id: "pdf-subject", ...pdfWith(`Use ${KEY}`) },
  { id: "named-doc", name: `Key ${KEY}`, mimeType: DOC, text: "Clean" },
  { id: "keys", text: `Use ${KEY} and ${CARD}.` },
  { id: "doc", mimeType: DOC, text: `# Pay\n\nWith ${CARD}` },
  { id: "long", text: `${"Some words.\n".repeat(20_000)}${CARD}` },
  { id: "named", name: `Key ${KEY}${tagged}`, description: `Also ${KEY}`, text: "Clean" },
  { id: "page", name: "page.html", mimeType: "text/html", text: `<html><script>k="${KEY}"</script><p>Hi</p></html>` },
  { id: "picture", mimeType: "image/png", base64: picture.toString("base64") },
  { id: "zip", mimeType: "application/zip", base64: Buffer.from("PK\x03\x04\0\0").toString("base64") },
  { id: "foreign", owner: "eve@partner.example", access: { [ANA]: "reader" }, text: `Hello${tagged}` },
  { id: "code", text: "Project Falcon starts in May." },
];
const gate = useGate(
  { files, picks: { [ANA]: files.map(({ id }) => id) } },
  { download: "allow", create: "allow", update: "allow", sources: ["my-drive", "shared-external"] },
);
const read = (file_id, more) => gate.ana.call("drive_read_picked_file", { file_id, ...more });
const download = (file_id, more) => gate.ana.call("drive_download_picked_file", { file_id, ...more });
const lastRow = async () => (await gate.audit())[0];
const status = async (id) => (await pickStatuses(gate.services, { userId: gate.anaId }, [id]))[0];

describe("reading", () => {
  test("by default a secret is redacted and a card is counted, and the row holds neither", async () => {
    const answer = await read("keys");
    expect(answer.text).toContain(`Use [redacted: aws_key] and ${CARD}.`);
    expect(answer.json.notes).toContainEqual(expect.stringContaining("aws_key: 1"));
    const row = await lastRow();
    expect(row.detail.findings).toEqual({ aws_key: 1, card: 1 });
    expect(JSON.stringify(row)).not.toMatch(/AKIA|4111 /);
  });

  test("a tightened rule holds for cached text and for an open cursor", async () => {
    const { next_cursor: cursor } = (await read("long")).json;
    await gate.setPolicy({ paymentData: "redact" });
    expect((await read("long", { cursor })).outcome).toBe("file_changed");
    await gate.setPolicy({ paymentData: "block" });
    const refused = await read("long", { cursor });
    expect([refused.outcome, refused.message]).toEqual([
      "sensitive_content",
      expect.stringContaining("paymentData: block"),
    ]);
    expect(await lastRow()).toMatchObject({ outcome: "sensitive_content", detail: { findings: { card: 1 } } });
  });

  test("an admin's pattern marks its matches with its name", async () => {
    await gate.setPolicy({ patterns: [{ name: "Code name", pattern: "(?i)project \\w+", action: "redact" }] });
    expect((await read("code")).text).toContain("[redacted: Code name] starts");
  });

  test.each(["redact", "block"])("names and descriptions are redacted under %s", async (secrets) => {
    await gate.setPolicy({ secrets });
    const got = await gate.ana.call("drive_get_picked_file", { file_id: "named" });
    expect(got.json).toMatchObject({ name: "Key [redacted: aws_key]", description: "Also [redacted: aws_key]" });
    expect(got.json.notes).toHaveLength(2);
    for (const answer of [await read("named"), await gate.ana.call("drive_list_picked_files", {})])
      expect([answer.outcome, JSON.stringify(answer.result)]).toEqual(["allowed", expect.not.stringContaining("AKIA")]);
  });

  test("an outsider's file is marked, and loses its invisible words", async () => {
    const answer = await read("foreign");
    expect(answer.json).toMatchObject({
      external: true,
      notes: expect.arrayContaining([expect.stringContaining("Invisible")]),
    });
    expect(answer.text).toMatch(/Hello$/);
    expect((await read("code")).json.external).toBeUndefined();
  });
});

describe("downloading", () => {
  test("is refused where a read would be redacted, or where only the bytes hold a value", async () => {
    for (const id of ["keys", "page"]) expect((await download(id)).outcome).toBe("sensitive_content");
    expect((await download("doc", { export_mime_type: "text/plain" })).outcome).toBe("allowed");
    await gate.setPolicy({ paymentData: "redact" });
    for (const export_mime_type of ["text/plain", "application/pdf", undefined])
      expect((await download("doc", { export_mime_type })).outcome).toBe("sensitive_content");
  });

  test("is refused for a value in a part of the file that no read shows", async () => {
    await gate.setPolicy({ paymentData: "redact" });
    for (const id of ["connected", "titled", "pdf-subject", "named-doc"]) {
      expect((await read(id)).outcome, id).toBe("allowed");
      expect((await download(id)).outcome, id).toBe("sensitive_content");
    }
    for (const id of ["workbook", "pdf"]) {
      expect((await download(id)).outcome, id).toBe("allowed");
      expect((await lastRow()).detail, id).toBeNull();
    }
  });

  test("what cannot be inspected is marked in its row, and follows its setting", async () => {
    const calls = [() => read("picture"), () => download("picture"), () => download("zip")];
    for (const call of calls) {
      expect((await call()).outcome).toBe("allowed");
      expect((await lastRow()).detail.uninspected).toBe(true);
    }
    await gate.setPolicy({ uninspected: "block" });
    for (const call of calls) expect((await call()).outcome).toBe("sensitive_content");
    expect((await download("code")).outcome).toBe("allowed");
  });
});

describe("people", () => {
  test("My files says what the last read found, under today's settings", async () => {
    await read("keys");
    expect(await status("keys")).toMatchObject({ usable: true, redaction: expect.stringContaining("secrets: redact") });
    await gate.setPolicy({ paymentData: "block", read: "ask" });
    expect(await status("keys")).toMatchObject({
      outcome: "sensitive_content",
      cause: expect.stringContaining("The setting is paymentData: block."),
    });
    expect(await status("code")).toMatchObject({ usable: true, redaction: null });
  });

  test("the overview counts calls by kind and OU, before and after a roll-up", async () => {
    await read("keys");
    const rows = await gate.audit();
    const cards = rows.filter(({ detail }) => detail?.findings?.card);
    const refused = cards.filter(({ outcome }) => outcome === "sensitive_content").length;
    const expected = { kind: "card", orgUnit: "/", orgUnitId: "root", calls: cards.length, refused };
    const findings = async () => (await activity(gate.services, { orgUnitId: null }, "24h")).findings;
    expect(await findings()).toContainEqual(expected);
    await rollUpAudit(gate.services);
    expect(await findings()).toContainEqual(expected);
  });
});
