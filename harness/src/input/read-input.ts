import { readFile, stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { BadInput } from "./bad-input.ts";
import { type Locate, parseInput } from "./parse-input.ts";

const MAX_BYTES = 256 * 1024 * 1024;

/** The offset of the deepest part of `path` that the file has. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => String(item.key).toLowerCase() === String(key).toLowerCase())
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** YAML reads `name: 2026` as a number and a bare `files:` as null. Their writer meant the text, and nothing. */
function readAsMeant(document: Document, issues: readonly z.core.$ZodIssue[]): void {
  for (const issue of issues) {
    const node = document.getIn(issue.path, true);
    if (issue.code === "invalid_union") {
      const inner = issue.errors.flat().map((each) => ({ ...each, path: [...issue.path, ...each.path] }));
      readAsMeant(document, inner);
    }
    if (issue.code !== "invalid_type" || issue.path.length === 0 || !isScalar(node)) continue;
    if (node.value === null) {
      if (typeof issue.path.at(-1) === "string") document.deleteIn(issue.path);
    } else if (issue.expected === "string") node.value = node.source;
  }
}

function toValue(document: Document, file: string): unknown {
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    throw new BadInput([{ file, path: "", message: `${(error as Error).message}. Mend the aliases.` }]);
  }
}

function parseLocated<Schema extends z.ZodType>(text: string, schema: Schema, file: string): z.output<Schema> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const placeAt = (offset: number): ReturnType<Locate> => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const [syntax] = document.errors;
  if (syntax) {
    const message = `${syntax.message}. Mend the YAML here: check indentation, quotes and brackets.`;
    throw new BadInput([{ ...placeAt(syntax.pos[0]), path: "", message }]);
  }
  const first = schema.safeParse(toValue(document, file));
  if (first.success) return first.data;
  readAsMeant(document, first.error.issues);
  return parseInput(toValue(document, file), schema, (path) => placeAt(offsetOf(document, path)));
}

/** Pasting from a chat or a web page brings these along, and they are hard to see. */
const PASTED: [RegExp, string][] = [
  [/^\s*```/, "This is a Markdown code fence. Remove it, and the one that closes it."],
  [/(^ *|^ *-|\w:)\u00a0/, "There is a no-break space here, which YAML does not take as a space. Retype it."],
];

/** Parses YAML or JSON text. Throws `BadInput`, with a line for each problem. */
export function parseInputText<Schema extends z.ZodType>(
  typed: string,
  schema: Schema,
  file: string,
): z.output<Schema> {
  const text = typed.replace(/\r\n?/g, "\n");
  try {
    return parseLocated(text, schema, file);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const lines = text.split("\n");
    // Either may rightly be part of a file's text, so only one on the first line or on a faulty one is blamed.
    const suspects = new Set([1, ...error.problems.map((problem) => problem.line ?? 1)]);
    const pasted = [...suspects].flatMap((line) =>
      PASTED.filter(([pattern]) => pattern.test(lines[line - 1] ?? "")).map(([, message]) => ({
        file,
        line,
        path: "",
        message,
      })),
    );
    throw new BadInput([...pasted, ...error.problems]);
  }
}

/** The text of a file, however an editor saved it. Throws `BadInput`. */
export async function readInputText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_BYTES) throw new Error("it is over 256 MB");
    return legacyHookDecode(await readFile(file), "utf-8");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[code ?? ""] ?? message;
    throw new BadInput([
      { file, path: "", message: `Cannot be read: ${cause}. Give the path of a YAML or JSON file.` },
    ]);
  }
}

/** Reads a YAML or JSON file against a schema. Throws `BadInput`, with a line for each problem. */
export async function readInput<Schema extends z.ZodType>(file: string, schema: Schema): Promise<z.output<Schema>> {
  const text = await readInputText(file);
  try {
    // Large files are generated, so they are JSON, which parses a hundred times faster this way.
    return schema.parse(JSON.parse(text));
  } catch {
    return parseInputText(text, schema, file);
  }
}
