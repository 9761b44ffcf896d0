import { z } from "zod";
import { pageIn } from "../../documents/document.ts";
import { requestFor, requireApproval } from "../../gate/approval.ts";
import { countFile, readDocument, requireContent } from "../../gate/content.ts";
import { openCursor, sealCursor } from "../../gate/cursor.ts";
import { requireFile } from "../../gate/file.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { cursor, fileId } from "../arguments.ts";
import { base64, blocksResult, fileHeader, some } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

/** The hash of the text and not Drive's version, which also moves on changes that nobody can see. */
type Place = [offset: number, hash: string, approved: boolean];

export const read = (access: Access): Tool =>
  defineTool("read", access, {
    title: "Read a file",
    description:
      "Reads Docs, Sheets, Slides, PDF, Office, text and image files. Gives a JSON header, then one page; with next_cursor, more follows, and notes names what could not be read.",
    arguments: z.strictObject({ file_id: fileId, cursor }),
    async run(call, args) {
      const passed = await requireFile(call, args.file_id);
      const [offset = 0, hash, continues] = openCursor<Place>(call, passed.ref.id, args.cursor) ?? [];
      requireContent(call, passed);
      const [file] = await requireApproval(call, { request: requestFor(passed), continues }, passed);
      const document = await readDocument(call, file);
      if (hash !== undefined && (document.kind !== "text" || document.hash !== hash))
        throw new Failure(
          "file_changed",
          "The file's text has changed since the last page. Read it again from the start, without the cursor.",
        );
      await countFile(call, file);

      const notes = some(document.notes);
      if (document.kind === "image") {
        const image = { type: "image", mimeType: document.mimeType, data: base64(document.bytes) } as const;
        return blocksResult({ ...fileHeader(file), total_chars: 0, notes }, image, document.bytes.length);
      }
      const { text, next } = pageIn(document, offset);
      const place = next && ([next, document.hash, call.audit.approvalId !== undefined] satisfies Place);
      const next_cursor = place ? sealCursor(call, file.ref.id, place) : undefined;
      const header = { ...fileHeader(file), total_chars: document.text.length, next_cursor, notes };
      return blocksResult(header, { type: "text", text }, Buffer.byteLength(text));
    },
  });
