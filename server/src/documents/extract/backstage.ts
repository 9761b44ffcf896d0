import { decodeXML } from "entities/decode";
import { MB } from "../limits.ts";
import type { Backstage } from "../reader/pool.ts";
import { isZip } from "./detect.ts";
import { openPackage } from "./package.ts";

const PROPERTIES = /^(docProps\/|customXml\/item\d*\.xml$|meta\.xml$)/i;
/** The parts that hold the text itself, which a read has inspected. */
const BODY = /^(word\/document\d*|xl\/sharedStrings|xl\/worksheets\/[^/]+|ppt\/slides\/[^/]+|content)\.xml$/i;
const MOST_CHARS = 16 * MB;
const PDF_PROPERTIES = ["Title", "Author", "Subject", "Keywords", "Creator", "Producer"];

/** What a PDF, an Office file or an OpenDocument file holds in packed form, and no read shows. */
export async function readBackstage(bytes: Uint8Array): Promise<Backstage> {
  if (!isZip(Buffer.from(bytes.subarray(0, 4)))) {
    const { openPdf, string, withKey } = await import("./pdf/engine.ts");
    const pdf = await openPdf(bytes);
    const property = (key: number): string =>
      string(pdf, (to, size) => pdf.c.FPDF_GetMetaText(pdf.document, key, to, size));
    return {
      properties: PDF_PROPERTIES.map((key) => withKey(pdf, key, property)).join("\n\n"),
      markup: "",
      whole: true,
    };
  }
  const parts = openPackage(bytes);
  const found = { properties: "", markup: "", whole: true };
  for (const name of parts.names.filter((each) => !BODY.test(each))) {
    const xml = parts.read(name);
    if (found.markup.length + xml.length > MOST_CHARS) return { ...found, whole: false };
    found.markup += `${decodeXML(xml)}\n\n`;
    if (PROPERTIES.test(name)) found.properties += decodeXML(xml.replace(/<[^<>]*>/g, "\n\n"));
  }
  return found;
}
