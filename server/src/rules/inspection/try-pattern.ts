import { finish, type Span, TooMuchToInspect } from "./edits.ts";
import { patternSpans } from "./find-values.ts";
import { fold } from "./fold.ts";
import { inTurns } from "./in-turns.ts";
import { patternProblem } from "./pattern.ts";

/** What an admin's pattern matches in a short sample, exactly as it would in a file. */
export async function tryPattern(pattern: string, sample: string): Promise<{ problem: string } | { matches: Span[] }> {
  const problem = patternProblem(pattern);
  if (problem) return { problem };
  try {
    return { matches: await inTurns(patternSpans(pattern, sample, finish(fold(sample)))) };
  } catch (error) {
    if (error instanceof TooMuchToInspect)
      return { problem: "This pattern is too slow on the sample. Make it simpler" };
    throw error;
  }
}
