import { closest } from "fastest-levenshtein";
import type { z } from "zod";
import { RequestError, type RequestErrorKind } from "../../platform/request-error.ts";

export interface Problem {
  /** In the policy file, where there is one. */
  line?: number | undefined;
  message: string;
}

export const MAX_PROBLEMS = 20;

/** Why a change was turned down. Nothing has been saved, and the message is safe to show to the admin who asked. */
export class PolicyError extends RequestError {
  readonly problems: Problem[];

  constructor(kind: RequestErrorKind, cause: string | Problem[]) {
    const problems =
      typeof cause === "string" ? [{ message: cause }] : cause.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const lines = problems
      .slice(0, MAX_PROBLEMS)
      .map(({ line, message }) => (line ? `line ${line}: ${message}` : message));
    if (problems.length > MAX_PROBLEMS) lines.push(`And ${problems.length - MAX_PROBLEMS} more.`);
    super(kind, lines.join("\n"));
    this.name = "PolicyError";
    this.problems = problems;
  }
}

/** Where a value may take several forms, the complaints about the form that it does have are the useful ones. */
export function innermost(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const isOtherForm = ({ code, path }: z.core.$ZodIssue): boolean =>
    path.length === 0 && ["invalid_type", "invalid_value", "invalid_union"].includes(code);
  return issues.flatMap((issue) => {
    const inner = issue.code === "invalid_union" && issue.errors.map(innermost).find((form) => !form.some(isOtherForm));
    return inner ? inner.map((part) => ({ ...part, path: [...issue.path, ...part.path] })) : issue;
  });
}

const MAX_QUOTED = 120;

export const quote = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

/** A sentence that names the nearest of the known words, with a space before it; empty if none is known. */
export function nearestMatch(word: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const folded = known.map((entry) => entry.toLowerCase());
  const nearest = known[folded.indexOf(closest(word.slice(0, MAX_QUOTED).toLowerCase(), folded))] as string;
  return ` The nearest match is ${quote(nearest)}.`;
}
