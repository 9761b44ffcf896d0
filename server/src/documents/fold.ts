import { oneLine } from "./wording.ts";

const PLAIN = /^[!-~]*$/;

/** Text as people compare it: letter case, spacing and the way that an accent or a wide letter is stored do not count. */
export function fold(text: string): string {
  return (PLAIN.test(text) ? text : oneLine(text.normalize("NFKC"))).toLowerCase();
}
