import { MIME } from "../../world/mime-types.ts";
import type { WorldFile } from "../../world/schema.ts";
import { bytesOf, isPackaged, markdownOf, perFile } from "./content.ts";

type Exported = string | Uint8Array;
type Exporter = (file: WorldFile) => Exported | Promise<Exported>;

// The writers of each format are large and seldom needed, so they load on first use.
const doc = (): Promise<typeof import("./doc.ts")> => import("./doc.ts");
const sheet = (): Promise<typeof import("./sheet.ts")> => import("./sheet.ts");
const slides = (): Promise<typeof import("./slides.ts")> => import("./slides.ts");
const drawing = (): Promise<typeof import("./drawing.ts")> => import("./drawing.ts");
const pdf = async (pages: string[]): Promise<Uint8Array> => (await import("./pdf.ts")).pdfOf(pages);

const OPEN_DOCUMENT = "application/vnd.oasis.opendocument";

/** What Drive exports each native type as. Null marks a format that the fake cannot write. */
export const EXPORTS: Record<string, Record<string, Exporter | null>> = {
  [MIME.doc]: {
    "text/markdown": markdownOf,
    "text/x-markdown": markdownOf,
    "text/plain": async (file) => `\uFEFF${(await doc()).plainTextOf(file).replaceAll("\n", "\r\n")}`,
    "text/html": async (file) => (await doc()).htmlOf(file),
    [MIME.docx]: async (file) => (await doc()).docxOf(file),
    [MIME.pdf]: async (file) => pdf([(await doc()).plainTextOf(file)]),
    [`${OPEN_DOCUMENT}.text`]: null,
    "application/rtf": null,
    "application/epub+zip": null,
    "application/zip": null,
  },
  [MIME.sheet]: {
    [MIME.xlsx]: async (file) => (await sheet()).xlsxOf(file),
    "text/csv": async (file) => (await sheet()).delimitedOf(file, ",")[0] ?? "",
    "text/tab-separated-values": async (file) => (await sheet()).delimitedOf(file, "\t")[0] ?? "",
    [MIME.pdf]: async (file) => pdf((await sheet()).delimitedOf(file, "\t")),
    [`${OPEN_DOCUMENT}.spreadsheet`]: null,
    "application/zip": null,
  },
  [MIME.slides]: {
    [MIME.pptx]: async (file) => (await slides()).pptxOf(file),
    "text/plain": async (file) => (await slides()).slideTexts(file, true).join("\n\n"),
    [MIME.pdf]: async (file) => pdf((await slides()).slideTexts(file, false)),
    [`${OPEN_DOCUMENT}.presentation`]: null,
  },
  [MIME.drawing]: {
    "image/svg+xml": async (file) => (await drawing()).svgOf(file),
    "image/png": async (file) => (await drawing()).pngOf(file),
    [MIME.pdf]: async (file) => pdf([(await drawing()).labelsOf(file)]),
    "image/jpeg": null,
  },
  [MIME.script]: {
    [`${MIME.script}+json`]: (file) =>
      JSON.stringify({ files: [{ id: file.id, name: "Code", type: "server_js", source: markdownOf(file) }] }),
  },
};

const exportsOf = perFile(() => new Map<string, Promise<Buffer>>());

/** Undefined when the fake cannot write this format. */
export function exportFile(file: WorldFile, format: string): Promise<Buffer> | undefined {
  if (isPackaged(file, format)) return Promise.resolve(bytesOf(file));
  const write = EXPORTS[file.mimeType]?.[format];
  if (!write) return undefined;
  const done = exportsOf(file);
  if (!done.has(format))
    done.set(
      format,
      Promise.resolve(write(file)).then((body) => Buffer.from(body)),
    );
  return done.get(format);
}
