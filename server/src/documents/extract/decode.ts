import iconv from "iconv-lite";
import { chardet } from "jschardet";
import type { Extracted } from "./compose.ts";

/**
 * What Windows, Excel and Notepad save. Short files match rarer encodings by chance, so those are left out: cp1250, for
 * one, would turn £ into Ł.
 */
const ENCODINGS = [
  ...["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"],
  ...["cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"],
  ...["cp932", "cp949", "gb18030", "big5hkscs"],
];

/** Text in any common encoding. Undefined for binary content. */
export function decodeText(bytes: Buffer): Extracted | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  if (!encoding) return undefined;
  const text = iconv.decode(bytes, encoding);
  // Binary numbers can pass for UTF-16.
  if (/^utf-16/i.test(encoding) && text.includes("\0")) return undefined;
  const guessed = `The file does not state its encoding and was read as ${encoding}. If letters look wrong, ask the user to save it as UTF-8.`;
  return { text, notes: /^utf-/i.test(encoding) ? [] : [guessed] };
}
