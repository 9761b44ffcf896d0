import { z } from "zod";
import type { TextDocument } from "../../documents/document.ts";
import { fold } from "../../documents/fold.ts";
import { partsOf } from "../../documents/outline/parts.ts";
import { firstPage, laterPage } from "../../documents/reading/reading.ts";
import { isCsv } from "../../documents/tables/csv.ts";
import { type Cleared, requestFor, requireApproval } from "../../gate/approval.ts";
import type { Call } from "../../gate/call.ts";
import { hasCommentsRead, readDocument, readScannedPages, requireContent } from "../../gate/content.ts";
import { countWithRow } from "../../gate/count-file.ts";
import { fileChanged, makeReadCursor, openReadCursor } from "../../gate/cursor.ts";
import { requireFile } from "../../gate/file.ts";
import { blocksType } from "../../rules/decision/checks.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { cursor, fileIdAndPlace, forApproval, plainText } from "../arguments.ts";
import { blocksResult, contentHeader, imageBlock, notesOf, some } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const read = (access: Access): Tool =>
  defineTool("read", access, {
    title: "Read a file",
    description:
      "Reads Docs, Sheets, Slides, PDF, Office, text and images: a JSON header, then a page. Do not page through a long file: read one section, or use find or query.",
    arguments: z.strictObject({
      file_id: fileIdAndPlace,
      section: plainText(1000).optional().describe("A heading, tab or sheet; page 12; slide 3; comments"),
      range: plainText(1000).optional().describe("Such as Sheet1!A1:D20; gives formulas too"),
      cursor,
    }),
    async run(call, { file_id: { ref, link }, section, range, cursor }) {
      const passed = await requireFile(call, ref);
      const open = cursor === undefined ? undefined : openReadCursor(call, passed, cursor);
      requireContent(call, passed);
      const request = requestFor(passed, open ? {} : forApproval({ section, range }));
      const [file] = await requireApproval(call, { request, continues: open?.approved }, passed);
      const { mimeType } = file.metadata;
      const comments = hasCommentsRead(mimeType) || (open ? open.inComments : fold(section ?? "") === "comments");
      const document = await readDocument(call, file, { comments, wanted: open?.cameFrom });

      if (document.kind === "image") {
        if (open) throw fileChanged();
        countWithRow(call, file);
        const header = { ...contentHeader(call, file), mime_type: mimeType, total_chars: 0 };
        const notes = notesOf(call, [(section ?? range) && "A picture has no sections or ranges."], document.notes);
        return blocksResult({ ...header, notes: some(notes) }, imageBlock(document), document.bytes.length);
      }
      const place = open?.placeIn(document);
      const showsScans = await mayShowScans(call, file, document);
      // From here on even an error tells of the content, since it lists sections.
      countWithRow(call, file);
      const readable = { document, isCsv: isCsv(file.metadata), showsScans, derive: call.gate.derive };
      const { text, about, notes, scans, next } = await (place
        ? laterPage(readable, place)
        : firstPage(readable, { section, range, link }));
      const images = await readScannedPages(call, file, document, scans);
      const header = {
        ...contentHeader(call, file),
        mime_type: mimeType,
        as_of: document.takenAt?.toISOString(),
        total_chars: document.text.length,
        next_cursor: next && makeReadCursor(call, file, document, next),
        ...about,
      };
      const own = [
        place?.note,
        !comments && !open && "Its comments in Drive, if any, are in section comments.",
        images.length > 0 &&
          `The pictures that follow are the scanned pages ${images.map(({ page }) => page).join(", ")}.`,
      ];
      return blocksResult(
        { ...header, notes: some(notesOf(call, document.notes, notes, own)) },
        [{ type: "text", text }, ...images.map(imageBlock)],
        images.reduce((sum, { bytes }) => sum + bytes.length, Buffer.byteLength(text)),
      );
    },
  });

/** Where policy keeps pictures back, a PDF's other pages are still read. One with no others is no success. */
async function mayShowScans(call: Call, file: Cleared<"read">, document: TextDocument): Promise<boolean> {
  const { pages } = document.uninspected;
  if (pages.length === 0) return false;
  const isBlockedType = blocksType(call.settings, "image/jpeg");
  if (!isBlockedType && call.settings.uninspected === "allow") return true;
  if (pages.length < partsOf(document).pages.length) return false;
  if (!isBlockedType) await readScannedPages(call, file, document, pages.slice(0, 1));
  throw new Failure(
    "no_text",
    "Every page of this PDF is a scan with no text layer, and policy blocks pictures. Ask the user for a copy that has text.",
  );
}
