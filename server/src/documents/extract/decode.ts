import { isUtf8 } from "node:buffer";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import sniff from "html-encoding-sniffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import type { Extracted } from "./compose.ts";

/** What Windows, Excel and Notepad save. Short files match rarer encodings by chance, so those are left out. */
const ENCODINGS = [
  ...["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"],
  ...["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"],
  ...["cp932", "cp949", "gb18030", "big5hkscs"],
];

/** Undefined for binary content. */
export function encodingOf(bytes: Buffer): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  // Binary numbers can pass for UTF-16.
  return !encoding || (/^utf-16/i.test(encoding) && iconv.decode(bytes, encoding).includes("\0"))
    ? undefined
    : encoding;
}

/** Text in any common encoding. */
export function decodeText(bytes: Buffer): Extracted {
  const encoding = isUtf8(bytes) && !bytes.includes(0) ? "utf-8" : (encodingOf(bytes) ?? "utf-8");
  const guessed = `The file does not state its encoding and was read as ${encoding}. If letters or currency signs look wrong, ask the user to save it as UTF-8.`;
  const certain = /^utf-8/i.test(encoding) || /^(fffe|feff)/.test(bytes.toString("hex", 0, 2));
  return { text: iconv.decode(bytes, encoding), notes: certain ? [] : [guessed] };
}

/** A web page in the encoding that it declares, as a browser reads it. One that declares none is like any text. */
export function decodeHtml(bytes: Buffer): Extracted {
  const declared = sniff(bytes, { defaultEncoding: "none", maxPrescanBytes: 65_536 });
  return declared === "none" ? decodeText(bytes) : { text: new TextDecoder(declared).decode(bytes), notes: [] };
}
