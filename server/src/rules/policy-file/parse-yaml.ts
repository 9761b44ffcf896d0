import { LineCounter, parseDocument } from "yaml";
import { PolicyError } from "../policy/error.ts";
import { MAX_FILE_BYTES, TOO_LARGE } from "./decode.ts";
import { expand, TOO_DEEP } from "./expand.ts";
import { type LineOf, type Lines, lineFinder } from "./lines.ts";

/** YAML, and so JSON too, with the line of each part. */
export function parseYaml(source: string): { value: unknown; lines: Lines | undefined; lineOf: LineOf } {
  if (Buffer.byteLength(source) > MAX_FILE_BYTES) throw new PolicyError("invalid", TOO_LARGE);
  const text = source.replace(/\r\n?/g, "\n");
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    const line = text.slice(0, garbled).split("\n").length;
    throw new PolicyError("invalid", [{ line, message: "This is not UTF-8 text. Save the file as UTF-8." }]);
  }

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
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

  try {
    const { value, lines } = expand(document.contents, lineAt);
    return { value, lines, lineOf: lineFinder(lines, 1) };
  } catch (error) {
    throw error instanceof RangeError ? new PolicyError("invalid", TOO_DEEP) : error;
  }
}
