import { getMultipartBoundary, type MultipartPart, parseMultipart } from "@remix-run/multipart-parser";
import { ApiError } from "./api-error.ts";
import type { Call } from "./route.ts";

/** An empty body counts as an empty object, as it does at Google. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || "{}");
  } catch (error) {
    throw new ApiError("parseError", { message: `The body is not JSON: ${(error as Error).message}` });
  }
}

export const jsonBody = async (call: Call): Promise<unknown> => parseJson((await call.body()).toString());

export const formBody = async (call: Call): Promise<URLSearchParams> =>
  new URLSearchParams((await call.body()).toString());

export async function multipartBody(call: Call, type: string): Promise<MultipartPart[]> {
  const header = call.header("content-type") ?? "";
  const boundary = header.startsWith(type) && getMultipartBoundary(header);
  if (!boundary) throw new ApiError("badRequest", { message: `The body must be ${type}, with a boundary.` });
  const body = await call.body();
  try {
    return [...parseMultipart(body, { boundary, maxFileSize: body.length, maxTotalSize: body.length })];
  } catch (error) {
    throw new ApiError("badRequest", { message: `Malformed multipart body: ${(error as Error).message}` });
  }
}
