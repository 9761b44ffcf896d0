import { hidden, sectionStart } from "../../builder.ts";
import { commentsSection, type Thread } from "../../comments.ts";
import { type Box, contains, overlaps } from "../box.ts";
import { blocks } from "../compose.ts";
import { table } from "./blocks.ts";
import { MIXED, type Paint } from "./look.ts";

export interface Shape {
  box: Box | undefined;
  fill: Paint | undefined;
  /** Whether its fill reaches every corner of its box. */
  rectangle: boolean;
  hidden: boolean;
  title: boolean;
  /** What it says, given what its text is drawn on. */
  text(background: Paint): string;
}

export interface Slide {
  hidden: boolean;
  area: Box | undefined;
  background: Paint;
  /** What its master and layout draw. Like `shapes`, from back to front. */
  inherited: Shape[];
  shapes: Shape[];
  notes: string;
  comments: Thread[];
}

interface Placed {
  box: Box;
  text: string;
}

const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };
/** Comparing each shape with every other is left out on a slide with more, such as a detailed map. */
const MOST_COMPARED = 2000;

function shownText(shape: Shape, index: number, all: Shape[], slide: Slide): string {
  const { box } = shape;
  const others = box && all.length <= MOST_COMPARED ? all : [];
  const painted = (other: Shape): boolean => !other.hidden && other.fill !== undefined && other.box !== undefined;
  const touches = (other: Shape): boolean => painted(other) && overlaps(other.box ?? NOWHERE, box ?? NOWHERE);
  const fills = (other: Shape): boolean => painted(other) && contains(other.box ?? NOWHERE, box ?? NOWHERE);
  const below = others.slice(0, index).findLast(touches);
  const backdrop = below ? (fills(below) ? below.fill : MIXED) : others === all ? slide.background : MIXED;
  const text = shape.text(shape.fill ?? backdrop ?? MIXED).trim();
  if (text === "") return "";
  // A picture may be transparent, so only a plain rectangle counts as a cover.
  const covered = others.slice(index + 1).some((other) => other.rectangle && other.fill !== MIXED && fills(other));
  const outside = box && slide.area && box.right > box.left && box.bottom > box.top && !overlaps(box, slide.area);
  return shape.hidden || covered || outside ? hidden(text) : text;
}

/** Splits shapes wherever a straight line passes between them. Boxes often overlap a little, so their edges give way. */
function split(shapes: Placed[], from: "top" | "left", to: "bottom" | "right"): Placed[][] {
  const groups: Placed[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const shape of shapes.toSorted((a, b) => a.box[from] - b.box[from])) {
    const slack = (shape.box[to] - shape.box[from]) / 10;
    if (shape.box[from] + slack >= reach) groups.push([]);
    groups.at(-1)?.push(shape);
    reach = Math.max(reach, shape.box[to] - slack);
  }
  return groups;
}

const rowsOf = (shapes: Placed[]): Placed[][] => split(shapes, "top", "bottom");
const columnsOf = (shapes: Placed[]): Placed[][] => split(shapes, "left", "right");

/** Top to bottom and left to right. Rows that share their columns are read together, so that each text stays by its label. */
function inReadingOrder(shapes: Placed[]): string[] {
  const bands: Placed[][][] = [];
  for (const row of rowsOf(shapes)) {
    const band = bands.at(-1);
    const above = band?.at(-1) ?? [];
    const width = columnsOf(row).length;
    const aligned = width > 1 && columnsOf(above).length === width && columnsOf([...above, ...row]).length === width;
    if (aligned) band?.push(row);
    else bands.push([row]);
  }
  return bands.flatMap((rows) => {
    const all = rows.flat();
    const columns = columnsOf(all);
    if (columns.length === 1) return all.map(({ text }) => text);
    // Single lines in a grid may be meant across or down. A table shows both.
    const grid =
      rows.length > 1 && all.length === rows.length * columns.length && !all.some(({ text }) => text.includes("\n"));
    if (grid) return [table(rows.map((row) => columnsOf(row).map(([cell]) => cell?.text ?? "")))];
    return columns.flatMap(inReadingOrder);
  });
}

function slideText(slide: Slide, index: number): { start: string; body: string } {
  const all = [...slide.inherited, ...slide.shapes];
  const read = all.map((shape, n) => ({ shape, box: shape.box ?? NOWHERE, text: shownText(shape, n, all, slide) }));
  const own = read.slice(slide.inherited.length).filter(({ text }) => text !== "");
  const titles = own.filter(({ shape }) => shape.title).map(({ text }) => text.replace(/\s+/g, " "));
  const rest = own.filter(({ shape }) => !shape.title);
  const body = blocks(
    ...titles.map((title) => `## ${title}`),
    ...inReadingOrder(rest.filter(({ shape }) => shape.box)),
    ...rest.filter(({ shape }) => !shape.box).map(({ text }) => text),
    ...inReadingOrder(read.slice(0, slide.inherited.length).filter(({ text }) => text !== "")),
    slide.notes && `Speaker notes:\n\n${slide.notes}`.replace(/^/gm, "> ").replace(/^> $/gm, ">"),
  );
  const conceal = slide.hidden ? hidden : (text: string): string => text;
  const start = sectionStart({ kind: "slide", title: conceal(titles[0] ?? ""), level: 0, number: index + 1 });
  return { start: `${start}# Slide ${index + 1}${slide.hidden ? " (hidden)" : ""}`, body: conceal(body) };
}

/** Empty where no slide has any words. */
export function deckText(slides: Slide[]): string {
  const texts = slides.map(slideText);
  const comments = slides.flatMap((slide, n) => slide.comments.map((each) => ({ ...each, place: `Slide ${n + 1}` })));
  if (comments.length === 0 && texts.every(({ body }) => body.replaceAll("(picture)", "").trim() === "")) return "";
  return blocks(...texts.map(({ start, body }) => blocks(start, body)), commentsSection(comments));
}
