import { readFile } from "node:fs/promises";
import { PDFiumModule } from "@hyzyla/pdfium";
import { Failure } from "../../../rules/decision/failure.ts";
import { damaged, passwordProtected } from "../failures.ts";

type Call = (...values: number[]) => number;
type Functions =
  | `FPDF_${"InitLibrary" | "LoadMemDocument" | "GetLastError" | "GetPageCount" | "GetFormType" | "LoadPage" | "ClosePage"}`
  | `FPDF_${"GetPageBoundingBox" | "GetPageWidthF" | "GetPageHeightF" | "RenderPageBitmap" | "FFLDraw"}`
  | `FPDFBitmap_${"Create" | "FillRect" | "GetBuffer" | "Destroy"}`
  | `FPDFPage_${"SetRotation" | "CountObjects" | "GetObject" | "GetAnnotCount" | "GetAnnot" | "GetAnnotIndex" | "CloseAnnot"}`
  | `FPDFPageObj_${"GetType" | "GetBounds" | "GetMatrix" | "GetFillColor" | "GetStrokeColor" | "GetStrokeWidth"}`
  | `FPDFPageObj_${"GetClipPath" | "HasTransparency" | "CountMarks" | "GetMark" | "SetIsActive"}`
  | `FPDFFormObj_${"CountObjects" | "GetObject"}`
  | `FPDFPath_${"GetDrawMode" | "CountSegments" | "GetPathSegment"}`
  | `FPDFPathSegment_${"GetPoint" | "GetType"}`
  | `FPDFClipPath_${"CountPaths" | "CountPathSegments" | "GetPathSegment"}`
  | `FPDFTextObj_${"GetFont" | "GetFontSize" | "GetTextRenderMode"}`
  | `FPDFText_${"LoadPage" | "ClosePage" | "CountChars" | "GetUnicode" | "GetTextObject" | "IsGenerated" | "IsHyphen"}`
  | `FPDFText_${"HasUnicodeMapError" | "GetLooseCharBox" | "GetCharOrigin"}`
  | `FPDFAnnot_${"GetSubtype" | "GetFlags" | "GetRect" | "GetStringValue" | "GetLink" | "GetLinkedAnnot" | "HasKey"}`
  | `FPDFAnnot_${"CountAttachmentPoints" | "GetAttachmentPoints" | "GetOptionCount" | "GetOptionLabel" | "IsOptionSelected"}`
  | `FPDFAnnot_GetFormField${"Type" | "Flags" | "Name" | "AlternateName" | "Value"}`
  | "FPDF_GetMetaText"
  | "FPDFAnnot_IsChecked"
  | "FPDFAction_GetURIPath"
  | "FPDFDoc_GetAttachmentCount"
  | "FPDFDOC_InitFormFillEnvironment"
  | "FPDFFont_GetBaseFontName"
  | "FPDFImageObj_GetImagePixelSize"
  | "FPDFLink_GetAction"
  | "FPDFPageObjMark_GetName"
  | "malloc"
  | "free";

/** An open PDF. The package's own wrapper gives no positions, comments or fields, so this calls PDFium's C interface. */
export interface Pdf {
  c: Record<Functions, Call>;
  /** Its views are replaced whenever the memory grows, so they must not be kept across calls. */
  memory: { HEAPU8: Uint8Array; HEAPU32: Uint32Array; HEAPF32: Float32Array; HEAPF64: Float64Array };
  document: number;
  form: number;
  /** The address of a little memory for calls to write their results to. */
  out: number;
}

const WRONG_PASSWORD = 4;
const UNKNOWN_ENCRYPTION = 5;
/** An FPDF_FORMFILLINFO of version 2 with no callbacks. */
const FORM_INFO = Buffer.concat([Buffer.of(2), Buffer.alloc(255)]);

const wasmBinary = await readFile(new URL(import.meta.resolve("@hyzyla/pdfium/pdfium.wasm")));

/** Each file gets its own instance, so nothing of one user's file is in memory while the next is parsed. */
export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  const memory = (await PDFiumModule({ wasmBinary })) as unknown as Pdf["memory"] & { wasmExports: Pdf["c"] };
  const c = memory.wasmExports;
  c.FPDF_InitLibrary();
  const document = c.FPDF_LoadMemDocument(store({ c, memory }, bytes), bytes.length, 0);
  if (!document) throw whyClosed(c.FPDF_GetLastError());
  const form = c.FPDFDOC_InitFormFillEnvironment(document, store({ c, memory }, FORM_INFO));
  return { c, memory, document, form, out: c.malloc(64) };
}

function whyClosed(error: number): Failure {
  if (error === WRONG_PASSWORD) return passwordProtected();
  if (error !== UNKNOWN_ENCRYPTION) return damaged();
  return new Failure(
    "unreadable",
    "The file is encrypted with a certificate or by rights management. Ask the user for a copy without that protection.",
  );
}

/** Runs `use` on a page, counted from 1. Gives undefined for a page that is too damaged to load. */
export function withPage<T>({ c, document }: Pdf, number: number, use: (page: number) => T): T | undefined {
  const page = c.FPDF_LoadPage(document, number - 1);
  if (!page) return undefined;
  try {
    return use(page);
  } finally {
    c.FPDF_ClosePage(page);
  }
}

function store({ c, memory }: Pick<Pdf, "c" | "memory">, bytes: Uint8Array): number {
  const pointer = c.malloc(bytes.length);
  memory.HEAPU8.set(bytes, pointer);
  return pointer;
}

/** Passes the name of a dictionary's entry to a call. */
export function withKey<T>(pdf: Pdf, key: string, use: (pointer: number) => T): T {
  const pointer = store(pdf, Buffer.from(`${key}\0`));
  const result = use(pointer);
  pdf.c.free(pointer);
  return result;
}

/** The number at this place among those that the last call wrote to `out`. */
export function float({ memory, out }: Pdf, index: number): number {
  return memory.HEAPF32[out / 4 + index] ?? 0;
}

export function integer({ memory, out }: Pdf, index: number): number {
  return memory.HEAPU32[out / 4 + index] ?? 0;
}

/** Calls a function that fills a buffer with text and a final NUL, and that returns how many bytes this takes. */
export function string({ c, memory }: Pdf, fill: Call, encoding: "utf16le" | "utf8" = "utf16le"): string {
  const size = fill(0, 0);
  if (size <= 1) return "";
  const pointer = c.malloc(size);
  fill(pointer, size);
  const text = Buffer.from(memory.HEAPU8.buffer, pointer, size).toString(encoding);
  c.free(pointer);
  return text.replaceAll("\0", "");
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  const made = [];
  for (let index = 0; index < length; index += 1) made.push(make(index));
  return made;
}
