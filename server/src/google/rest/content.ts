import { Failure } from "../../rules/decision/failure.ts";
import type { ContentRequest, FileRef } from "../drive.ts";
import { type Drive, DriveRefusal, EXPORT_LIMIT_MS } from "../drive.ts";
import { exportTypes } from "../exports.ts";
import type { Client } from "./client.ts";
import { listIn, Outage, Rejection } from "./errors.ts";
import { toComment } from "./metadata.ts";
import { UNITS } from "./parameters.ts";
import { type Send, several } from "./send.ts";

const REMARK = "author/displayName,createdTime,content";
const COMMENT_FIELDS = `nextPageToken,comments(${REMARK},quotedFileContent/value,resolved,replies(${REMARK}))`;

/** An export that failed after a long wait is not begun again, which would take as long and most likely end the same. */
function afterLongWait(outage: Outage, waitedMs: number): Failure {
  const seconds = Math.ceil(waitedMs / 1000);
  // Drive often says 500 of a large Sheet, where it should say `exportSizeLimitExceeded`.
  if (outage.status === 500) {
    return new Rejection(
      "too_large",
      `Drive worked on this file's export for ${seconds} s and then gave up, which most likely means that it is too large to export. Ask the user for a smaller part of it.`,
    );
  }
  return new Outage(`Drive's export of this file broke off after ${seconds} s`, "rejected", outage);
}

/** What a file holds: its bytes or an export, and its comments. */
export function contentMethods(
  { api, stallMs }: Client,
  send: Send,
): Pick<Drive, "content" | "isAbusive" | "comments"> {
  function content(file: FileRef, { exportAs, maxBytes }: ContentRequest, signal?: AbortSignal): Promise<Uint8Array> {
    const request = { units: UNITS.content, about: [file], signal, maxBytes };
    if (!exportAs) {
      const parameters = { fileId: file.id, alt: "media", supportsAllDrives: true };
      return send(request, async (options) => (await api.files.get(parameters, options)).data as Uint8Array);
    }
    // Drive is silent while it makes an export, so a long silence is no sign of trouble here.
    return send({ ...request, stallMs: EXPORT_LIMIT_MS }, async (options) => {
      const began = performance.now();
      try {
        return (await api.files.export({ fileId: file.id, mimeType: exportAs }, options)).data as Uint8Array;
      } catch (error) {
        const waitedMs = performance.now() - began;
        throw error instanceof Outage && error.kind === "retry" && waitedMs >= stallMs
          ? afterLongWait(error, waitedMs)
          : error;
      }
    });
  }

  return {
    content,

    isAbusive: (file) =>
      content(file, { exportAs: exportTypes(file.mimeType)?.[0], maxBytes: 1 }).then(
        () => false,
        (error: unknown) => {
          if (error instanceof Failure && error.code === "too_large") return false;
          if (error instanceof DriveRefusal && error.kind === "abusive") return true;
          throw error;
        },
      ),

    async comments(file, callerSignal) {
      // The text is waiting for the comments, so they get only a part of the call's time.
      const late = new AbortController();
      using _timer = setTimeout(() => late.abort(new Outage("Drive did not list the comments", "retry")), stallMs);
      const signal = AbortSignal.any([callerSignal, late.signal]);
      try {
        return await several(send, { file, signal }, async (page, options) => {
          const { data } = await api.comments.list({ ...page, fields: COMMENT_FIELDS }, options);
          return [listIn(data?.comments).map(toComment), data.nextPageToken];
        });
      } catch (error) {
        callerSignal.throwIfAborted();
        if (error instanceof DriveRefusal && error.kind === "forbidden") return undefined;
        // What is wrong with the file or the account fails the request for the text too.
        if (error instanceof Failure || error instanceof DriveRefusal) return { items: [], more: false, failed: true };
        throw error;
      }
    },
  };
}
