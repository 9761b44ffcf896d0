import { randomUUID } from "node:crypto";
import { STATUS_CODES } from "node:http";
import type { MultipartPart } from "@remix-run/multipart-parser";
import { ApiError, errorReply } from "../http/api-error.ts";
import { multipartBody } from "../http/body.ts";
import type { Call, Context, Reply, Route } from "../http/route.ts";

const MAX_PARTS = 100;
const MAX_URL_LENGTH = 8000;

/** A part inherits the batch's headers and parameters, unless it has its own. */
function callOf(batch: Context, part: MultipartPart): Call | undefined {
  const [, head = "", body = ""] = /^\s*(.*?)(?:\r?\n\r?\n(.*))?$/s.exec(part.text) ?? [];
  const [first = "", ...lines] = head.split(/\r?\n/);
  const [method = "", target = ""] = first.split(" ");
  const url = target.length <= MAX_URL_LENGTH && URL.parse(target, batch.url.origin);
  if (part.mediaType !== "application/http" || !url || !url.pathname.startsWith("/drive/v3/")) return undefined;
  for (const [name, value] of batch.url.searchParams)
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  const headers = new Map(
    lines.map((line) => [line.split(":", 1)[0]?.toLowerCase(), line.replace(/^.*?:/, "").trim()]),
  );
  return {
    method,
    url,
    header: (name) => headers.get(name) ?? (name.startsWith("content-") ? null : batch.header(name)),
    body: async () => Buffer.from(body),
    signal: batch.signal,
    exchange: batch.exchange,
    part: true,
  };
}

function partOf({ status, headers, body }: Reply, contentId: string | undefined): string {
  // A part whose body would die or never end is cut off instead.
  const text = body instanceof ReadableStream ? "{" : (body?.toString() ?? "");
  return [
    "Content-Type: application/http",
    ...(contentId ? [`Content-ID: ${contentId.replace(/^<?/, "$&response-")}`] : []),
    "",
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    `Content-Type: ${headers["content-type"]}`,
    `Content-Length: ${Buffer.byteLength(text)}`,
    "",
    text,
  ].join("\r\n");
}

export const batch: Route = {
  kind: "drive.batch",
  method: "POST",
  path: "/batch/drive/v3",
  async answer(context) {
    const parts = await multipartBody(context, "multipart/mixed");
    if (parts.length === 0 || parts.length > MAX_PARTS) {
      throw new ApiError("badRequest", { message: `A batch must hold between 1 and ${MAX_PARTS} requests.` });
    }
    const answers = await Promise.all(
      parts.map(async (part) => {
        const call = callOf(context, part);
        return partOf(call ? await context.dispatch(call) : errorReply("badRequest"), part.headers["content-id"]);
      }),
    );
    if (context.store.state.readings.batchOrder === "reversed") answers.reverse();
    const boundary = `batch_${randomUUID()}`;
    const body = `${answers.map((answer) => `--${boundary}\r\n${answer}\r\n`).join("")}--${boundary}--\r\n`;
    return { status: 200, headers: { "content-type": `multipart/mixed; boundary=${boundary}` }, body };
  },
};
