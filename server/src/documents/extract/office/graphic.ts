import { blocks, section } from "../compose.ts";
import { table } from "../markup/blocks.ts";
import type { Package } from "../package.ts";
import { formatterFor } from "../sheets/number-format.ts";
import { attribute, child, childrenOf, type Element, find, findAll, numberAttribute, textOf } from "../xml.ts";
import { allText } from "./drawing.ts";

/** The chart or the diagram that a graphic in the part `from` shows. Empty for any other graphic. */
export function graphicText(parts: Package, from: string, graphic: Element | undefined): string {
  const target = (id: string | undefined): Element => parts.tree(parts.target(from, id));
  const [chart, diagram] = [child(graphic, "chart"), child(graphic, "relIds")];
  if (chart) return chartText(target(attribute(chart, "id")));
  return diagram ? section("Diagram:", allText(target(attribute(diagram, "dm")))) : "";
}

export function chartTitles(chart: Element): string[] {
  return findAll(chart, "title").map((title) => allText(title).join(" ") || textOf(find(title, "v")));
}

/** A cache of the cells that a chart draws, by position and as the chart shows them, so that 25% does not read 0.25. */
function pointsOf(source: Element | undefined): Map<number, string> {
  const numeric = source?.name === "numDim" || findAll(source, "numCache", "numLit").length > 0;
  const code = textOf(find(source, "formatCode")) || (attribute(find(source, "lvl"), "formatCode") ?? "");
  const show = numeric ? formatterFor(code) : (text: string): string => text;
  const points = new Map<number, string>();
  // Categories can have several levels, the outermost last.
  for (const point of findAll(source, "pt")) {
    const index = numberAttribute(point, "idx") ?? points.size;
    points.set(index, `${show(textOf(point).trim())} ${points.get(index) ?? ""}`.trim());
  }
  return points;
}

interface Column {
  name: string;
  points: Map<number, string>;
}

/** A series as columns: its categories or x values, and then its values. Newer charts keep these apart, by an id. */
function columnsOf(series: Element, chart: Element): Column[] {
  const name = findAll(child(series, "tx"), "v").map(textOf).join(" ");
  const id = attribute(child(series, "dataId"), "val");
  const data = id === undefined ? series : findAll(chart, "data").find((each) => attribute(each, "id") === id);
  const [labels] = childrenOf(data, "cat", "xVal", "strDim");
  return [
    { name: labels?.name === "xVal" ? "x" : "", points: pointsOf(labels) },
    ...childrenOf(data, "val", "yVal", "bubbleSize", "numDim").map((values) => ({
      name: values.name === "bubbleSize" ? `${name} (size)` : name,
      points: pointsOf(values),
    })),
  ];
}

function chartText(chart: Element): string {
  // Series with the same categories share a table.
  const tables = new Map<string, Column[]>();
  for (const series of findAll(chart, "ser", "series")) {
    const columns = columnsOf(series, chart);
    const key = JSON.stringify([...(columns[0]?.points ?? [])]);
    tables.set(key, tables.get(key)?.concat(columns.slice(1)) ?? columns);
  }
  const texts = [...tables.values()].map((columns) => {
    const positions = [...new Set(columns.flatMap(({ points }) => [...points.keys()]))].sort((a, b) => a - b);
    const rows = positions.map((index) => columns.map(({ points }) => points.get(index) ?? ""));
    return table([columns.map(({ name }, index) => name || (index > 0 ? "Value" : "")), ...rows]);
  });
  return blocks(`Chart: ${chartTitles(chart).filter(Boolean).join("; ")}`, ...texts);
}
