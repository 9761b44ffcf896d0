import { decompressSync, unzipSync } from "fflate";

/** Some of what a client received, one character to a byte, with the encodings that were undone to reach it. */
export interface View {
  text: string;
  encodings: string[];
}

/** Deep enough for a zip, in base64, in JSON, in JSON. */
const MAX_DEPTH = 5;

const bytesOf = (text: string): Buffer => Buffer.from(text, "latin1");
const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");
const runs = (text: string, pattern: RegExp): string[] => [...new Set(text.match(pattern))];
const letter = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));

/** An encoded run may follow other letters, so it is decoded from each offset. */
const aligned = (run: string, width: number, encoding: BufferEncoding): string[] =>
  Array.from({ length: width }, (_, offset) => Buffer.from(run.slice(offset), encoding).toString("latin1"));

const DECODERS: Record<string, (text: string) => string[]> = {
  "JSON escapes": (text) => [text.replace(/\\+u([0-9a-f]{4})/gi, letter).replace(/\\+[nr]/g, "")],
  "percent escapes": (text) => [text.replace(/%([0-9a-f]{2})/gi, letter)],
  "UTF-16": (text) => [text.replaceAll("\0", "")],
  base64: (text) => runs(text, /[\w+/-]{20,}/g).flatMap((run) => aligned(run, 4, "base64")),
  hex: (text) => runs(text, /[0-9a-f]{32,}/gi).flatMap((run) => aligned(run, 2, "hex")),
  zip: (text) => (text.startsWith("PK\x03\x04") ? Object.values(unzipSync(bytesOf(text))).map(textOf) : []),
  deflate: (text) => (["\x1f\x8b", "x\x9c", "x\xda", "x\x01"].includes(text.slice(0, 2)) ? [inflate(text)] : []),
};

const inflate = (text: string): string => textOf(decompressSync(bytesOf(text)));

/** The bytes as they came, and then as they read with each encoding undone, plainest first. */
export function viewsOf(received: Uint8Array): View[] {
  const views: View[] = [{ text: textOf(received), encodings: [] }];
  const seen = new Set([views[0]?.text]);
  for (const { text, encodings } of views) {
    if (encodings.length === MAX_DEPTH) break;
    for (const [encoding, decode] of Object.entries(DECODERS))
      for (const decoded of attempt(decode, text)) {
        if (!seen.has(decoded)) views.push({ text: decoded, encodings: [...encodings, encoding] });
        seen.add(decoded);
      }
  }
  return views;
}

function attempt(decode: (text: string) => string[], text: string): string[] {
  try {
    return decode(text);
  } catch {
    // Ciphertext and misaligned base64 sometimes begin like an archive.
    return [];
  }
}
