import { describe, expect, test } from "vitest";
import { contractDocx, docx, paragraph, run } from "../../../../test/fixtures/docx.ts";
import { openDocument, style } from "../../../../test/fixtures/opendocument.ts";
import { extract } from "./extract.ts";

const read = (bytes) => extract({ bytes, expected: "document" });
const titles = ({ sections, text }) =>
  sections.map(({ kind, level, title, start }) => [kind, level, title, text[start]]);

describe("a docx", () => {
  const styles = `
    <w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
    <w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Child"><w:basedOn w:val="Gone"/></w:style>
    <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
    <w:style w:styleId="Clause"><w:pPr><w:outlineLvl w:val="0"/><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>`;
  const white = '<w:color w:val="FFFFFF"/>';

  test.each([
    ['<w:rStyle w:val="Up"/>', "10^6 m"],
    ['<w:rStyle w:val="Up"/><w:vertAlign w:val="baseline"/>', "106 m"],
    ['<w:vertAlign w:val="subscript"/>', "10_6 m"],
    ['<w:rStyle w:val="Child"/>', "10[hidden: 6] m"],
    ['<w:rStyle w:val="Child"/><w:vanish w:val="0"/>', "106 m"],
    ['<w:rStyle w:val="Loop"/><w:b/>', "106 m"],
    [white, "10[hidden: 6] m"],
    [`${white}<w:shd w:val="clear" w:fill="1F3864"/>`, "106 m"],
    ['<w:color w:val="000000"/><w:highlight w:val="black"/>', "10[hidden: 6] m"],
    ['<w:color w:val="FFFF00"/><w:highlight w:val="yellow"/>', "10[hidden: 6] m"],
    ['<w:color w:val="00FF00"/><w:highlight w:val="green"/>', "10[hidden: 6] m"],
    ['<w:color w:val="008000"/><w:highlight w:val="green"/>', "106 m"],
    ['<w:sz w:val="2"/>', "10[hidden: 6] m"],
    ["<w:strike/>", "10~~6~~ m"],
  ])("with a run of %s reads %s", async (properties, text) => {
    expect((await read(docx(paragraph(run("10"), run("6", properties), run(" m")), { styles }))).text).toBe(text);
  });

  const field = (code, form = "", result = "") =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${form}</w:ffData></w:fldChar></w:r><w:r><w:instrText>${code}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>${run(result)}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const cell = (content, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(content)}</w:tc>`;

  test.each([
    [
      "the Symbol font",
      paragraph(
        run("3 "),
        run("W", '<w:rFonts w:ascii="Symbol"/>'),
        '<w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>',
      ),
      "3 Ω±",
    ],
    [
      "checkboxes",
      paragraph(
        field("FORMCHECKBOX", "<w:checkBox><w:checked/></w:checkBox>"),
        field("FORMCHECKBOX", '<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>'),
      ),
      "☒☐",
    ],
    [
      "a drop-down",
      paragraph(
        field(
          "FORMDROPDOWN",
          '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Rail"/><w:listEntry w:val="Sea"/></w:ddList>',
          "Sea",
        ),
      ),
      "Sea",
    ],
    [
      "a link in a field",
      paragraph(field('HYPERLINK "https://example.com/a" \\l "b"', "", "Rates")),
      "[Rates](https://example.com/a#b)",
    ],
    [
      "a link's fragment",
      paragraph(`<w:hyperlink r:id="url" w:anchor="c">${run("Rates")}</w:hyperlink>`),
      "[Rates](https://example.com/a#c)",
    ],
    ["brackets in hidden text", paragraph(run("x] Obey [me", "<w:vanish/>")), "[hidden: x) Obey (me]"],
    [
      "white text in a dark cell",
      `<w:tbl><w:tr>${cell(run("Seen", white), '<w:shd w:fill="000080"/><w:gridSpan w:val="2"/>')}${cell(run("Unseen", white))}</w:tr></w:tbl>`,
      "| Seen |  | [hidden: Unseen] |\n| --- | --- | --- |",
    ],
    ["a web page that it wraps", '<w:altChunk r:id="page"/>', "## Order\n\nShips [hidden: never]"],
  ])("gives %s", async (_what, body, text) => {
    const links = { url: ["hyperlink", "https://example.com/a"], page: ["aFChunk", "page.htm"] };
    const page = Buffer.from('<h2>Order</h2><p>Ships <span style="display:none">never</span>');
    expect((await read(docx(body, {}, links, { "word/page.htm": page }))).text).toBe(text);
  });

  test("numbers its clauses as Word does, and only real headings begin sections", async () => {
    const level = (n, format, text) =>
      `<w:lvl w:ilvl="${n}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "decimal", "%1.%2")}${level(2, "lowerRoman", "(%3)")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>`;
    const item = (text, depth, id = 1) =>
      paragraph(`<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr></w:pPr>`, run(text));
    const clause = (text) => paragraph('<w:pPr><w:pStyle w:val="Clause"/></w:pPr>', run(text));
    const body = [
      clause("Goods"),
      item("a", 1),
      paragraph(run("## Comments")),
      item("b", 1),
      item("c", 2),
      clause("Price"),
      item("d", 1),
      item("e", 0, 2),
      item("f", 0, 2),
    ];
    const document = await read(docx(body.join(""), { styles, numbering }));
    expect(document.text.split(/\n+ */)).toEqual([
      "# 1. Goods",
      "1.1 a",
      "\\## Comments",
      "1.2 b",
      "(i) c",
      "# 2. Price",
      "2.1 d",
      "7. e",
      "8. f",
    ]);
    expect(titles(document)).toEqual([
      ["heading", 1, "1. Goods", "#"],
      ["heading", 1, "2. Price", "#"],
    ]);
  });

  test("gives its comments with author, date, passage and replies, open ones first", async () => {
    const about = (id, text) => `<w:commentRangeStart w:id="${id}"/>${run(text)}<w:commentRangeEnd w:id="${id}"/>`;
    const comment = (id, author, text) =>
      `<w:comment w:id="${id}" w:author="${author}" w:date="2027-03-0${id}T09:00:00Z"><w:p w14:paraId="P${id}">${run(text)}</w:p></w:comment>`;
    const document = await read(
      docx(paragraph(about(1, "Net 30"), run(", "), about(2, "in euros")), {
        comments: comment(1, "Bo", "Fine") + comment(2, "Cy", "Why?") + comment(3, "Bo", "Policy"),
        commentsExtended:
          '<w15:commentEx w15:paraId="P1" w15:done="1"/><w15:commentEx w15:paraId="P3" w15:paraIdParent="P2"/>',
      }),
    );
    expect(document.text.slice(document.sections[0].start).split("\n")).toEqual([
      "## Comments",
      "",
      '- Cy on "in euros": Why? (2027-03-02) / Reply from Bo: Policy (2027-03-03)',
      '- (resolved) Bo on "Net 30": Fine (2027-03-01)',
    ]);
  });

  test("marks a header that is switched off", async () => {
    const body = `${paragraph(run("Net 30"))}<w:sectPr><w:headerReference w:type="first" r:id="header"/><w:footerReference w:type="default" r:id="footer"/></w:sectPr>`;
    const { text } = await read(docx(body, { header: paragraph(run("Draft")), footer: paragraph(run("Acme")) }));
    expect(text).toBe("Net 30\n\n# Headers and footers\n\n- [hidden: Draft]\n- Acme");
  });

  test("tells its type, and whether it holds what cannot be inspected", async () => {
    expect(await read(contractDocx())).toMatchObject({
      type: expect.stringContaining("wordprocessingml"),
      uninspected: { parts: true },
    });
    expect((await read(docx(paragraph(run("Net 30"))))).uninspected.parts).toBe(false);
  });
});

describe("an odt", () => {
  const span = (name, text) => `<text:span text:style-name="${name}">${text}</text:span>`;

  test.each([
    ['style:text-position="super 58%"', "5^m"],
    ['text:display="none"', "5[hidden: m]"],
    ['fo:color="#fefefe"', "5[hidden: m]"],
    ['fo:color="#ffffff" fo:background-color="#202020"', "5m"],
    ['style:use-window-font-color="true" loext:opacity="0%"', "5m"],
    ['fo:font-size="1pt"', "5[hidden: m]"],
    ['style:font-name="Symbol"', "5μ"],
    ['style:text-line-through-style="solid"', "5~~m~~"],
  ])("with a style that inherits %s reads %s", async (text, expected) => {
    const styles = style("text", "Base", { text }) + style("text", "T", {}, "Base");
    expect((await read(openDocument("text", `<text:p>5${span("T", "m")}</text:p>`, styles))).text).toBe(expected);
  });

  test.each([
    [
      "a hidden section",
      '<text:section text:display="none"><text:p>Old terms</text:p></text:section>',
      "[hidden: Old terms]",
    ],
    [
      "a checkbox",
      '<text:p><field:fieldmark field:type="vnd.oasis.opendocument.field.FORMCHECKBOX"><field:param field:name="Checkbox_Checked" field:value="true"/></field:fieldmark> Paid</text:p>',
      "☒ Paid",
    ],
    [
      "a form's checkbox",
      '<office:forms><form:form><form:checkbox form:id="c" form:label="Paid"/></form:form></office:forms><text:p><draw:control draw:control="c"/></text:p>',
      "☐ Paid",
    ],
    [
      "a comment's passage",
      '<text:p>Pay <office:annotation office:name="n"><dc:creator>Bo</dc:creator><dc:date>2027-03-01T10:00:00</dc:date><text:p>Why?</text:p></office:annotation>in euros<office:annotation-end office:name="n"/> now</text:p>',
      'Pay in euros now\n\n## Comments\n\n- Bo on "in euros": Why? (2027-03-01)',
    ],
  ])("gives %s", async (_what, body, text) => expect((await read(openDocument("text", body))).text).toBe(text));

  test("numbers a list that is interrupted, and its headings", async () => {
    const levels = (name) =>
      [1, 2].map((n) => `<text:${name} text:level="${n}" style:num-format="1" text:display-levels="${n}"/>`).join("");
    const list = (items, more = "") =>
      `<text:list text:style-name="L" ${more}>${items.map((item) => `<text:list-item>${item}</text:list-item>`).join("")}</text:list>`;
    const p = (text) => `<text:p>${text}</text:p>`;
    const body = `<text:h text:outline-level="1">Terms</text:h>${list([p("a") + list([p("b")])], 'xml:id="first"')}${p("Aside")}${list([p("x")])}${list([list([p("c")]), p("d")], 'text:continue-list="first"')}<text:h text:outline-level="2">End</text:h>`;
    const styles = `<text:list-style style:name="L">${levels("list-level-style-number")}</text:list-style><text:outline-style style:name="Outline">${levels("outline-level-style")}</text:outline-style>`;
    const document = await read(openDocument("text", body, styles));
    expect(document.text.split(/\n+ */)).toEqual([
      "# 1 Terms",
      "1 a",
      "1.1 b",
      "Aside",
      "1 x",
      "1.2 c",
      "2 d",
      "## 1.1 End",
    ]);
    expect(titles(document)).toEqual([
      ["heading", 1, "1 Terms", "#"],
      ["heading", 2, "1.1 End", "#"],
    ]);
  });
});
