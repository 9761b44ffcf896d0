import { hidden } from "../../builder.ts";
import { type Block, BULLET, joinBlocks, paragraph, table } from "../markup/blocks.ts";
import { type Run, run, standIn } from "../markup/inline.ts";
import { inherit, type Look, MIXED, type Paint } from "../markup/look.ts";
import { type Counts, count, numeral } from "../markup/numerals.ts";
import { attribute, child, childrenOf, type Element, find, findAll, isTrue, numberAttribute, textOf } from "../xml.ts";
import { equationText } from "./equation.ts";
import { colorIn, fillElement, fillOf, type Theme } from "./theme.ts";

// DrawingML is how slides, charts, diagrams and a workbook's text boxes keep their text.

export interface TextSetting {
  theme: Theme;
  /** The addresses of the part's links, by id. */
  urls: Map<string | undefined, string>;
  background: Paint;
  /** The lists of styles for each level that the text inherits from, nearest first. */
  levels?: (Element | undefined)[];
  /** The colour that the shape's style gives its text. */
  color?: Paint | undefined;
  /** For a title, which has no bullets or emphasis. */
  plain?: boolean;
}

export const PLAIN_SETTING: TextSetting = { theme: new Map(), urls: new Map(), background: MIXED, plain: true };

/** An element's children, with what newer programs wrote in place of the duplicate that they keep for older ones. */
export function contentOf(element: Element | undefined): Element[] {
  return childrenOf(element).flatMap((each) => {
    if (each.name !== "AlternateContent") return [each];
    const chosen = contentOf(child(each, "Choice"));
    return chosen.length > 0 ? chosen : contentOf(child(each, "Fallback"));
  });
}

function lookOf(properties: Element | undefined, { theme, urls }: TextSetting): Look {
  if (!properties) return {};
  const flag = (name: string): boolean | undefined =>
    attribute(properties, name) === undefined ? undefined : isTrue(attribute(properties, name));
  const [baseline, size] = [numberAttribute(properties, "baseline"), numberAttribute(properties, "sz")];
  const fill = fillElement(properties);
  const outlined = fillOf(fillElement(child(properties, "ln")), theme) !== undefined;
  const link = urls.get(attribute(child(properties, "hlinkClick"), "id"));
  return {
    bold: flag("b"),
    italic: flag("i"),
    struck: attribute(properties, "strike")?.match(/^(sng|dbl)/)
      ? true
      : attribute(properties, "strike")
        ? false
        : undefined,
    script: baseline ? (baseline > 0 ? "raised" : "lowered") : undefined,
    hidden: fill && !outlined && fillOf(fill, theme) === undefined,
    link,
    font: attribute(child(properties, "latin"), "typeface"),
    size: size === undefined ? undefined : size / 100,
    // A link is drawn in the theme's colour for links, whatever its own.
    color: outlined || link ? MIXED : fillOf(fill, theme),
    background: colorIn(child(properties, "highlight"), theme),
  };
}

function runsOf(element: Element, base: Look, setting: TextSetting): Run[] {
  if (element.name === "br") return [run("\n", base)];
  if (element.name === "m") return [standIn(equationText(element), base)];
  if (element.name !== "r" && (element.name !== "fld" || attribute(element, "type") === "slidenum")) return [];
  const properties = child(element, "rPr");
  const own = inherit(lookOf(properties, setting), base);
  const look = setting.plain ? { ...own, bold: false, italic: false } : own;
  // The font for symbols draws only the characters of this private range.
  const symbols = { ...look, font: attribute(child(properties, "sym"), "typeface") ?? look.font };
  const pieces = textOf(child(element, "t")).split(/([\uf020-\uf0ff]+)/);
  return pieces.map((text, index) => run(text, index % 2 === 1 ? symbols : look));
}

const FIRST_NUMERALS: Record<string, string> = { alphaLc: "a", alphaUc: "A", romanLc: "i", romanUc: "I" };

function numberLabel(value: number, scheme: string): string {
  const text = numeral(value, FIRST_NUMERALS[scheme.slice(0, 7)] ?? "1");
  if (scheme.endsWith("ParenBoth")) return `(${text})`;
  return scheme.endsWith("ParenR") ? `${text})` : scheme.endsWith("Plain") ? text : `${text}.`;
}

export function bodyText(body: Element | undefined, setting: TextSetting): string {
  const counts: Counts = [];
  const schemes: string[] = [];
  const paragraphs = contentOf(body).filter(({ name }) => name === "p");
  return joinBlocks(
    paragraphs.flatMap((each): Block[] => {
      const own = child(each, "pPr");
      const depth = Math.max(0, Math.min(8, Math.trunc(numberAttribute(own, "lvl") ?? 0)));
      const [nearest, ...inherited] = [child(body, "lstStyle"), ...(setting.levels ?? [])].map((list) =>
        child(list, `lvl${depth + 1}pPr`),
      );
      const over = (look: Look, level: Element | undefined): Look =>
        inherit(lookOf(child(level, "defRPr"), setting), look);
      const styled = inherit({ color: setting.color }, inherited.reduceRight(over, { background: setting.background }));
      const runs = contentOf(each).flatMap((element) => runsOf(element, over(styled, nearest), setting));
      if (runs.every(({ text }) => text.trim() === "")) return [];

      const [bullet] = [own, nearest, ...inherited].flatMap((level) =>
        childrenOf(level, "buNone", "buChar", "buBlip", "buAutoNum"),
      );
      const scheme = bullet?.name === "buAutoNum" ? (attribute(bullet, "type") ?? "") : undefined;
      const start = numberAttribute(bullet, "startAt") ?? 1;
      // Numbering starts again after any other kind of paragraph at its level.
      if (schemes[depth] !== `${scheme} ${start}`) counts.length = depth;
      schemes[depth] = `${scheme} ${start}`;
      count(counts, depth, (level) => (level === depth ? start : 0));
      if (setting.plain || !bullet || bullet.name === "buNone") return paragraph(runs);
      return paragraph(runs, { depth, label: scheme === undefined ? BULLET : numberLabel(counts[depth] ?? 1, scheme) });
    }),
  );
}

/** All the text in a chart's title or a diagram, where its looks do not matter. */
export function allText(root: Element | undefined): string[] {
  const bodies = findAll(root, "txBody", "rich", "t").filter((body) => child(body, "p"));
  return bodies.map((body) => bodyText(body, PLAIN_SETTING)).filter(Boolean);
}

export function tableText(grid: Element, setting: TextSetting): string {
  const styled = find(child(grid, "tblPr"), "tableStyleId") !== undefined;
  const cellText = (cell: Element): string => {
    const fill = fillElement(child(cell, "tcPr"));
    const background = fillOf(fill, setting.theme) ?? (styled && !fill ? MIXED : setting.background);
    // A table's style can also set the colour of its text.
    return bodyText(child(cell, "txBody"), { ...setting, background, color: styled ? MIXED : undefined });
  };
  const covered = (cell: Element): boolean => isTrue(attribute(cell, "hMerge")) || isTrue(attribute(cell, "vMerge"));
  return table(
    childrenOf(grid, "tr").map((row) =>
      childrenOf(row, "tc").map((cell) => (covered(cell) ? hidden(cellText(cell)) : cellText(cell))),
    ),
  );
}
