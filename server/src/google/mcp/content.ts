import { z } from "zod";
import { Failure } from "../../rules/decision/failure.ts";
import {
  type Comment,
  type ContentRequest,
  type Drive,
  DriveRefusal,
  EXPORT_LIMIT_MS,
  type FileRef,
  type Remark,
  Unconfirmed,
} from "../drive.ts";
import { exportTypes, GOOGLE_DOC, GOOGLE_SHEET } from "../exports.ts";
import { Rejection } from "../rest/errors.ts";
import { tooLarge } from "../rest/exchange.ts";
import { UNITS } from "../rest/parameters.ts";
import type { Context } from "./context.ts";
import { notUnderstood, overDownloadLimit } from "./errors.ts";
import { outputOf, type Result } from "./rpc.ts";

const MAX_DOWNLOAD_BYTES = 10 << 20;
/** Base64 adds a third, and an answer may hold it twice. */
const answerBytes = (contentBytes: number): number => 3 * contentBytes + (64 << 10);

const HAVE_COMMENTS = [GOOGLE_DOC, GOOGLE_SHEET, "application/vnd.google-apps.presentation"];
const MAX_COMMENTS = 1000;
const NO_COMMENTS = {
  items: [],
  more: false,
  note: "Comments left on this file in Drive, if any, are missing: Google's MCP server gives them only for Docs, Sheets and Slides.",
};

/** Google leaves out an empty `content`. Only such an answer is read strictly, since bytes under a new name would look the same. */
const downloadSchema = z.union([
  z.object({ content: z.string() }),
  z.strictObject({ id: z.string(), title: z.string().optional(), mimeType: z.string().optional() }),
]);

const postSchema = z
  .object({ authorName: z.string().optional(), modifiedTime: z.string().optional(), content: z.string().default("") })
  .transform(
    ({ authorName, modifiedTime, content }): Remark => ({ author: authorName, created: modifiedTime, text: content }),
  );

const threadsSchema = z
  .array(
    z.object({
      commentId: z.string().default(""),
      status: z.string().optional(),
      headPost: postSchema,
      replies: z.array(postSchema).default([]),
    }),
  )
  .default([]);

/** Two editions of the tool are known, and they name the threads differently. */
const readSchema = z.object({
  fileContent: z.string().default(""),
  commentsNotSupported: z.boolean().default(false),
  commentThreads: threadsSchema,
  contentAnchoredComments: threadsSchema,
  unanchoredComments: threadsSchema,
});

const MARK = /<comment_(start|end) id=["']?([^<>"']{1,200})["']?>/;

/** The passage between each comment's two marks, by the comment's id. */
function passagesIn(marked: string): Map<string, string> {
  const parts = marked.split(MARK);
  const text = parts.filter((_, index) => index % 3 === 0).join("");
  const starts = new Map<string, number>();
  const passages = new Map<string, string>();
  for (let index = 0, at = 0; index + 2 < parts.length; index += 3) {
    const [before, edge, id] = parts.slice(index, index + 3) as [string, string, string];
    at += before.length;
    if (edge === "start") starts.set(id, at);
    else passages.set(id, text.slice(starts.get(id) ?? at, at));
  }
  return passages;
}

export function bytesIn(result: Result): Buffer {
  const blob = result.content.find(({ resource }) => resource?.blob !== undefined)?.resource?.blob;
  const output = blob === undefined ? outputOf(result, downloadSchema) : { content: blob };
  if (!("content" in output) && result.content.some(({ text }) => text === undefined)) throw notUnderstood();
  const base64 = "content" in output ? output.content : "";
  const bytes = Buffer.from(base64, "base64");
  // Decoding skips what is not base64, so a text that came as it is would otherwise pass as other bytes.
  if (bytes.length !== Buffer.byteLength(base64, "base64")) throw notUnderstood();
  return bytes;
}

const overLimit = (maxBytes: number): Failure =>
  maxBytes >= MAX_DOWNLOAD_BYTES ? overDownloadLimit() : tooLarge(maxBytes);

const isTooLarge = (error: unknown): boolean => error instanceof Failure && error.code === "too_large";
const isIneligible = (error: unknown): boolean => error instanceof DriveRefusal && error.kind === "abusive";

/** Text always comes from the file's bytes or an export: `read_file_content` cuts a long one without saying so. */
export function contentMethods(context: Context, stallMs: number): Pick<Drive, "content" | "isAbusive" | "comments"> {
  const { callTool, get, known, asking } = context;
  /** One read takes several requests, and the person is asked once for all of them. */
  const answers = new Map<string, Promise<void>>();
  const downloads = new Map<string, Promise<unknown>>();

  const confirmReading = (file: FileRef) => (question: string) => {
    const answer = answers.get(file.id) ?? asking([file])(question);
    answers.set(file.id, answer);
    return answer;
  };

  async function download(file: FileRef, { exportAs, maxBytes }: ContentRequest, signal?: AbortSignal) {
    const stated = exportAs ? undefined : known(file)?.size;
    if (stated !== undefined && stated > MAX_DOWNLOAD_BYTES) throw overDownloadLimit();
    const request = {
      units: UNITS.content,
      confirm: confirmReading(file),
      signal,
      maxBytes: answerBytes(Math.min(maxBytes, MAX_DOWNLOAD_BYTES)),
      // The server is silent while Drive makes an export.
      stallMs: exportAs ? EXPORT_LIMIT_MS : undefined,
    };
    const result = await callTool(
      "download_file_content",
      { fileId: file.id, exportMimeType: exportAs },
      request,
    ).catch((error: Error) =>
      Promise.reject(isTooLarge(error) && !(error instanceof Rejection) ? overLimit(maxBytes) : error),
    );
    const bytes = bytesIn(result);
    if (bytes.length > maxBytes) throw overLimit(maxBytes);
    return bytes;
  }

  /** Google gives no cause for "ineligible". Where the file's facts now show one, the gate looks again and names it. */
  async function withCause(file: FileRef, error: unknown): Promise<never> {
    if (!isIneligible(error)) throw error;
    const [now] = await get([file]);
    const hasCause = !now || now.trashed || now.encrypted || now.restricted || now.restrictedInContext;
    throw hasCause || now.canDownload === false ? new DriveRefusal("restricted") : error;
  }

  return {
    content(file, request, signal) {
      const bytes = download(file, request, signal).catch((error: unknown) => withCause(file, error));
      downloads.set(
        file.id,
        Promise.allSettled([bytes]).then(() => {}),
      );
      return bytes;
    },

    isAbusive: (file) =>
      download(file, { exportAs: exportTypes(file.mimeType)?.[0], maxBytes: 1 }).then(
        () => false,
        (error: unknown) => isIneligible(error) || (isTooLarge(error) ? false : Promise.reject(error)),
      ),

    async comments(file, callerSignal) {
      if (!HAVE_COMMENTS.includes(known(file)?.mimeType ?? "")) return NO_COMMENTS;
      // The download's question goes first, so that the person is asked the same thing on each try.
      async function confirm(question: string): Promise<void> {
        await downloads.get(file.id);
        await confirmReading(file)(question);
      }
      // The text is waiting for the comments, so they get only a part of the call's time.
      const signal = AbortSignal.any([callerSignal, AbortSignal.timeout(stallMs)]);
      try {
        const request = { units: UNITS.list, confirm, signal };
        const result = await callTool("read_file_content", { fileId: file.id, includeComments: true }, request);
        const { fileContent, commentsNotSupported, ...lists } = outputOf(result, readSchema);
        if (commentsNotSupported) return undefined;
        const threads = Object.values(lists).flat();
        const passages = passagesIn(threads.length > 0 ? fileContent : "");
        const items = threads.slice(0, MAX_COMMENTS).map(
          ({ commentId, status, headPost, replies }): Comment => ({
            ...headPost,
            about: passages.get(commentId) ?? "",
            resolved: status === "RESOLVED",
            replies: replies.filter(({ text }) => text),
          }),
        );
        return { items, more: threads.length > items.length };
      } catch (error) {
        callerSignal.throwIfAborted();
        if (error instanceof Unconfirmed) throw error;
        if (error instanceof DriveRefusal && error.kind === "forbidden") return undefined;
        // What is wrong with the file or the account fails the request for the text too.
        if (signal.aborted || error instanceof Failure || error instanceof DriveRefusal)
          return { items: [], more: false, failed: true };
        throw error;
      }
    },
  };
}
