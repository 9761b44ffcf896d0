import sharp from "sharp";
import type { ImageDocument } from "../document.ts";
import { MAX_IMAGE_BYTES } from "../limits.ts";

const SHOWN_AS_IS = new Set(["png", "jpeg", "gif", "webp"]);
/** Model APIs refuse a longer side. */
const MAX_SIDE = 8000;
const REDUCED_SIDE = 2000;

sharp.cache(false);
// An SVG is text, and reads better as such.
sharp.block({ operation: ["VipsForeignLoadSvg"] });

/** Undefined if the bytes are no image. */
export async function imageType(bytes: Buffer): Promise<string | undefined> {
  const found = await sharp(bytes)
    .metadata()
    .catch(() => undefined);
  if (found?.format === "heif") return found.compression === "av1" ? "image/avif" : "image/heic";
  return found && `image/${found.format}`;
}

/** An image that a model can be shown: unchanged where possible, else reduced. */
export async function readImage(bytes: Buffer, type: string): Promise<ImageDocument> {
  const image = sharp(bytes, { autoOrient: true, failOn: "error" });
  const { format, width, height, pages = 1 } = await image.metadata();
  const notes = pages > 1 ? [`Only the first of its ${pages} pages or frames can be seen.`] : [];
  if (SHOWN_AS_IS.has(format) && bytes.length <= MAX_IMAGE_BYTES && Math.max(width, height) <= MAX_SIDE) {
    return { kind: "image", type, mimeType: type, bytes, notes };
  }
  const { data, info } = await image
    .resize(REDUCED_SIDE, REDUCED_SIDE, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .jpeg({ quality: 80 })
    .toBuffer({ resolveWithObject: true });
  notes.push(`Converted from a ${width} x ${height} ${format} to a ${info.width} x ${info.height} JPEG.`);
  return { kind: "image", type, mimeType: "image/jpeg", bytes: data, notes };
}
