import type { z } from "zod";
import { BadInput, type Problem } from "./bad-input.ts";

export type Place = Pick<Problem, "file" | "line" | "column">;
export type Locate = (path: readonly PropertyKey[]) => Place;

const NOUNS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map of keys and values",
  record: "a map of keys and values",
};

/** Zod's own messages are written for programmers; these are for whoever wrote the file. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type": {
      const noun = NOUNS[issue.expected] ?? issue.expected;
      return issue.input === undefined ? `This key is missing. Add it, as ${noun}.` : `This must be ${noun}.`;
    }
    case "invalid_value":
      return `${JSON.stringify(issue.input) ?? "Nothing"} is not allowed here. Use one of: ${issue.values.join(", ")}.`;
    case "unrecognized_keys": {
      const { shape } = (issue.inst as z.ZodObject | undefined)?.def ?? {};
      return `Unknown key. Remove it, or use one of: ${Object.keys(shape ?? {}).join(", ")}.`;
    }
    case "invalid_key":
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
};

function pathText(path: readonly PropertyKey[]): string {
  const text = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return text.replace(/^\./, "");
}

export function problemsOf(issues: readonly z.core.$ZodIssue[], locate: Locate): Problem[] {
  return issues.flatMap((issue) => {
    const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
    return paths.map((path) => ({ ...locate(path), path: pathText(path), message: issue.message }));
  });
}

/** Checks a value that is already in memory. Throws `BadInput`. */
export function parseInput<Schema extends z.ZodType>(
  value: unknown,
  schema: Schema,
  locate: Locate = () => ({}),
): z.output<Schema> {
  const result = schema.safeParse(value, { error: plainWords });
  if (!result.success) throw new BadInput(problemsOf(result.error.issues, locate));
  return result.data;
}
