import type { z } from "zod";
import { innermost, MAX_PROBLEMS, nearestMatch, PolicyError, type Problem, quote } from "../policy/error.ts";
import { SOURCE_WORDS } from "../policy/settings.ts";
import { decodePolicyFile } from "./decode.ts";
import { checkExtent } from "./expand.ts";
import { type LineOf, type Lines, lineFinder } from "./lines.ts";
import { parseYaml } from "./parse-yaml.ts";
import { keysAt, type PolicyFile, policyFileSchema } from "./schema.ts";

/** A file's text or bytes, or what a YAML or JSON parser made of them. */
export type PolicyInput = string | Uint8Array | object;

export interface ReadFile {
  file: PolicyFile;
  lines: Lines | undefined;
  /** Gives nothing for a file that came already parsed. */
  lineOf: LineOf;
}

function problemsOf(issue: z.core.$ZodIssue, lineOf: LineOf): Problem[] {
  const { path, input } = issue;
  const where =
    path.length > 0 ? `${path.map((step) => (typeof step === "number" ? `#${step + 1}` : step)).join(" > ")}: ` : "";
  if (issue.code === "unrecognized_keys") {
    return issue.keys.slice(0, MAX_PROBLEMS).map((key) => ({
      line: lineOf([...path, key]),
      message: `${where}Unknown key ${quote(key)}.${nearestMatch(key, keysAt(path))}`,
    }));
  }
  let message = `${issue.message}.`;
  if (issue.code === "invalid_value" && issue.values.length > 1) message = `Use one of ${issue.values.join(", ")}.`;
  if (typeof input === "string") {
    const isSource = path.includes("sources") || path.includes("source");
    const known = issue.code === "invalid_value" && issue.values.length > 1 ? issue.values.map(String) : [];
    const words = isSource && !input.includes(":") ? SOURCE_WORDS : known;
    if (issue.code !== "custom" || typeof path.at(-1) === "number")
      message = `${quote(input)} is not valid here. ${message}`;
    message += nearestMatch(input, words);
  }
  return [{ line: lineOf(path), message: where + message }];
}

/** Checks all that can be checked without a directory. Throws a `PolicyError` that lists the problems by line. */
export function readPolicyFile(source: PolicyInput): ReadFile {
  const text = source instanceof Uint8Array ? decodePolicyFile(source) : source;
  const { value, lines, lineOf } =
    typeof text === "string" ? parseYaml(text) : { value: text, lines: undefined, lineOf: lineFinder(undefined) };
  if (value === null)
    throw new PolicyError("invalid", "The file is empty. `picket policy get` prints one to start from.");
  checkExtent(value);
  const { data, error } = policyFileSchema.safeParse(value, { reportInput: true });
  if (!error) return { file: data, lines, lineOf };
  throw new PolicyError(
    "invalid",
    innermost(error.issues.slice(0, 5 * MAX_PROBLEMS))
      .slice(0, 5 * MAX_PROBLEMS)
      .flatMap((issue) => problemsOf(issue, lineOf)),
  );
}
