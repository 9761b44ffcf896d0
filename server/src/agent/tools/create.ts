import { z } from "zod";
import { DELIMITERS, formulasNote, safeCsv } from "../../documents/writing/formulas.ts";
import { safeMarkdown } from "../../documents/writing/markdown.ts";
import { destinationOfNew } from "../../gate/destination.ts";
import { bytesOf, writeOnce } from "../../gate/write-once.ts";
import type { NewFile } from "../../google/drive.ts";
import { FOLDER } from "../../google/drive.ts";
import { GOOGLE_DOC, GOOGLE_SHEET } from "../../google/exports.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { destinationId, fileName, MAX_TEXT_CHARS, mimeType, plainText } from "../arguments.ts";
import { writeResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const create = (access: Access): Tool =>
  defineTool("create", access, {
    title: "Create a file",
    description: "Makes a file from text, and picks it for this agent.",
    arguments: z.strictObject({
      name: fileName,
      text: plainText(MAX_TEXT_CHARS).optional(),
      mime_type: mimeType
        .default("text/plain")
        .describe(`A text type; ${GOOGLE_DOC} from Markdown; ${GOOGLE_SHEET} from CSV; or ${FOLDER}`),
      folder_id: destinationId,
    }),
    async run(call, { name, mime_type, text: given = "", folder_id }) {
      const { text, notes } = await asText(mime_type, given);
      const file = newFile(name, mime_type, text);
      // Taking a tag out can join the two halves of a value, so it is the text as written that is inspected.
      const folder = await destinationOfNew(call, mime_type, folder_id, [name, text]);
      const written = await writeOnce(call, {
        items: [folder],
        request: { folder: { id: folder.ref.id, name: folder.name }, arguments: { name, mime_type, text } },
        identity: [folder.ref.id, file],
        bytes: bytesOf(text),
        pickedAt: call.now,
        send: (parent) => call.drive.create(parent.ref, file),
      });
      return writeResult(call, written, notes, { audience: folder.audience.reach });
    },
  });

/** The agent's text without whatever Google, or a spreadsheet program, would fetch or compute. */
async function asText(mimeType: string, given: string): Promise<{ text: string; notes: (string | false)[] }> {
  if (mimeType === GOOGLE_DOC) {
    const { text, pictures, tags } = await safeMarkdown(given);
    const notes = [
      pictures > 0 && `Pictures are not imported (${pictures}); each left its description. Give a link instead.`,
      tags > 0 && `Raw HTML is not imported (${tags} tags); the text inside it was kept.`,
    ];
    return { text, notes };
  }
  const delimiter = mimeType === GOOGLE_SHEET ? "," : DELIMITERS.get(mimeType);
  const { text, formulas } = delimiter ? await safeCsv(given, delimiter) : { text: given, formulas: 0 };
  return { text, notes: [formulasNote(formulas)] };
}

/** What the text is taken to be when Drive turns it into one of its own types. */
const CONVERTED_FROM = new Map([
  [GOOGLE_DOC, "text/markdown"],
  [GOOGLE_SHEET, "text/csv"],
]);

export const TEXT_TYPE: RegExp = /^text\/[\w.+-]+$|^application\/(json|xml|yaml)$/;

function newFile(name: string, mimeType: string, text: string): NewFile {
  if (mimeType === FOLDER) {
    if (text)
      throw new Failure("invalid_arguments", "A folder holds no text. Leave out text, or choose another mime_type.");
    return { name, mimeType, content: undefined };
  }
  const sent = CONVERTED_FROM.get(mimeType) ?? (TEXT_TYPE.test(mimeType) ? mimeType : undefined);
  if (!sent)
    throw new Failure(
      "unsupported_type",
      `A file of that type cannot be made from text. Use a text type, ${GOOGLE_DOC}, ${GOOGLE_SHEET} or ${FOLDER}.`,
    );
  return { name, mimeType, content: text ? { mimeType: sent, text } : undefined };
}
