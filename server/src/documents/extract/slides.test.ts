import { describe, expect, test } from "vitest";
import { openDocument, style } from "../../../../test/fixtures/opendocument.ts";
import { box, chartFrame, roadmapPptx, slide } from "../../../../test/fixtures/pptx.ts";
import { extract } from "./extract.ts";

const read = (bytes) => extract({ bytes, expected: "document" });
const body = async (bytes) => (await read(bytes)).text.replace("# Slide 1\n\n", "").split("\n\n");

/** Each shape is its text, its place, and any of: hidden, white (its text), dark (its fill). */
function pptx(shapes, master = []) {
  const fill = (color) => `<a:solidFill><a:srgbClr val="${color}"/></a:solidFill>`;
  const draw = ([text, place, how = ""]) =>
    box(text, place, {
      about: how.includes("hidden") ? 'hidden="1"' : "",
      fill: how.includes("dark") ? fill("102040") : "",
      style: how.includes("white") ? '<a:solidFill><a:schemeClr val="bg1"/></a:solidFill>' : "",
    });
  return slide(shapes.map(draw).join(""), { master: master.map(draw).join("") });
}

function odp(shapes, master = []) {
  const draw = ([text, [x, y, width = 30, height = 8], how = ""]) =>
    `<draw:rect svg:x="${x}mm" svg:y="${y}mm" svg:width="${width}mm" svg:height="${height}mm" draw:style-name="${how.match(/dark/) ?? ""}"${how.includes("hidden") ? ' drawooo:display="none"' : ""}>${text
      .split("\n")
      .map((line) => `<text:p text:style-name="${how.match(/white/) ?? ""}">${line}</text:p>`)
      .join("")}</draw:rect>`;
  return openDocument(
    "presentation",
    `<draw:page draw:master-page-name="M">${shapes.map(draw).join("")}</draw:page>`,
    style("graphic", "dark", { graphic: 'draw:fill="solid" draw:fill-color="#102040"' }) +
      style("paragraph", "white", { text: 'fo:color="#ffffff"' }),
    `<style:page-layout style:name="P"><style:page-layout-properties fo:page-width="10cm" fo:page-height="10cm"/></style:page-layout><style:master-page style:name="M" style:page-layout-name="P">${master.map(draw).join("")}</style:master-page>`,
  );
}

describe.each([
  ["pptx", pptx],
  ["odp", odp],
])("a slide in %s", (_format, deck) => {
  test.each([
    [
      "from top to bottom",
      [
        ["c", [5, 60]],
        ["a", [5, 10]],
        ["b", [5, 30]],
      ],
      ["a", "b", "c"],
    ],
    [
      "with each column under its heading",
      [
        ["Pros", [5, 10]],
        ["Cons", [55, 10]],
        ["p\nq", [5, 20, 30, 40]],
        ["x\ny", [55, 20, 30, 40]],
        ["End", [5, 80, 90]],
      ],
      ["Pros", "p", "q", "Cons", "x", "y", "End"],
    ],
    [
      "with a grid of labels as a table",
      [
        ["Rent", [5, 10]],
        ["Fees", [5, 20]],
        ["90", [55, 10]],
        ["12", [55, 20]],
      ],
      ["| Rent | 90 |\n| --- | --- |\n| Fees | 12 |"],
    ],
    [
      "with hidden and off-slide shapes marked",
      [
        ["a", [5, 10], "hidden"],
        ["b", [5, 30]],
        ["c", [5, 120]],
      ],
      ["[hidden: a]", "b", "[hidden: c]"],
    ],
    [
      "with white text marked only where nothing is behind it",
      [
        ["", [0, 0, 100, 25], "dark"],
        ["a", [5, 10], "white"],
        ["b", [5, 40], "white"],
        ["c", [5, 60], "white dark"],
      ],
      ["a", "[hidden: b]", "c"],
    ],
    [
      "with covered text marked",
      [
        ["a", [5, 10]],
        ["b", [0, 0, 50, 50], "white dark"],
      ],
      ["b", "[hidden: a]"],
    ],
  ])("reads %s", async (_how, shapes, expected) => expect(await body(deck(shapes))).toEqual(expected));

  test("has the text of its master", async () => {
    expect(await body(deck([["a", [5, 10]]], [["Prices exclude tax", [5, 90]]]))).toEqual(["a", "Prices exclude tax"]);
  });
});

test("a scatter chart gives its points", async () => {
  const values = (name, ...each) =>
    `<c:${name}><c:numRef><c:numCache>${each.map((value, n) => `<c:pt idx="${n}"><c:v>${value}</c:v></c:pt>`).join("")}</c:numCache></c:numRef></c:${name}>`;
  const chart = `<c:chartSpace><c:scatterChart><c:ser><c:tx><c:v>Load</c:v></c:tx>${values("xVal", 1.5, 2)}${values("yVal", 30, -4)}</c:ser></c:scatterChart></c:chartSpace>`;
  expect(await body(slide(chartFrame(), { chart }))).toEqual([
    "Chart:",
    "| x | Load |\n| --- | --- |\n| 1.5 | 30 |\n| 2 | -4 |",
  ]);
});

test("each slide is a section with its number and title, and the comments are the last", async () => {
  const { sections } = await read(roadmapPptx());
  expect(sections.map(({ kind, number, title }) => [kind, number, title])).toEqual([
    ["slide", 1, "Roadmap"],
    ["slide", 2, ""],
    ["slide", 3, "[hidden: Staffing]"],
    ["comments", undefined, "Comments"],
  ]);
});
