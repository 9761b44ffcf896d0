import iconv from "iconv-lite";
import { chardet } from "jschardet";
import type { Extracted } from "./compose.ts";

/** What Windows, Excel and Notepad save. Short files match rarer encodings by chance, so those are left out. */
const ENCODINGS = [
  ...["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"],
  ...["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"],
  ...["cp932", "cp949", "gb18030", "big5hkscs"],
];

/** Text in any common encoding. Undefined for binary content. */
export function decodeText(bytes: Buffer): Extracted | undefined {
  const guesses = chardet.detectAll(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length || 1,
    ignoreThreshold: true,
  });
  // A few accents fit both European code pages about as well, and £ must not become Ł: the commoner wins a close call.
  const [best] = guesses;
  const western = guesses.find((guess) => guess.encoding === "Windows-1252");
  const isClose = best?.encoding === "Windows-1250" && western && western.confidence * 2 > best.confidence;
  const encoding = (isClose ? western : best)?.encoding;
  if (!encoding) return undefined;
  const text = iconv.decode(bytes, encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : encoding);
  const guessed = `The file does not state its encoding and was read as ${encoding}. If letters look wrong, ask the user to save it as UTF-8.`;
  // Binary numbers can pass for UTF-16 that has no byte-order mark.
  if (encoding.startsWith("utf-16-") && text.includes("\0")) return undefined;
  return { text, notes: /^utf-(8.*|16)$/i.test(encoding) ? [] : [guessed] };
}
