import { posix } from "node:path";
import type { Thread } from "../../comments.ts";
import { oneLine } from "../../wording.ts";
import { blocks } from "../compose.ts";
import type { Block } from "../markup/blocks.ts";
import { table } from "../markup/blocks.ts";
import type { Look } from "../markup/look.ts";
import type { Counts } from "../markup/numerals.ts";
import { createQuotes, type Quotes } from "../markup/quotes.ts";
import type { Package } from "../package.ts";
import { rangeOf } from "../sheets/references.ts";
import { attribute, child, childrenOf, type Element, find, findAll, type Node, textOf } from "../xml.ts";
import type { EarlierLists } from "./lists.ts";
import { readStyles, type Styles } from "./styles.ts";

export const CONTENT = "content.xml";
export const STYLES = "styles.xml";

/** What is gathered while a text, a presentation or a spreadsheet is read from start to end. */
export interface OpenFile {
  parts: Package;
  styles: Styles;
  lists: EarlierLists;
  /** The numbers of the headings. */
  outline: Counts;
  /** Tracked changes by id. */
  changes: Map<string | undefined, Element>;
  /** The tracked change that the text is in. */
  change: Look["change"];
  /** Checkboxes and other form controls by id. */
  controls: Map<string | undefined, Element>;
  quotes: Quotes;
  /** The names of the comments that are about a passage, and not a point. */
  ranged: Set<string | undefined>;
  /** The comments that have been met, each with the id of its passage. */
  annotations: { element: Element; id: string; text: string }[];
  /** The footnotes that have been cited and not yet written. */
  cited: Block[];
  missing: Record<"Pictures" | "Charts" | "Embedded files and media", number>;
}

export function openFile(parts: Package, content: Element): OpenFile {
  return {
    parts,
    styles: readStyles(parts.tree(STYLES), content),
    lists: { byId: new Map(), byStyle: new Map() },
    outline: [],
    changes: new Map(
      findAll(content, "changed-region").flatMap((region) =>
        childrenOf(region)
          .slice(0, 1)
          .map((change) => [attribute(region, "id"), change]),
      ),
    ),
    change: undefined,
    controls: new Map(
      findAll(content, "form").flatMap((form) =>
        childrenOf(form).map((control) => [attribute(control, "id"), control]),
      ),
    ),
    quotes: createQuotes(),
    ranged: new Set(findAll(content, "annotation-end").map((end) => attribute(end, "name"))),
    annotations: [],
    cited: [],
    missing: { Pictures: 0, Charts: 0, "Embedded files and media": 0 },
  };
}

/** The comments that have been met since this was last called. */
export function takeComments(file: OpenFile): Thread[] {
  const byId = new Map<string | undefined, Thread>();
  const threads: Thread[] = [];
  for (const { element, id, text } of file.annotations.splice(0)) {
    const remark = { author: textOf(child(element, "creator")), created: textOf(child(element, "date")), text };
    const parent = byId.get(attribute(element, "parent-name"));
    const thread = parent ?? {
      ...remark,
      about: file.quotes.of(id),
      resolved: attribute(element, "resolved") === "true",
      replies: [],
    };
    if (parent) parent.replies?.push(remark);
    else threads.push(thread);
    byId.set(id, thread);
  }
  return threads;
}

function paragraphsIn(parent: Element | undefined): Element[] {
  return childrenOf(parent).flatMap((each) =>
    /^[ph]$/.test(each.name) ? [each] : each.name === "change-info" ? [] : paragraphsIn(each),
  );
}

/** Follows the mark of a tracked change. Deleted text is often kept apart, and is then given for the mark's place. */
export function followChange(file: OpenFile, mark: Element): Node[] {
  const id = attribute(mark, "change-id") ?? "";
  const change = file.changes.get(id);
  if (mark.name === "change-end") file.change = undefined;
  if (mark.name === "change-start" && change?.name === "insertion") file.change = "inserted";
  if (mark.name === "change-start" && change?.name === "deletion") file.change = "deleted";
  if (mark.name !== "change") return [];
  // It is taken only once, since it could name itself.
  file.changes.delete(id);
  return paragraphsIn(change).flatMap(({ children }, index) => (index > 0 ? [" ", ...children] : children));
}

/** An equation, or a chart with its data. A spreadsheet's charts only repeat its cells, so there the titles are enough. */
export function objectText(file: OpenFile, object: Element, withData: boolean): string {
  const address = attribute(object, "href");
  const root = address ? file.parts.tree(posix.join(address, CONTENT)) : object;
  const [chart, math] = [find(find(root, "body"), "chart"), find(root, "math")];
  if (math) return oneLine(textOf(find(math, "annotation") ?? math));
  if (!chart) file.missing["Embedded files and media"] += 1;
  else if (!withData) file.missing.Charts += 1;
  if (!chart) return "";
  const titles = findAll(chart, "title", "subtitle").map((title) => textOf(title).trim());
  const cellText = (cell: Element): string => findAll(cell, "p").map(textOf).join(" ").replace(/^NaN$/, "");
  const rows = findAll(chart, "table-row").map((row) => childrenOf(row).map(cellText));
  // The x values of a scatter chart are one more column, which only the series tells apart.
  for (const domain of findAll(chart, "domain")) {
    const { from, to } = rangeOf(attribute(domain, "cell-range-address")?.replace(/[^:]*\./g, ""));
    const [header, isRow] = [rows[0], from.row === to.row && from.column !== to.column];
    if (isRow) rows[from.row - 1]?.splice(0, 1, "x");
    else if (header && from.column <= header.length) header[from.column - 1] = "x";
  }
  if (!withData) return titles.join("; ") || "(chart)";
  const formatted = findAll(root, "percentage-style", "currency-style", "date-style").length > 0;
  return blocks(
    `Chart${formatted ? ", with its values unformatted (25% reads 0.25)" : ""}: ${titles.join("; ")}`,
    table(rows),
  );
}

/** What a form control shows. */
export function controlText(control: Element | undefined): string {
  const value = (...names: string[]): string | undefined =>
    names.map((name) => attribute(control, name)).find((each) => each !== undefined);
  if (control?.name === "checkbox" || control?.name === "radio") {
    const ticked = /^(checked|true)$/.test(value("current-state", "current-selected", "state", "selected") ?? "");
    return `${ticked ? "☒" : "☐"} ${value("label") ?? ""}`.trim();
  }
  const chosen = childrenOf(control, "option").filter((option) => attribute(option, "current-selected") === "true");
  return chosen.map((option) => attribute(option, "label")).join(", ") || (value("current-value", "label") ?? "");
}

/** Word's old-style checkboxes and drop-downs, as LibreOffice saves them. */
export function fieldText(mark: Element): string {
  const settings = (name: string): (string | undefined)[] =>
    childrenOf(mark, "param").flatMap((param) =>
      attribute(param, "name") === name ? [attribute(param, "value")] : [],
    );
  if (attribute(mark, "type")?.endsWith("FORMCHECKBOX")) return settings("Checkbox_Checked")[0] === "true" ? "☒" : "☐";
  return settings("Dropdown_ListEntry")[Number(settings("Dropdown_Selected")[0] ?? 0)] ?? "";
}
