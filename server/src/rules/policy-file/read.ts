import type { z } from "zod";
import { MAX_PROBLEMS, nearestMatch, PolicyError, type Problem, quote } from "../policy/error.ts";
import { SOURCE_WORDS } from "../policy/settings.ts";
import { decodePolicyFile } from "./decode.ts";
import { type LineOf, parseYaml } from "./parse-yaml.ts";
import { keysAt, type PolicyFile, policyFileSchema } from "./schema.ts";

/** A file's text or bytes, or what a YAML or JSON parser made of them. */
export type PolicyInput = string | Uint8Array | object;

export interface ReadFile {
  file: PolicyFile;
  /** Gives nothing for a file that came already parsed. */
  lineOf: LineOf;
}

const MAX_DEPTH = 16;
const MAX_VALUES = 500_000;

/** Aliases can make a small file endless, so it is measured as it will be read. */
function checkExtent(root: unknown): void {
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    values += 1;
    if (depth > MAX_DEPTH)
      throw new PolicyError(
        "invalid",
        `The file nests more than ${MAX_DEPTH} levels deep. Give each OU by its whole path.`,
      );
    if (values > MAX_VALUES)
      throw new PolicyError(
        "invalid",
        `The file expands to more than ${MAX_VALUES} values. Move shared settings up to a parent OU.`,
      );
    if (typeof value !== "object" || value === null) return;
    // Zod would drop this one key without a word, and its rule with it.
    if (Object.hasOwn(value, "__proto__")) throw new PolicyError("invalid", 'Unknown key "__proto__". Remove it.');
    for (const part of Object.values(value)) walk(part, depth + 1);
  };
  walk(root, 0);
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
  const { value, lineOf } = typeof text === "string" ? parseYaml(text) : { value: text, lineOf: () => undefined };
  if (value === null)
    throw new PolicyError("invalid", "The file is empty. `picket policy get` prints one to start from.");
  checkExtent(value);
  const { data, error } = policyFileSchema.safeParse(value, { reportInput: true });
  if (!error) return { file: data, lineOf };
  throw new PolicyError(
    "invalid",
    error.issues.slice(0, 5 * MAX_PROBLEMS).flatMap((issue) => problemsOf(issue, lineOf)),
  );
}
