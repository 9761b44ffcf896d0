import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { isNative, MIME } from "../../world/mime-types.ts";
import type { WorldFile } from "../../world/schema.ts";

type File = Readonly<WorldFile>;

function once<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, derive(key));
    return cache.get(key) as Value;
  };
}

/** Caches what is derived from a file for as long as that version of it exists. */
export const perFile: <Value>(derive: (file: File) => Value) => (file: File) => Value = once;

/** The files of a large world share a few texts, which are then encoded and hashed once. */
const encoded = new LRUCache<string, Buffer>({ max: 16, memoMethod: (text) => Buffer.from(text) });

export const bytesOf = perFile((file): Buffer => {
  if (file.path) return readFileSync(file.path);
  return file.base64 === undefined ? encoded.memo(file.text ?? "") : Buffer.from(file.base64, "base64");
});

const checksums = once((bytes: Buffer) => ({
  md5: hash("md5", bytes),
  sha1: hash("sha1", bytes),
  sha256: hash("sha256", bytes),
}));

export const checksumsOf = (file: File): ReturnType<typeof checksums> => checksums(bytesOf(file));

/** Whether the content is an Office file or a PDF, which a native file's export then returns as it is. */
export function isPackaged(file: File, format: string): boolean {
  const signature = format === MIME.pdf ? "%PDF-" : format.includes("officedocument") && "PK\x03\x04";
  return !!signature && bytesOf(file).toString("latin1", 0, signature.length) === signature;
}

/** A Doc's Markdown: each tab under its title, as Google exports them. */
export function markdownOf(file: File): string {
  if (!file.tabs) return bytesOf(file).toString();
  return file.tabs.map((tab) => `# ${tab.title}\n\n${tab.text.trimEnd()}\n`).join("\n");
}

/** What Drive's full-text search can see. The fake does not extract text from binary formats. */
export function searchableText(file: File): string {
  if (file.cse) return "";
  if (file.slides) return file.slides.flatMap((slide) => Object.values(slide)).join("\n");
  if (file.sheets) {
    const cells = file.sheets.flatMap((sheet) => [sheet.name, ...sheet.rows.flat()]);
    return cells.map((cell) => (cell && typeof cell === "object" ? Object.values(cell)[0] : cell)).join("\n");
  }
  const textual = file.text !== undefined || isNative(file.mimeType) || /^text\/|json$|xml$/.test(file.mimeType);
  return textual ? markdownOf(file) : "";
}
