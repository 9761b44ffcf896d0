import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { PolicyError, type Problem, quote } from "../policy/error.ts";
import { MAX_FILE_BYTES, TOO_LARGE } from "./decode.ts";

export type LineOf = (path: readonly PropertyKey[]) => number | undefined;

const MAX_ALIASES = 10_000;

const keyText = (key: unknown): string => String(isScalar(key) ? key.value?.toString() : key);

/** Where a path's last key or entry begins, or else the nearest part of it that exists. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number | undefined {
  let node: unknown = document.contents;
  let mark = node;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => keyText(key).trim() === String(step).trim()) : undefined;
    node = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
    mark = pair?.key ?? node ?? mark;
  }
  return isNode(mark) ? mark.range?.[0] : undefined;
}

/** YAML, and so JSON too, with the line of each part. */
export function parseYaml(source: string): { value: unknown; lineOf: LineOf } {
  if (Buffer.byteLength(source) > MAX_FILE_BYTES) throw new PolicyError("invalid", TOO_LARGE);
  const text = source.replace(/\r\n?/g, "\n");
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split("\n").length;
    throw new PolicyError("invalid", [{ line, message: "This is not UTF-8 text. Save the file as UTF-8." }]);
  }

  const lineCounter = new LineCounter();
  const lineAt = (offset: number | undefined): number | undefined =>
    offset === undefined ? undefined : lineCounter.linePos(offset).line;
  // The library's own search for repeated keys takes quadratic time, and a file may name thousands of OUs.
  const document = parseDocument(text, {
    lineCounter,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = fault.code === "MULTIPLE_DOCS" ? "It holds more than one document" : fault.message;
    const remedy = text.includes("\u00a0")
      ? "The file holds no-break spaces, as text pasted from a page does. Replace them with plain ones."
      : "Check the indentation, colons and quotes there.";
    const message = `This is not valid YAML. ${cause}. ${remedy}`;
    throw new PolicyError("invalid", [{ line: lineAt(fault.pos[0]), message }]);
  }

  const problems: Problem[] = [];
  let value: unknown;
  try {
    visit(document, {
      Map(_, { items }) {
        const seen = new Map<string, number | undefined>();
        for (const { key } of items) {
          const [name, line] = [keyText(key).trim(), lineAt(isNode(key) ? key.range?.[0] : undefined)];
          if (seen.has(name))
            problems.push({ line, message: `${quote(name)} is already set on line ${seen.get(name)}. Merge the two.` });
          else seen.set(name, line);
        }
      },
    });
    value = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw new PolicyError("invalid", `This is not valid YAML. ${(error as Error).message}.`);
  }
  if (problems.length > 0) throw new PolicyError("invalid", problems);
  return { value, lineOf: (path) => lineAt(offsetOf(document, path)) };
}
