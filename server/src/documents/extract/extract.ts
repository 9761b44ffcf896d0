import { build } from "../builder.ts";
import { type Document, textDocument } from "../document.ts";
import { MAX_TEXT_CHARS } from "../limits.ts";
import { fromMarkdown } from "../markdown.ts";
import { type Expected, unsupportedType } from "../plan.ts";
import { readSimple } from "../read-simple.ts";
import type { Job } from "../reader/pool.ts";
import type { Extracted } from "./compose.ts";
import { type Detected, detect, type Format } from "./detect.ts";
import { damaged, expandsTooFar, notWhatItsTypeSays, noWords, passwordProtected } from "./failures.ts";
import type { Package } from "./package.ts";

/** The name of the stream in which Office keeps an encrypted docx, xlsx or pptx. */
const ENCRYPTED_OFFICE = Buffer.from("EncryptedPackage", "utf16le");
/** What ends every zip file that is whole. */
const END_OF_ZIP = Buffer.from("PK\x05\x06");

const PACKAGE_READERS: Partial<Record<Format, (parts: Package) => Promise<Extracted>>> = {
  docx: async (parts) => (await import("./office/docx.ts")).readDocx(parts, readWrapped),
  xlsx: async (parts) => (await import("./office/xlsx.ts")).readXlsx(parts),
  pptx: async (parts) => (await import("./office/pptx.ts")).readPptx(parts),
  odt: async (parts) => (await import("./opendocument/odt.ts")).readOdt(parts),
  ods: async (parts) => (await import("./opendocument/ods.ts")).readOds(parts),
  odp: async (parts) => (await import("./opendocument/odp.ts")).readOdp(parts),
};

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Reads bytes as what their content says they are. Each parser loads on first use. */
export async function extract({ bytes, expected }: Job): Promise<Document> {
  const simple = readSimple(bytes, expected);
  if (simple) return simple;
  const buffer = bufferOf(bytes);
  const detected = await detect(buffer);
  const { format, type } = detected;
  if (format === "image") return (await import("./image.ts")).readImage(buffer, type);
  if (format === "binary" || (format === "text" && (expected === "document" || expected === "image"))) {
    throw whyUnread(buffer, detected, expected);
  }
  const extracted = format === "text" ? await readText(buffer, expected) : await readFormat(buffer, format);
  const built = extracted.sections ? extracted : build(extracted.text);
  if (built.text.length > MAX_TEXT_CHARS) throw expandsTooFar();
  const notes = [...extracted.notes];
  if (built.hidden?.length) notes.push("[hidden: …] marks text that a person who opens the file does not see.");
  if (format !== "text" && /~~[^~\s]/.test(built.text)) notes.push("Text between ~~ and ~~ is struck out.");
  return textDocument({ ...extracted, ...built, type, notes });
}

function whyUnread(bytes: Buffer, { format, type }: Detected, expected: Expected): Error {
  if (format === "text") return notWhatItsTypeSays(bytes.length === 0 ? "is empty" : "holds plain text or a web page");
  if (bytes.includes(ENCRYPTED_OFFICE)) return passwordProtected();
  if (type === "application/zip" && bytes.includes(END_OF_ZIP)) return unsupportedType("This kind of zipped file");
  return expected === "document" || expected === "image" ? damaged() : unsupportedType("This file's binary content");
}

async function readFormat(bytes: Buffer, format: Format): Promise<Extracted> {
  if (format === "pdf") return (await import("./pdf.ts")).readPdf(bytes);
  const readPackage = PACKAGE_READERS[format];
  if (!readPackage) return (await import("./legacy.ts")).readLegacy(bytes, format);
  const parts = (await import("./package.ts")).openPackage(bytes);
  if (parts.read("META-INF/manifest.xml").includes("encryption-data")) throw passwordProtected();
  const extracted = await readPackage(parts);
  if (/^(\s|\(picture\))*$/.test(extracted.text)) throw noWords(parts.hasMedia);
  return { ...extracted, uninspected: { parts: parts.hasMedia, pages: [] } };
}

async function readText(bytes: Buffer, expected: Expected): Promise<Extracted> {
  const { decodeHtml, decodeText } = await import("./decode.ts");
  if (expected === "email") {
    // An email states the encoding of each part itself, unless an editor has saved the whole of it as UTF-16.
    const message = bytes.includes(0) ? Buffer.from(decodeText(bytes).text) : bytes;
    const email = await (await import("./web/email.ts")).readEmail(message);
    if (email) return email;
  }
  const decoded = expected === "html" ? decodeHtml(bytes) : decodeText(bytes);
  const read =
    expected === "html"
      ? (await import("./web/html.ts")).readHtmlSource(decoded.text)
      : expected === "markdown"
        ? fromMarkdown(decoded.text)
        : undefined;
  return read ? { ...read, notes: [...decoded.notes, ...read.notes] } : decoded;
}

/** Programs that make Word files often wrap a web page, a text or another document in one, for Word to convert. */
async function readWrapped(name: string, wrapped: Uint8Array): Promise<Extracted | undefined> {
  const bytes = bufferOf(wrapped);
  const { format } = await detect(bytes);
  if (format === "rtf") return readFormat(bytes, format);
  if (format === "docx") {
    // Only one level is followed, since a file can be made to wrap itself.
    const parts = (await import("./package.ts")).openPackage(bytes);
    return (await import("./office/docx.ts")).readDocx(parts, async () => undefined);
  }
  if (format !== "text" || bytes.length === 0) return undefined;
  if (/\.(mht|mhtml|txt)$/i.test(name) || /^MIME-Version:/im.test(bytes.toString("latin1", 0, 500)))
    return readText(bytes, /\.txt$/i.test(name) ? "unknown" : "email");
  const { text, notes } = (await import("./decode.ts")).decodeHtml(bytes);
  const page = (await import("./web/html.ts")).htmlText(text);
  return { ...page, notes: [...notes, ...page.notes] };
}
