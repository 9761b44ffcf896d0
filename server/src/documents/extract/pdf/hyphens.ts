/** Stands for a hyphen at a line's end until the whole file is read. No text of the file holds this character. */
export const SPLIT = "\u00ad";

const WORD = /[\p{L}\p{M}]+(?:[-\u00ad][\p{L}\p{M}]+)*/gu;
const ADDRESS = /[@/\\_=\d]|\.\p{L}/u;

/** A hyphen at a line's end may belong to the word, as in "third-party". The file's other words are the best guide. */
export function mendHyphens(blocks: { text: string }[]): void {
  const split = blocks.filter(({ text }) => text.includes(SPLIT));
  if (split.length === 0) return;
  const known = new Set(blocks.flatMap(({ text }) => text.toLowerCase().match(WORD) ?? []));
  for (const word of [...known]) for (const part of word.split("-")) known.add(part);

  function mended(token: string): string {
    if (ADDRESS.test(token)) return token.replaceAll(SPLIT, "-");
    return token.replace(WORD, (word) => {
      const [joined, hyphenated] = [word.replaceAll(SPLIT, ""), word.replaceAll(SPLIT, "-")];
      if (known.has(joined.toLowerCase())) return joined;
      const parts = hyphenated.toLowerCase().split("-");
      return known.has(parts.join("-")) || parts.every((part) => part.length > 2 && known.has(part))
        ? hyphenated
        : joined;
    });
  }
  for (const block of split)
    block.text = block.text.replace(/\S+/g, (token) => (token.includes(SPLIT) ? mended(token) : token));
}
