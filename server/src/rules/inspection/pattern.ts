import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import { z } from "zod";
import { keepWithinLimit, type Span, type Steps } from "./edits.ts";
import type { Pattern } from "./rules.ts";

const MOST_PATTERNS = 100;
const LONGEST_PATTERN = 1000;
/** Matching takes time in proportion to this, for each character. */
const LARGEST_PROGRAM = 2000;
const WINDOW = 8192;
/** A match up to this long is found wherever it lies. */
const LONGEST_MATCH = 2000;

const compiled = new LRUCache<string, RE2JS>({
  max: 1000,
  // Never `RegExp`, which takes seconds over a few dozen characters with a pattern such as `(a+)+$`.
  memoMethod: (pattern) => RE2JS.compile(RE2JS.translateRegExp(pattern), RE2JS.MULTILINE),
});

/** Why an admin's pattern cannot be used, if it cannot. */
export function patternProblem(pattern: string): string | undefined {
  if (pattern.length > LONGEST_PATTERN) return `Keep a pattern to ${LONGEST_PATTERN} characters, or split it in two`;
  try {
    const program = compiled.memo(pattern);
    if (program.programSize() > LARGEST_PROGRAM)
      return "This pattern is too large. Use smaller counts, or split it in two";
    return program.test("") ? "This pattern matches even an empty text. Use + in place of * or ?" : undefined;
  } catch (error) {
    const cause = (error as Error).message.replace(/^error parsing regexp: /, "");
    return `This is not a pattern that Picket can run (${cause}). Use RE2's syntax, which has no lookarounds or backreferences`;
  }
}

export const patternsSchema: z.ZodType<Pattern[]> = z
  .array(
    z.strictObject({
      name: z
        .string("Give the pattern a name")
        .trim()
        .regex(
          /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.-]{0,59}$/u,
          "Use up to 60 letters, digits, spaces, dots, hyphens or underscores",
        ),
      pattern: z.string("Give a regular expression, in quotes").superRefine((pattern, context) => {
        const problem = patternProblem(pattern);
        if (problem) context.addIssue(problem);
      }),
      action: z.enum(["audit", "redact", "block"], "Use audit, redact or block"),
    }),
    "Give a list of patterns, each with a name, a pattern and an action",
  )
  .max(MOST_PATTERNS, `Keep to ${MOST_PATTERNS} patterns in one rule`);

/** Each match, in the order of the text. The engine cannot be paused, so it is given a window at a time. */
export function* matchesOf(pattern: string, text: string): Steps<Span[]> {
  const program = compiled.memo(pattern);
  const matches: Span[] = [];
  for (let from = 0; from < text.length; from += WINDOW) {
    // The character before the window tells `^` and `\b` where they are.
    const offset = Math.max(0, from - 1);
    const window = text.slice(offset, from + WINDOW + LONGEST_MATCH);
    const isCut = offset + window.length < text.length;
    const matcher = program.test(window) ? program.matcher(window) : undefined;
    let next = from;
    // What began in the window before is found again from here, unless it ran to that window's end and may go on.
    const earlier = matches.at(-1);
    if (earlier && earlier.end > from && earlier.end < from + LONGEST_MATCH) next = earlier.end;
    while (next - offset <= window.length && matcher?.find(next - offset)) {
      const [start, end] = [offset + matcher.start(), offset + matcher.end()];
      if (isCut && start >= from + WINDOW) break;
      const last = matches.at(-1);
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else if (end > start) matches.push({ start, end });
      next = Math.max(end, start + 1);
      yield;
    }
    keepWithinLimit(matches.length);
    yield;
  }
  return matches;
}
