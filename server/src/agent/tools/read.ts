import { z } from "zod";
import { firstPage, laterPage } from "../../documents/reading/reading.ts";
import { isCsv } from "../../documents/tables/csv.ts";
import { requestFor, requireApproval } from "../../gate/approval.ts";
import { countFile, readDocument, requireContent } from "../../gate/content.ts";
import { fileChanged, makeReadCursor, openReadCursor } from "../../gate/cursor.ts";
import { requireFile } from "../../gate/file.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { cursor, fileIdAndPlace, forApproval, plainText } from "../arguments.ts";
import { base64, blocksResult, contentHeader, notesOf, some } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const read = (access: Access): Tool =>
  defineTool("read", access, {
    title: "Read a file",
    description:
      "Reads Docs, Sheets, Slides, PDF, Office, text and images: a JSON header, then a page. Of a long file read one section, or use find or query.",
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
      const document = await readDocument(call, file);
      const header = { ...contentHeader(call, file, document), mime_type: file.metadata.mimeType };

      if (document.kind === "image") {
        if (open) throw fileChanged();
        await countFile(call, file);
        const notes = notesOf(call, [(section ?? range) && "A picture has no sections or ranges."], document.notes);
        const image = { type: "image", mimeType: document.mimeType, data: base64(document.bytes) } as const;
        return blocksResult({ ...header, total_chars: 0, notes: some(notes) }, image, document.bytes.length);
      }
      const place = open?.placeIn(document);
      // From here on even an error tells of the content, since it lists sections.
      await countFile(call, file);
      const readable = { document, isCsv: isCsv(file.metadata), showsScans: false, derive: call.gate.derive };
      const { text, about, notes, next } = await (place
        ? laterPage(readable, place)
        : firstPage(readable, { section, range, link }));
      return blocksResult(
        {
          ...header,
          total_chars: document.text.length,
          next_cursor: next && makeReadCursor(call, file, document, next),
          ...about,
          notes: some(notesOf(call, document.notes, [place?.note], notes)),
        },
        { type: "text", text },
        Buffer.byteLength(text),
      );
    },
  });
