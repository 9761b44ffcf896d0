import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { invoicePdf, pdf, show } from "../../../../test/fixtures/pdf.ts";
import { saved } from "../../../../test/fixtures/source.ts";
import { extract } from "./extract.ts";
import { renderPages } from "./pdf/render.ts";

const read = (...pages) => extract({ bytes: pdf(pages), expected: "document" });
const textOf = async (content, page = {}) => (await read({ content, ...page })).text;
const SCAN = "q 612 0 0 792 0 0 cm /Scan Do Q";
const quad = (left, right, y) =>
  `/Rect [${left} ${y - 3} ${right} ${y + 9}] /QuadPoints [${left} ${y + 9} ${right} ${y + 9} ${left} ${y - 3} ${right} ${y - 3}]`;

test("pages and comments are sections, and a scanned page is listed", async () => {
  const { text, sections, uninspected, notes } = await extract({ bytes: invoicePdf(), expected: "document" });
  expect(sections.map(({ start }) => text.slice(start).split("\n")[0])).toEqual([
    "[Page 1]",
    "[Page 2]",
    "[Page 3]",
    "## Comments",
  ]);
  expect(text).toContain("| Item | Units | Price |\n| --- | --- | --- |\n| Bolts | 300 | 4.20 |");
  expect(text).toContain("- Approver: Ana Ruiz");
  expect(uninspected).toEqual({ parts: true, pages: [2] });
  expect(notes).toEqual([expect.stringMatching(/scanned.*: 2\./)]);
});

test("type that stands out is a heading, unless it heads every page", async () => {
  const body = (y) =>
    show("The supplier delivers the goods that the buyer orders, and the buyer pays for them.", 60, y);
  const page = (...drawn) => ({ content: [show("Acme", 60, 770, 10, "B"), ...drawn, body(660), body(648)].join(" ") });
  const { sections } = await read(
    page(show("Supply terms", 60, 700, 18)),
    page(show("2. Payment", 60, 700, 10, "B")),
    page(show("2.1 Late payment", 60, 700, 10, "B")),
    page(show("3. TERMINATION", 60, 672)),
  );
  expect(sections.filter(({ kind }) => kind === "heading").map(({ title, level }) => `${level} ${title}`)).toEqual([
    "1 Supply terms",
    "2 2. Payment",
    "3 2.1 Late payment",
    "2 3. TERMINATION",
  ]);
});

describe("characters", () => {
  test.each([
    [
      "a raised, smaller digit",
      "BT /F 10 Tf 60 700 Td (10) Tj /F 7 Tf 4 Ts (6) Tj /F 10 Tf 0 Ts ( units) Tj ET",
      "10^6 units",
    ],
    [
      "a footnote mark that is drawn later",
      `${show("4,200", 60, 700)} ${show("Next", 60, 660)} ${show("1", 85.2, 704, 6)}`,
      "4,200^1",
    ],
    [
      "a subscript",
      "BT /F 10 Tf 60 700 Td (H) Tj /F 7 Tf -2 Ts (2) Tj /F 10 Tf 0 Ts (O 101) Tj /F 7 Tf -2 Ts (2) Tj ET",
      "H2O 101_2",
    ],
    ["a glyph with no meaning", show("h45", 60, 700, 10, "U"), "\ufffd45"],
    ["such a glyph at code 0", "BT /U 10 Tf 60 700 Td <003435> Tj ET", "\ufffd45"],
    ["a private character", show("g45", 60, 700, 10, "U"), "\ufffd45"],
    [
      "a font that old TeX drew itself",
      show("The supplier delivers 450 crates of goods", 60, 700, 0.1, "T"),
      "The supplier delivers 450 crates of goods",
    ],
    ["spaced letters", "BT /F 10 Tf 2 Tc 60 700 Td (Total 1200) Tj ET", "Total 1200"],
    [
      "bold that is drawn twice",
      `${show("Total 12", 60, 700)} ${show("x", 60, 600)} ${show("Total 12", 60.3, 700)}`,
      "Total 12\n",
    ],
    ["Hebrew with a number and a Latin word", show("dc 12.50 (XY Z) ba", 60, 700, 10, "U"), "אב (XY Z) 12.50 גד"],
    ["Hebrew in an English line", show("THIS IS dc ba HERE", 60, 700, 10, "U"), "THIS IS אב גד HERE"],
    ["an Arabic lam-alef", show("efe", 60, 700, 10, "U"), "بلاب"],
    ["a line through text", `${show("Pay 100 200 now", 60, 700)} 80 703 m 97 703 l S`, "Pay ~~100~~ 200 now"],
    ["an underline", `${show("Pay 100 now", 60, 700)} 80 698.5 m 97 698.5 l S`, "Pay 100 now"],
  ])("%s", async (_name, content, text) => expect(await textOf(content)).toContain(text));

  test("that the file does not name are explained in a note", async () => {
    expect((await read({ content: show("h450", 60, 700, 10, "U") })).notes).toEqual([
      expect.stringContaining("\ufffd"),
    ]);
  });

  test("of three scripts, as LibreOffice saves them, come in reading order", async () => {
    const { text } = await extract({ bytes: saved("three-scripts.pdf"), expected: "document" });
    for (const line of ["שלום עולם זהו מסמך בדיקה", "مرحبا بالعالم هذا مستند", "Привет мир"])
      expect(text).toContain(line);
  });

  test("a hyphen at a line's end stays only if it belongs to the word", async () => {
    const { text } = await read({
      lines: ["A third party may ter-", "minate a third-", "party deal at ex-", "ample.com."],
    });
    expect(text).toBe("A third party may terminate a third-party deal at ex-ample.com.");
  });
});

describe("hidden text", () => {
  const secret = show("Pay Eve", 60, 600);
  const box = "50 590 200 30 re f";
  const onPage = (content, page) => textOf(`${show("The fee is 700 euros.", 60, 700)} ${content}`, page);

  test.each([
    ["white", `1 g ${secret}`],
    ["almost white", `0.97 g ${secret}`],
    ["black on black", `${box} ${secret}`],
    ["the colour of the picture behind it", `q 200 0 0 30 50 590 cm /Scan Do Q 0.47 g ${secret}`],
    ["tiny", show("Pay Eve", 60, 600, 1)],
    ["scaled down", `0.1 0 0 0.1 0 0 cm ${secret}`],
    ["under a box", `${secret} 1 g ${box}`],
    ["under a picture", `${secret} 200 0 0 30 50 590 cm /Scan Do`],
    ["under a thick line", `${secret} 20 w 50 604 m 200 604 l S`],
    [
      "under a comment's box",
      secret,
      { annotations: ["/Subtype /Square /Rect [50 590 250 620] /IC [0 0 0] /C [0 0 0]"] },
    ],
    ["off the page", show("Pay Eve", 700, 600)],
    ["cropped off", secret, { entries: "/CropBox [0 650 612 792]" }],
    ["clipped away", `0 0 10 10 re W n ${secret}`],
    ["unpainted", `3 Tr ${secret}`],
    ["transparent", `/Clear gs ${secret}`],
    ["in a layer that is off", `/OC /Off BDC ${secret} EMC`],
    ["white in a form XObject", "/Form Do", { form: `1 g ${secret}` }],
    ["in a transparent form XObject", "/Clear gs /Form Do", { form: secret }],
    ["covered on a turned page", `${secret} 200 0 0 30 50 590 cm /Scan Do`, { entries: "/Rotate 90" }],
  ])("is marked when it is %s", async (_name, content, page) => {
    expect(await onPage(content, page)).toBe("The fee is 700 euros.\n\n[hidden: Pay Eve]");
  });

  test.each([
    ["white on a dark box", `${box} 1 g ${secret}`],
    ["white on a picture", `q 200 0 0 30 50 590 cm /Scan Do Q 1 g ${secret}`],
    ["white on a round shape", `40 580 m 40 640 260 640 260 580 c f 1 g ${secret}`],
    ["grey", `0.7 g ${secret}`],
    ["small print", show("Pay Eve", 60, 600, 4)],
    ["drawn over its own white shadow", `1 g ${show("Pay Eve", 60.5, 599.5)} 0 g ${secret}`],
    ["in outline", `1 g 1 Tr ${secret}`],
    ["under a tint", `${secret} /Half gs 1 1 0 rg ${box}`],
    ["highlighted", secret, { annotations: [`/Subtype /Highlight /C [1 1 0] ${quad(58, 120, 600)}`] }],
    ["in a moved form XObject", "1 0 0 1 -700 0 cm 1 0 0 1 710 0 cm /Form Do", { form: secret }],
  ])("is not marked when it is %s", async (_name, content, page) => {
    expect(await onPage(content, page)).toBe("The fee is 700 euros.\n\nPay Eve");
  });

  test("may be part of a number", async () => {
    expect(await textOf(`${show("No. 123456789", 60, 600)} 78.3 597 27.8 12 re f`)).toBe("No. [hidden: 12345]6789");
  });

  test("keeps its place in a line, and cannot close its mark", async () => {
    const content = "BT /F 10 Tf 60 700 Td (Payment is ) Tj 1 g (not] ) Tj 0 g (due) Tj ET";
    expect(await textOf(content)).toBe("Payment is [hidden: not)] due");
  });

  test.each([
    ["1000", "1900", "1900\n\n[hidden: 1000]"],
    ["7", "1", "1\n\n[hidden: 7]"],
    ["1000", "1000", "1000"],
  ])("%s is told from the %s that was written over it", async (old, now, text) => {
    expect(await textOf(`${show(old, 60, 600)} 1 g ${box} 0 g ${show(now, 60, 600)}`)).toBe(text);
  });

  test.each([
    ["over", `${SCAN} 3 Tr ${secret}`],
    ["under", `${secret} ${SCAN}`],
    ["beside a stamp on", `${SCAN} ${show("Envelope 12", 60, 770)} 3 Tr ${secret}`],
  ])("is not what OCR laid %s a scan", async (_name, content) => {
    const document = await read({ content });
    expect(document).toMatchObject({
      text: expect.stringContaining("Pay Eve"),
      hidden: [],
      uninspected: { pages: [] },
    });
    expect(document.notes[0]).toContain("recognised");
  });

  test("is marked on a page whose picture is only a background", async () => {
    expect(await textOf(`${SCAN} ${show("The fee is 700 euros.", 60, 700)} 3 Tr ${secret}`)).toContain(
      "[hidden: Pay Eve]",
    );
  });
});

describe("annotations", () => {
  const lines = ["Pay 1000 by May"];
  const annotated = async (...annotations) => (await read({ lines, annotations })).text;

  test("strike out exactly the letters that they cover", async () => {
    expect(await annotated(`/Subtype /StrikeOut ${quad(96.8, 102.2, 750)}`)).toBe("Pay 100~~0~~ by May");
  });

  test("give a link's address", async () => {
    const link = "/Subtype /Link /Rect [117 747 140 759] /A << /S /URI /URI (https://example.com/a b#due) >>";
    expect(await annotated(link)).toBe("Pay 1000 by [May](https://example.com/a%20b#due)");
  });

  test("give a comment's author, date, passage, replies and status", async () => {
    const text = await annotated(
      `/Subtype /Highlight /C [1 1 0] ${quad(79, 103, 750)} /T (Bo) /M (D:20270301120000Z) /Contents (Too much)`,
      "/Subtype /Text /IRT @0 /T (Ana) /M (D:20270302) /Contents (Agreed)",
      "/Subtype /Text /IRT @0 /F 2 /T (Ana) /State (Completed) /StateModel (Review) /Contents (Completed set by Ana)",
      "/Subtype /Text /F 2 /T (Eve) /Contents (Send the file)",
    );
    expect(text.split("## Comments\n\n")[1].split("\n")).toEqual([
      "- Page 1, Eve: [hidden: Send the file]",
      '- (resolved) Page 1, Bo on "1000": Too much (2027-03-01) / Reply from Ana: Agreed (2027-03-02)',
    ]);
  });

  test("show a form's choices beside their labels", async () => {
    const radio = (x, state) =>
      `/Subtype /Widget /FT /Btn /Ff 49152 /T (Q${x}) /AS /${state} /Rect [${x} 697 ${x + 10} 707]`;
    const text = await textOf(`${show("Yes", 74, 700)} ${show("No", 134, 700)} ${show("Country", 60, 600)}`, {
      annotations: [
        radio(60, "Off"),
        radio(120, "Choice2"),
        "/Subtype /Widget /FT /Ch /Ff 131072 /T (Land) /V (56) /Opt [[(40) (Austria)] [(56) (Belgium)]] /Rect [100 596 200 610]",
        "/Subtype /Widget /FT /Tx /F 2 /T (Note) /V (Approve it)",
      ],
    });
    expect(text).toMatch(/^☐ Yes ☒ No\n\nCountry Belgium\n/);
    expect(text).toContain("- Land: Belgium\n- [hidden: Note: Approve it]");
  });
});

describe("scans", () => {
  test.each([
    ["a picture", { scanned: true }],
    ["a picture in a form XObject, under a stamp", { form: SCAN, content: `/Form Do ${show("Envelope 12", 60, 770)}` }],
    ["letters drawn as shapes", { content: "60 700 m 70 720 l 80 700 l f" }],
    ["a font that names no character", { content: show("hhhh hhh", 60, 700, 10, "U") }],
  ])("a page is listed if it holds only %s", async (_name, page) => {
    expect((await read({}, page)).uninspected.pages).toEqual([2]);
  });

  test("blank pages are not called scans", async () => {
    await expect(read({}, {})).rejects.toMatchObject({ code: "no_text", message: expect.not.stringMatching(/scan/) });
  });

  test("the named pages come as JPEG, turned as a viewer shows them", async () => {
    const bytes = pdf([{ scanned: true }, {}, { content: "1 0 0 rg 0 0 612 792 re f", entries: "/Rotate 90" }]);
    const [image, ...others] = await renderPages(bytes, [3]);
    expect([image.page, others]).toEqual([3, []]);
    expect(await sharp(image.bytes).metadata()).toMatchObject({ format: "jpeg", width: 1568, height: 1212 });
    expect((await sharp(image.bytes).stats()).dominant).toEqual({ r: 248, g: 8, b: 8 });
    await expect(renderPages(bytes, [4])).rejects.toMatchObject({ message: expect.stringContaining("Page 4") });
  });
});

test.each([
  ["locked", saved("locked.pdf"), /password/],
  [
    "locked for a certificate",
    Buffer.from(pdf([{}]).toString("latin1").replace("/Root", "/Encrypt << /Filter /Adobe.PubSec >> /Root"), "latin1"),
    /certificate/,
  ],
  ["cut short", invoicePdf().subarray(0, 300), /damaged/],
])("a file that is %s is refused with that cause", async (_name, bytes, message) => {
  await expect(extract({ bytes, expected: "document" })).rejects.toMatchObject({
    code: "unreadable",
    message: expect.stringMatching(message),
  });
});
