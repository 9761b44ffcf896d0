import { formatFromBytes } from "@firecrawl/anydoc";
import { PLAIN_TEXT } from "../document.ts";
import { simpleText } from "../read-simple.ts";

const OFFICE = "application/vnd.openxmlformats-officedocument.";
const OPEN_DOCUMENT = "application/vnd.oasis.opendocument.";

const TYPES = {
  pdf: "application/pdf",
  docx: `${OFFICE}wordprocessingml.document`,
  xlsx: `${OFFICE}spreadsheetml.sheet`,
  pptx: `${OFFICE}presentationml.presentation`,
  odt: `${OPEN_DOCUMENT}text`,
  ods: `${OPEN_DOCUMENT}spreadsheet`,
  odp: `${OPEN_DOCUMENT}presentation`,
  doc: "application/msword",
  xls: "application/vnd.ms-excel",
  xlsb: "application/vnd.ms-excel.sheet.binary.macroenabled.12",
  ppt: "application/vnd.ms-powerpoint",
  rtf: "application/rtf",
  epub: "application/epub+zip",
};

export type Format = keyof typeof TYPES;

export interface Detected {
  format: Format | "image" | "text" | "binary";
  /** Its MIME type. */
  type: string;
}

const TEXT: Detected = { format: "text", type: PLAIN_TEXT };

/** What bytes are, by their content alone. Reads and downloads both go by this. */
export async function detect(bytes: Buffer): Promise<Detected> {
  if (simpleText(bytes) !== undefined) return TEXT;
  const format = documentFormat(bytes);
  if (format) return { format, type: TYPES[format] };
  const image = await (await import("./image.ts")).imageType(bytes);
  if (image) return { format: "image", type: image };
  if (isZip(bytes)) return { format: "binary", type: "application/zip" };
  return (await import("./decode.ts")).encodingOf(bytes)
    ? TEXT
    : { format: "binary", type: "application/octet-stream" };
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "PK\x03\x04";
}

/** The library calls every Excel format xlsx. */
function documentFormat(bytes: Buffer): Format | undefined {
  const format: string | null = formatFromBytes(bytes);
  if (format === "xlsx" && !isZip(bytes)) return "xls";
  if (format === "xlsx" && bytes.includes("xl/workbook.bin")) return "xlsb";
  return format && format in TYPES ? (format as Format) : undefined;
}
