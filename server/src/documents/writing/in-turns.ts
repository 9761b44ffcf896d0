import { giveWay } from "../../platform/turns.ts";

// An agent may send a million characters, and one call of `replace` or `split` on those can stall every other caller.

const MATCHES_A_TURN = 256;

/** Visits each match of a global pattern, and lets other callers run in between. */
export async function eachMatch(text: string, pattern: RegExp, visit: (match: RegExpExecArray) => void): Promise<void> {
  let count = 0;
  for (const match of text.matchAll(pattern)) {
    visit(match);
    count += 1;
    if (count % MATCHES_A_TURN === 0) await giveWay();
  }
}

/** Like `replace`. The pattern is sticky and is tried at each of the `openers`, since failing is what takes it long. */
export async function replaceInTurns(
  text: string,
  openers: RegExp,
  pattern: RegExp,
  replacement: (match: RegExpExecArray) => string,
): Promise<string> {
  let [replaced, done] = ["", 0];
  await eachMatch(text, openers, ({ index }) => {
    pattern.lastIndex = index;
    const match = index >= done && pattern.exec(text);
    if (!match) return;
    replaced += text.slice(done, index) + replacement(match);
    done = index + match[0].length;
  });
  return replaced + text.slice(done);
}
