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

/** An image that a model can be shown: unchanged where possible, else reduced. Undefined if the bytes are no image. */
export async function readImage(bytes: Buffer): Promise<ImageDocument | undefined> {
  const image = sharp(bytes, { autoOrient: true, failOn: "error" });
  const found = await image.metadata().catch(() => undefined);
  if (!found) return undefined;
  const { format, width, height, pages = 1 } = found;
  const notes = pages > 1 ? [`Only the first of its ${pages} pages or frames can be seen.`] : [];
  if (SHOWN_AS_IS.has(format) && bytes.length <= MAX_IMAGE_BYTES && Math.max(width, height) <= MAX_SIDE) {
    return { kind: "image", mimeType: `image/${format}`, bytes, notes };
  }
  const { data, info } = await image
    .resize(REDUCED_SIDE, REDUCED_SIDE, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .jpeg({ quality: 80 })
    .toBuffer({ resolveWithObject: true });
  notes.push(`Converted from a ${width} x ${height} ${format} to a ${info.width} x ${info.height} JPEG.`);
  return { kind: "image", mimeType: "image/jpeg", bytes: data, notes };
}
