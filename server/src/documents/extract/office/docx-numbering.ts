import type { Role } from "../markup/blocks.ts";
import { bulletLabel } from "../markup/blocks.ts";
import { run } from "../markup/inline.ts";
import { type Counts, count, numeral } from "../markup/numerals.ts";
import { attribute, byAttribute, child, childrenOf, type Element, find, findAll, numberAttribute } from "../xml.ts";
import { runLook, settingOf, switchOf } from "./docx-styles.ts";

/** Counts a paragraph in its list, if it is in one. `properties` are its own and then those of its styles. */
export type Numbering = (properties: (Element | undefined)[], style: string | undefined) => Role;

const FIRST_NUMERALS: Record<string, string> = {
  decimalZero: "01",
  lowerLetter: "a",
  upperLetter: "A",
  lowerRoman: "i",
  upperRoman: "I",
  russianLower: "а",
  russianUpper: "А",
};

function firstNumeral(level: Element | undefined): string {
  const format = find(level, "numFmt");
  // A custom format is given by example: "α, β, γ, ...".
  return attribute(format, "format")?.split(",")[0] ?? FIRST_NUMERALS[attribute(format, "val") ?? ""] ?? "1";
}

export function readNumbering(part: Element | undefined): Numbering {
  const lists = byAttribute(findAll(part, "num"), "numId");
  const abstracts = findAll(part, "abstractNum");
  const definitions = byAttribute(abstracts, "abstractNumId");
  // Lists with one definition count together, unless one of them restarts.
  const counters = new Map<Element | undefined, Counts>();
  const restarted = new Set<Element>();

  function definitionOf(list: Element): Element | undefined {
    const definition = definitions.get(settingOf(list, "abstractNumId"));
    const style = settingOf(definition, "numStyleLink");
    return (style && abstracts.find((each) => settingOf(each, "styleLink") === style)) || definition;
  }

  return (properties, style) => {
    const setting = (name: string): string | undefined =>
      properties.map((each) => settingOf(child(each, "numPr"), name)).find((value) => value !== undefined);
    const list = lists.get(setting("numId"));
    if (!list) return {};
    const definition = definitionOf(list);
    const at = (parent: Element | undefined, name: string, depth: number): Element | undefined =>
      childrenOf(parent, name).find((each) => numberAttribute(each, "ilvl") === depth);
    const levelAt = (depth: number): Element | undefined =>
      child(at(list, "lvlOverride", depth), "lvl") ?? at(definition, "lvl", depth);
    const restartAt = (depth: number): Element | undefined => child(at(list, "lvlOverride", depth), "startOverride");
    const ofStyle = childrenOf(definition, "lvl").find(
      (level) => style !== undefined && settingOf(level, "pStyle") === style,
    );
    const depth = Number(/^[0-8]$/.exec(setting("ilvl") ?? attribute(ofStyle, "ilvl") ?? "")?.[0] ?? 0);

    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const restart = restartAt(depth);
    if (restart && !restarted.has(restart)) counts[depth] = undefined;
    if (restart) restarted.add(restart);
    const before = [...counts];
    count(counts, depth, (level) => numberAttribute(restartAt(level) ?? child(levelAt(level), "start"), "val") ?? 0);
    // A level can be set to run on, or to start again only after some of the levels above it.
    for (let below = depth + 1; below < before.length; below += 1) {
      if (depth >= (numberAttribute(child(levelAt(below), "lvlRestart"), "val") ?? below))
        counts[below] = before[below];
    }

    const level = levelAt(depth);
    const formatOf = (each: Element | undefined): string | undefined => attribute(find(each, "numFmt"), "val");
    const pattern = settingOf(level, "lvlText") ?? "";
    if (!level || formatOf(level) === "bullet") {
      const { text } = run(pattern, runLook(child(level, "rPr")));
      return { depth, label: bulletLabel(text) };
    }
    const label = pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const shown = levelAt(Number(digit) - 1);
      if (formatOf(shown) === "none") return "";
      return numeral(counts[Number(digit) - 1] ?? 1, switchOf(level, "isLgl") ? "1" : firstNumeral(shown));
    });
    return { depth, label: label.trim() };
  };
}
