import { isAlias, isMap, isNode, isPair, isScalar, isSeq } from "yaml";
import { PolicyError, type Problem, quote } from "../policy/error.ts";
import type { Lines } from "./lines.ts";

const MAX_DEPTH = 16;
const MAX_VALUES = 500_000;
const MAX_CHARACTERS = 16 << 20;

export const TOO_DEEP = `The file nests more than ${MAX_DEPTH} levels deep, with its aliases written out. Give each OU by its whole path.`;

const TOO_MUCH = "The file is too large once its aliases are written out. Move shared settings up to a parent OU.";

/** Aliases can make a small file endless, so it is measured as it will be read. */
export function checkExtent(root: unknown): void {
  let [values, characters] = [0, 0];
  const walk = (value: unknown, depth: number): void => {
    if (typeof value === "string") characters += value.length;
    if (depth > MAX_DEPTH) throw new PolicyError("invalid", TOO_DEEP);
    if (++values > MAX_VALUES || characters > MAX_CHARACTERS) throw new PolicyError("invalid", TOO_MUCH);
    if (typeof value !== "object" || value === null) return;
    // Zod would drop this one key without a word, and its rule with it.
    if (Object.hasOwn(value, "__proto__")) throw new PolicyError("invalid", 'Unknown key "__proto__". Remove it.');
    for (const part of Object.values(value)) walk(part, depth + 1);
  };
  walk(root, 0);
}

interface Expanded {
  value: unknown;
  lines?: Lines;
}

/**
 * Turns parsed YAML into plain values in one pass. The library's own `toJS` searches the whole document for every
 * alias, so that a few kilobytes of them take minutes.
 */
export function expand(root: unknown, lineAt: (offset: number) => number): Expanded {
  /** Null while an anchor's own content is being read. */
  const anchors = new Map<string, Expanded | null>();
  const repeats: Problem[] = [];
  let merged = 0;
  const lineOf = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lineAt(node.range[0]) : undefined;
  function refuse(node: unknown, message: string): never {
    throw new PolicyError("invalid", [{ line: lineOf(node), message }]);
  }

  function readMap(pairs: { key: unknown; value: unknown }[]): Expanded {
    const values = new Map<string, unknown>();
    const lines: Lines = new Map();
    for (const { key, value: node } of pairs) {
      const name = read(key).value;
      if (typeof name === "object" && name !== null) refuse(key, "A key must be plain text. Check the brackets there.");
      const { value, lines: inner } = read(node);
      const text = typeof name === "symbol" ? "<<" : String(name ?? "");
      const [line, earlier] = [lineOf(key), lines.get(text.trim())];
      if (earlier)
        repeats.push({ line, message: `${quote(text.trim())} is already set on line ${earlier.line}. Merge the two.` });
      else lines.set(text.trim(), { line, inner });
      if (typeof name !== "symbol") values.set(text, value);
      else {
        for (const source of [value].flat()) {
          if (typeof source !== "object" || source === null || Array.isArray(source))
            refuse(key, "What follows << must be a mapping or an alias of one. Check the anchor that it names.");
          const entries = Object.entries(source);
          merged += entries.length + 1;
          if (merged > MAX_VALUES) refuse(key, TOO_MUCH);
          for (const [other, part] of entries) if (!values.has(other)) values.set(other, part);
        }
      }
    }
    return { value: Object.fromEntries(values), lines };
  }

  function readList(nodes: unknown[]): Expanded {
    const lines: Lines = new Map();
    const value = nodes.map((node, index) => {
      const entry = read(node);
      lines.set(String(index), { line: lineOf(node), inner: entry.lines });
      return entry.value;
    });
    return { value, lines };
  }

  function read(node: unknown): Expanded {
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (anchored === null) refuse(node, TOO_DEEP);
      return (
        anchored ?? refuse(node, `No anchor above is named ${quote(node.source)}. If this is text, put it in quotes.`)
      );
    }
    if (isPair(node)) return readMap([node]);
    if (!isMap(node) && !isSeq(node) && !isScalar(node)) return { value: null };
    if (node.anchor) anchors.set(node.anchor, null);
    const result = isMap(node) ? readMap(node.items) : isSeq(node) ? readList(node.items) : { value: node.value };
    if (node.anchor) anchors.set(node.anchor, result);
    return result;
  }

  const result = read(root);
  if (repeats.length > 0) throw new PolicyError("invalid", repeats);
  return result;
}
