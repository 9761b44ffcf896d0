import { formatFromBytes } from "@firecrawl/anydoc";
import { type Document, textDocument } from "../document.ts";
import { MAX_TEXT_CHARS } from "../limits.ts";
import { unsupportedType } from "../plan.ts";
import type { Job } from "../pool.ts";
import { readSimple } from "../read-simple.ts";
import type { Extracted } from "./compose.ts";
import { damaged, expandsTooFar, passwordProtected } from "./failures.ts";

/** The name of the stream in which Office keeps an encrypted docx, xlsx or pptx. */
const ENCRYPTED_OFFICE = Buffer.from("EncryptedPackage", "utf16le");

/** Reads bytes as what their content says they are. Each parser loads on first use. */
export async function extract({ bytes, expected }: Job): Promise<Document> {
  const simple = readSimple(bytes, expected);
  if (simple) return simple;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = formatFromBytes(buffer);
  if (!format && buffer.includes(ENCRYPTED_OFFICE)) throw passwordProtected();
  if (!format && expected === "document") throw damaged();

  const extracted = format ? await readFormat(buffer, format) : await readOther(buffer, expected === "image");
  if ("kind" in extracted) return extracted;
  if (extracted.text.length > MAX_TEXT_CHARS) throw expandsTooFar();
  return textDocument(extracted.text, extracted.notes);
}

async function readFormat(bytes: Buffer, format: string): Promise<Extracted> {
  if (format === "pdf") return (await import("./pdf.ts")).readPdf(bytes);
  const zipped = bytes.toString("latin1", 0, 2) === "PK";
  if (zipped && format !== "epub") {
    const parts = (await import("./package.ts")).openPackage(bytes);
    if (parts.read("META-INF/manifest.xml").includes("encryption-data")) throw passwordProtected();
    if (format === "ods") return (await import("./ods.ts")).readOds(parts);
    if (format === "docx") return (await import("./docx.ts")).readDocx(parts);
    if (format === "pptx") return (await import("./pptx.ts")).readPptx(parts);
    if (format !== "xlsx") return (await import("./opendocument.ts")).readOpenDocument(parts, format);
    if (parts.main().endsWith(".xml")) return (await import("./xlsx.ts")).readXlsx(parts);
  }
  return (await import("./legacy.ts")).readLegacy(bytes, format);
}

async function readOther(bytes: Buffer, mustBeImage: boolean): Promise<Extracted | Document> {
  const image = await (await import("./image.ts")).readImage(bytes);
  const found = image ?? (mustBeImage ? undefined : (await import("./decode.ts")).decodeText(bytes));
  if (found) return found;
  throw mustBeImage ? damaged() : unsupportedType("This file's binary content");
}
