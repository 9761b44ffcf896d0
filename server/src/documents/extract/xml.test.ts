import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { contractDocx, docx } from "../../../../test/fixtures/docx.ts";
import { openDocument } from "../../../../test/fixtures/opendocument.ts";
import { roadmapPptx, slide } from "../../../../test/fixtures/pptx.ts";
import { saved } from "../../../../test/fixtures/source.ts";
import { budgetXlsx, workbook } from "../../../../test/fixtures/xlsx.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { MAX_NESTING } from "../limits.ts";
import { extract } from "./extract.ts";
import { parseXml } from "./xml.ts";

const numRuns = Number(process.env.PICKET_FUZZ_RUNS ?? 60);
const timeout = 20_000 + numRuns * 200;
const nested = (name, depth, inside = "") => `<${name}>`.repeat(depth) + inside + `</${name}>`.repeat(depth);
const DEEP = nested("div", 200_000);

test.each([
  ["a docx", () => docx(DEEP), "document"],
  ["a docx's styles", () => docx("", { styles: DEEP }), "document"],
  ["a page in a docx", () => docx("", {}, { page: ["aFChunk", "a.htm"] }, { "word/a.htm": strToU8(DEEP) }), "document"],
  ["an xlsx", () => workbook([{ name: "S", rows: [[{ xml: `>${DEEP}` }]] }]), "document"],
  ["a pptx", () => slide(DEEP), "document"],
  ["an odt", () => openDocument("text", DEEP), "document"],
  ["an ods", () => openDocument("spreadsheet", DEEP), "document"],
  ["an odp", () => openDocument("presentation", DEEP), "document"],
  ["a web page", () => strToU8(DEEP), "html"],
  ["an email", () => strToU8(`Content-Type: text/html\n\n${DEEP}`), "email"],
])("%s that nests past the limit is refused, with the limit", async (_what, bytes, expected) => {
  const refusal = { code: "unreadable", message: expect.stringContaining(`${MAX_NESTING} levels`) };
  await expect(extract({ bytes: bytes(), expected })).rejects.toMatchObject(refusal);
});

test("nesting just within the limit is read", async () => {
  const bytes = docx(nested("w:sdt", MAX_NESTING - 5, "<w:p><w:r><w:t>Deep</w:t></w:r></w:p>"));
  expect((await extract({ bytes, expected: "document" })).text).toBe("Deep");
});

const { element } = fc.letrec((tie) => ({
  element: fc.record({
    name: fc.constantFrom("a", "p", "br", "script"),
    attributes: fc.dictionary(fc.constantFrom("id", "w:val"), fc.string(), { noNullPrototype: true }),
    children: fc.array(fc.oneof({ maxDepth: 4 }, fc.string({ unit: "grapheme", minLength: 1 }), tie("element")), {
      maxLength: 4,
    }),
  }),
}));
const escaped = (text) => text.replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);
function written(node) {
  if (typeof node === "string") return escaped(node);
  const start = [
    `x:${node.name}`,
    ...Object.entries(node.attributes).map(([key, value]) => `${key}="${escaped(value)}"`),
  ].join(" ");
  return node.children.length === 0
    ? `<${start}/>`
    : `<${start}>${node.children.map(written).join("")}</x:${node.name}>`;
}

test("any XML reads back as it was written, and never passes for whole when it is cut short", { timeout }, () => {
  const property = fc.property(element, fc.nat(), (root, cut) => {
    const xml = written(root);
    expect(written(parseXml(xml).children[0])).toBe(xml);
    const opened = written({ ...root, children: ["x"] }).lastIndexOf(">x<") + 1;
    if (root.children.length > 0)
      expect(() => parseXml(xml.slice(0, opened + (cut % (xml.length - opened - 1))))).toThrow("damaged");
  });
  fc.assert(property, { seed: 1, numRuns });
});

const VALUES = ["", "0", "-1", "1.5", "999999999999", "NaN", "constructor", "../x", "true", "XFD1048576", "A1:ZZ99999"];
const mutation = fc.record({ kind: fc.nat(4), at: fc.nat(), other: fc.nat(), value: fc.constantFrom(...VALUES) });

/** Changes a value, or drops, doubles, moves or renames an element. The XML stays well formed, so that it is read further. */
function mutate(xml, { kind, at, other, value }) {
  const pick = (pattern, n) => {
    const found = [...xml.matchAll(pattern)];
    return found[n % found.length];
  };
  const elements = /<([\w:-]+)(?: [^<>]*)?(?:\/>|>(?=((?:(?!<\1[ >/]).)*?<\/\1>)))/gs;
  const whole = (match) => match[0] + (match[2] ?? "");
  const found = pick(kind === 0 ? /(?<==")[^"]*(?=")|(?<=>)[^<>]+(?=<)/g : elements, at);
  if (!found) return xml;
  const own = whole(found);
  const donor = pick(elements, other) ?? found;
  const replacement = [
    value,
    "",
    own + own,
    whole(donor),
    own.replaceAll(new RegExp(`(</?)${found[1]}(?=[ />])`, "g"), `$1${donor[1]}`),
  ][kind];
  return xml.slice(0, found.index) + replacement + xml.slice(found.index + own.length);
}

test.each([
  ["docx", contractDocx()],
  ["xlsx", budgetXlsx()],
  ["pptx", roadmapPptx()],
  ["odt", saved("contract.odt")],
  ["ods", saved("budget.ods")],
  ["odp", saved("roadmap.odp")],
])("a mangled %s gives a sound document or a clear refusal", { timeout }, async (_format, bytes) => {
  const files = unzipSync(bytes);
  const names = Object.keys(files).filter((name) => /^(word|xl|ppt)\/.*\.(xml|rels)$|content\.xml$/.test(name));
  const property = fc.asyncProperty(
    fc.constantFrom(...names),
    fc.array(mutation, { minLength: 1, maxLength: 6 }),
    async (name, mutations) => {
      const mangled = zipSync(
        { ...files, [name]: strToU8(mutations.reduce(mutate, strFromU8(files[name]))) },
        { level: 0 },
      );
      const document = await extract({ bytes: mangled, expected: "document" }).catch((error) => error);
      if (document instanceof Failure) return;
      if (document instanceof Error) throw document;
      const { text, sections, hidden } = document;
      expect([...text].filter((character) => character < "\t")).toEqual([]);
      for (const { start, end } of hidden) expect(text.slice(start, end)).toMatch(/^\[hidden: [^[\]]*\]$/);
      for (const { start } of sections) expect(text[start]).toBe("#");
    },
  );
  await fc.assert(property, { seed: 1, numRuns });
});
