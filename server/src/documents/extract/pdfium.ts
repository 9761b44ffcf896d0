import { readFile } from "node:fs/promises";
import { PDFiumModule } from "@hyzyla/pdfium";
import { comment } from "./compose.ts";
import { damaged, passwordProtected } from "./failures.ts";

export interface PdfPage {
  text: string;
  pictures: number;
  comments: string[];
  fields: string[];
}

export interface Pdf {
  pages: PdfPage[];
  attachments: number;
}

type Call = (...pointers: number[]) => number;
type Functions =
  | `FPDF_${"InitLibrary" | "LoadMemDocument" | "GetLastError" | "GetPageCount" | "LoadPage" | "ClosePage"}`
  | `FPDFText_${"LoadPage" | "CountChars" | "GetText" | "ClosePage"}`
  | `FPDFPage_${"CountObjects" | "GetObject" | "GetAnnotCount" | "GetAnnot" | "CloseAnnot"}`
  | `FPDFAnnot_${"GetSubtype" | "GetStringValue" | "GetFormFieldName" | "GetFormFieldAlternateName" | "GetFormFieldValue"}`
  | "FPDFPageObj_GetType"
  | "FPDFDoc_GetAttachmentCount"
  | "FPDFDOC_InitFormFillEnvironment";
/** PDFium's C interface: the package's own wrapper does not reach comments and form fields. */
type Pdfium = Record<`_${Functions}`, Call> & { HEAPU8: Uint8Array; wasmExports: { malloc: Call; free: Call } };

const PASSWORD_ERRORS = [4, 5];
const IMAGE_OBJECT = 3;
const LINK = 2;
const POPUP = 16;
const WIDGET = 20;
/** An FPDF_FORMFILLINFO of version 2 with no callbacks. */
const FORM_INFO = Buffer.concat([Buffer.of(2), Buffer.alloc(255)]);

const wasmBinary = await readFile(new URL(import.meta.resolve("@hyzyla/pdfium/pdfium.wasm")));

/** Each file gets its own instance, so nothing of one user's file is in memory while the next is parsed. */
export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  const pdfium = (await PDFiumModule({ wasmBinary })) as unknown as Pdfium;
  pdfium._FPDF_InitLibrary();
  const document = pdfium._FPDF_LoadMemDocument(store(pdfium, bytes), bytes.length, 0);
  if (!document) throw PASSWORD_ERRORS.includes(pdfium._FPDF_GetLastError()) ? passwordProtected() : damaged();
  const form = pdfium._FPDFDOC_InitFormFillEnvironment(document, store(pdfium, FORM_INFO));
  return {
    pages: times(pdfium._FPDF_GetPageCount(document), (index) => {
      const page = pdfium._FPDF_LoadPage(document, index);
      const kinds = times(pdfium._FPDFPage_CountObjects(page), (n) =>
        pdfium._FPDFPageObj_GetType(pdfium._FPDFPage_GetObject(page, n)),
      );
      const pictures = kinds.filter((kind) => kind === IMAGE_OBJECT).length;
      const result = { text: pageText(pdfium, page), pictures, ...annotationsOf(pdfium, page, form) };
      pdfium._FPDF_ClosePage(page);
      return result;
    }),
    attachments: pdfium._FPDFDoc_GetAttachmentCount(document),
  };
}

function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

function store(pdfium: Pdfium, bytes: Uint8Array): number {
  const pointer = pdfium.wasmExports.malloc(bytes.length);
  pdfium.HEAPU8.set(bytes, pointer);
  return pointer;
}

/** Calls a function that fills a buffer with UTF-16 and a final NUL, and returns how many bytes that takes. */
function utf16(pdfium: Pdfium, fill: Call, size = fill(0, 0)): string {
  if (size <= 2) return "";
  const pointer = pdfium.wasmExports.malloc(size);
  const written = Math.max(0, fill(pointer, size) - 2);
  const text = Buffer.from(pdfium.HEAPU8.buffer, pointer, written).toString("utf16le");
  pdfium.wasmExports.free(pointer);
  return text;
}

function pageText(pdfium: Pdfium, page: number): string {
  const layer = pdfium._FPDFText_LoadPage(page);
  const count = pdfium._FPDFText_CountChars(layer);
  const text = utf16(pdfium, (buffer) => 2 * pdfium._FPDFText_GetText(layer, 0, count, buffer), 2 * count + 2);
  pdfium._FPDFText_ClosePage(layer);
  // U+FFFE stands for a hyphen at a line's end.
  return text.replaceAll("\r\n", "\n").replaceAll("\ufffe", "-\n");
}

function annotationsOf(pdfium: Pdfium, page: number, form: number): Pick<PdfPage, "comments" | "fields"> {
  const comments: string[] = [];
  const fields: string[] = [];
  for (let index = 0; index < pdfium._FPDFPage_GetAnnotCount(page); index += 1) {
    const annotation = pdfium._FPDFPage_GetAnnot(page, index);
    const entry = (key: string): string => {
      const name = store(pdfium, Buffer.from(`${key}\0`));
      return utf16(pdfium, (...buffer) => pdfium._FPDFAnnot_GetStringValue(annotation, name, ...buffer));
    };
    const field = (get: Call): string => utf16(pdfium, (...buffer) => get(form, annotation, ...buffer));
    const subtype = pdfium._FPDFAnnot_GetSubtype(annotation);
    if (subtype === WIDGET) {
      const value = field(pdfium._FPDFAnnot_GetFormFieldValue) || entry("V");
      const label = field(pdfium._FPDFAnnot_GetFormFieldAlternateName) || field(pdfium._FPDFAnnot_GetFormFieldName);
      if (value) fields.push(`${label || entry("T")}: ${value}`);
    } else if (subtype !== LINK && subtype !== POPUP) {
      const contents = entry("Contents");
      if (contents) comments.push(comment(entry("T"), contents));
    }
    pdfium._FPDFPage_CloseAnnot(annotation);
  }
  return { comments, fields };
}
