import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { isNative, MIME } from "../../world/mime-types.ts";
import type { WorldFile } from "../../world/schema.ts";
import { ApiError } from "../http/api-error.ts";
import type { ApiContext } from "../http/api-method.ts";
import { jsonBody, multipartBody, parseJson } from "../http/body.ts";

const metadataSchema = z.strictObject({
  name: z.string().optional(),
  description: z.string().nullish(),
  mimeType: z.string().optional(),
  parents: z.array(z.string()).optional(),
  trashed: z.boolean().optional(),
  modifiedTime: z.iso.datetime({ offset: true }).optional(),
  downloadRestrictions: z
    .strictObject({
      itemDownloadRestriction: z.strictObject({
        restrictedForReaders: z.boolean().optional(),
        restrictedForWriters: z.boolean().optional(),
      }),
    })
    .optional(),
  shortcutDetails: z.object({ targetId: z.string() }).optional(),
});

export interface Media {
  mimeType: string;
  bytes: Buffer;
}

export interface Upload {
  metadata: z.output<typeof metadataSchema>;
  media?: Media;
}

function metadataOf(value: unknown): Upload["metadata"] {
  const { data, error } = metadataSchema.safeParse(value);
  if (data) return data;
  throw new ApiError(error.issues[0]?.code === "unrecognized_keys" ? "fieldNotWritable" : "invalid");
}

function mediaOf(type: string | null | undefined, bytes: Uint8Array): Media {
  return { mimeType: type?.split(";")[0]?.trim() || "application/octet-stream", bytes: Buffer.from(bytes) };
}

/** What a write sends: metadata, and on the upload path its content too. */
export async function uploadOf(context: ApiContext): Promise<Upload> {
  if (!context.url.pathname.startsWith("/upload/")) return { metadata: metadataOf(await jsonBody(context)) };
  const type = context.query.get("uploadType");
  if (type === "resumable")
    throw new ApiError("notImplemented", { message: "The fake Google has no resumable uploads." });
  if (context.part || (type !== "media" && type !== "multipart"))
    throw new ApiError("invalid", { location: "uploadType" });
  if (type === "media") return { metadata: {}, media: mediaOf(context.header("content-type"), await context.body()) };
  const [metadata, media, extra] = await multipartBody(context, "multipart/related");
  if (!metadata || !media || extra)
    throw new ApiError("badRequest", { message: "The body must have exactly two parts." });
  return { metadata: metadataOf(parseJson(metadata.text)), media: mediaOf(media.headers["content-type"], media.bytes) };
}

/** What Drive converts to each native type, so far as the fake can. */
const IMPORTS: Record<string, string[]> = {
  [MIME.doc]: ["text/plain", "text/markdown", "text/x-markdown", "text/html"],
  [MIME.sheet]: ["text/csv", "text/tab-separated-values", MIME.xlsx],
  [MIME.slides]: [MIME.pptx],
};

/** The content keys of a file of this type that holds `media`. */
export function contentOf({ mimeType, bytes }: Media, storedAs: string): Pick<WorldFile, "text" | "base64"> {
  if (isNative(storedAs) && !IMPORTS[storedAs]?.includes(mimeType)) {
    throw new ApiError("badRequest", { message: "The requested conversion is not supported." });
  }
  return isUtf8(bytes) ? { text: bytes.toString() } : { base64: bytes.toString("base64") };
}
