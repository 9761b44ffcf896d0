import { heading, unmarked } from "../../builder.ts";
import type { Block } from "./layout.ts";
import { CLAUSE_TITLE, type Paragraph } from "./paragraphs.ts";
import { commonest } from "./words.ts";

const MAX_CHARS = 160;
const MAX_LEVEL = 6;

/** A PDF does not say what is a heading, so short paragraphs that stand out from the file's usual type are taken as such. */
export function markHeadings(pages: { blocks: Block[]; recognised: boolean }[]): void {
  const all = pages.flatMap(({ blocks }) => blocks.filter(isParagraph));
  const bodySize = commonest(all, ({ size }) => Math.round(size));
  const bodyIsBold = commonest(all, ({ bold }) => Number(bold)) === 1;
  const running = runningLines(pages.map(({ blocks }) => blocks));

  const headings = pages.flatMap(({ blocks, recognised }) =>
    blocks.filter(isParagraph).filter(({ text, size, bold, lines }) => {
      if (lines > 3 || text.length > MAX_CHARS || !/\p{L}{2}/u.test(text) || running.has(pattern({ text, size })))
        return false;
      if (unmarked(text) !== text || /^\p{Ll}|[,;]$| … /u.test(text)) return false;
      if (text.endsWith(".") && text.split(" ").length > 8) return false;
      // OCR only estimates the size of each line.
      if (size >= bodySize * (recognised ? 1.5 : 1.15)) return true;
      return (bold && !bodyIsBold && lines < 3 && size > 0.93 * bodySize) || CLAUSE_TITLE.test(text);
    }),
  );

  // Within one size, 4.2 stands under 4.
  const rank = ({ size, text }: Paragraph): number =>
    -Math.round(size) + (/^\d+((?:\.\d+)*)/.exec(text)?.[1]?.split(".").length ?? 1) / 10;
  const ranks = [...new Set(headings.map(rank))].sort((a, b) => a - b);
  for (const block of headings) {
    block.text = heading(Math.min(ranks.indexOf(rank(block)) + 1, MAX_LEVEL), block.text.replaceAll("\n", " "));
  }
}

const isParagraph = (block: Block): block is Paragraph => block.kind === "paragraph";

const pattern = ({ text, size = 0 }: { text: string; size?: number }): string =>
  `${Math.round(size)} ${text.replace(/\b(page|p\.) ?\d+/gi, "$1")}`;

/** Headers and footers: what stands at the top or the foot of several pages. */
function runningLines(pages: Block[][]): Set<string> {
  const edges = pages.flatMap((blocks) => [...new Set([...blocks.slice(0, 2), ...blocks.slice(-1)])]);
  const short = edges.filter(({ text }) => text.length <= MAX_CHARS);
  const repeats = Map.groupBy(short, pattern);
  return new Set([...repeats].filter(([, each]) => each.length >= 3).map(([text]) => text));
}
