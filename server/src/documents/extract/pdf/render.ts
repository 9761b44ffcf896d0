import { Failure } from "../../../rules/decision/failure.ts";
import type { PageImage } from "../../document.ts";
import { openPdf, type Pdf, withPage } from "./engine.ts";

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and one unused byte for each pixel, row by row. */
  data: Uint8Array;
}

/** Models scale a larger picture down to about this, so more pixels would only cost time. */
const LONGER_SIDE = 1568;
const WHITE = 0xffffffff;
const WITH_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;

/** Pictures of the named pages, which are counted from 1. */
export async function renderPages(bytes: Uint8Array, pages: number[]): Promise<PageImage[]> {
  const [pdf, { default: sharp }] = await Promise.all([openPdf(bytes), import("sharp")]);
  const images: PageImage[] = [];
  for (const page of pages) {
    const pixels = withPage(pdf, page, (handle) => paint(pdf, handle, LONGER_SIDE));
    if (!pixels) {
      throw new Failure("unreadable", `Page ${page} is missing or damaged. Ask the user to save the file again.`);
    }
    const { data, width, height } = pixels;
    const image = sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
    images.push({ page, mimeType: "image/jpeg", bytes: await image.jpeg({ quality: 75 }).toBuffer() });
  }
  return images;
}

/** The page as a viewer shows it, with its annotations and form fields. */
export function paint({ c, memory, form }: Pdf, page: number, longerSide: number): Pixels {
  const [across, down] = [c.FPDF_GetPageWidthF(page), c.FPDF_GetPageHeightF(page)];
  const scale = longerSide / Math.max(across, down);
  const [width, height] = [Math.max(1, Math.round(across * scale)), Math.max(1, Math.round(down * scale))];
  const bitmap = c.FPDFBitmap_Create(width, height, 0);
  c.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  c.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
  c.FPDF_FFLDraw(form, bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
  const start = c.FPDFBitmap_GetBuffer(bitmap);
  const data = memory.HEAPU8.slice(start, start + 4 * width * height);
  c.FPDFBitmap_Destroy(bitmap);
  return { width, height, data };
}
