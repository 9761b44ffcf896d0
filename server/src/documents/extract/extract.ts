import { build } from "../builder.ts";
import { type Document, textDocument } from "../document.ts";
import { MAX_TEXT_CHARS } from "../limits.ts";
import { fromMarkdown } from "../markdown.ts";
import { type Expected, unsupportedType } from "../plan.ts";
import type { Job } from "../pool.ts";
import { readSimple } from "../read-simple.ts";
import type { Extracted } from "./compose.ts";
import { detect, type Format } from "./detect.ts";
import { damaged, expandsTooFar, passwordProtected } from "./failures.ts";
import type { Package } from "./package.ts";

/** The name of the stream in which Office keeps an encrypted docx, xlsx or pptx. */
const ENCRYPTED_OFFICE = Buffer.from("EncryptedPackage", "utf16le");

const PACKAGE_READERS: Partial<Record<Format, (parts: Package) => Promise<Extracted>>> = {
  docx: async (parts) => (await import("./docx.ts")).readDocx(parts),
  xlsx: async (parts) => (await import("./xlsx.ts")).readXlsx(parts),
  pptx: async (parts) => (await import("./pptx.ts")).readPptx(parts),
  odt: async (parts) => (await import("./opendocument.ts")).readOpenDocument(parts, "odt"),
  ods: async (parts) => (await import("./ods.ts")).readOds(parts),
  odp: async (parts) => (await import("./opendocument.ts")).readOpenDocument(parts, "odp"),
};

/** Reads bytes as what their content says they are. Each parser loads on first use. */
export async function extract({ bytes, expected }: Job): Promise<Document> {
  const simple = readSimple(bytes, expected);
  if (simple) return simple;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { format, type } = await detect(buffer);
  if (format === "image") return (await import("./image.ts")).readImage(buffer, type);
  if (format === "binary" || format === "text") {
    if (buffer.includes(ENCRYPTED_OFFICE)) throw passwordProtected();
    if (expected === "document" || expected === "image") throw damaged();
    if (format === "binary") throw unsupportedType("This file's binary content");
    return readText(buffer, type, expected);
  }
  const extracted = await readFormat(buffer, format);
  const built = extracted.sections ? extracted : build(extracted.text);
  if (built.text.length > MAX_TEXT_CHARS) throw expandsTooFar();
  return textDocument({ ...extracted, ...built, type });
}

async function readFormat(bytes: Buffer, format: Format): Promise<Extracted> {
  if (format === "pdf") return (await import("./pdf.ts")).readPdf(bytes);
  const readPackage = PACKAGE_READERS[format];
  if (!readPackage) return (await import("./legacy.ts")).readLegacy(bytes, format);
  const parts = (await import("./package.ts")).openPackage(bytes);
  if (parts.read("META-INF/manifest.xml").includes("encryption-data")) throw passwordProtected();
  return { ...(await readPackage(parts)), uninspected: { parts: parts.hasMedia, pages: [] } };
}

async function readText(bytes: Buffer, type: string, expected: Expected): Promise<Document> {
  const { text, notes } = (await import("./decode.ts")).decodeText(bytes);
  const document = expected === "markdown" ? fromMarkdown(text) : textDocument({ type, text });
  return { ...document, notes: [...notes, ...document.notes] };
}
