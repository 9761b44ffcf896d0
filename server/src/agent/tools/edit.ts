import { z } from "zod";
import { unchanged } from "../../documents/wording.ts";
import type { TextChange } from "../../documents/writing/replace.ts";
import { requireContent } from "../../gate/content.ts";
import { destinationOfChange } from "../../gate/destination.ts";
import { editFile, textOf } from "../../gate/edit.ts";
import type { CellChange } from "../../gate/edit-plans.ts";
import { requireFile } from "../../gate/file.ts";
import type { Abilities } from "../../google/drive.ts";
import { GOOGLE_DOC, GOOGLE_SHEET } from "../../google/exports.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId, MAX_TEXT_CHARS, plainText } from "../arguments.ts";
import { writeResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";
import { TEXT_TYPE } from "./create.ts";

const MAX_CELLS = 10_000;
/** Google's own limit. */
const MAX_CELL_CHARS = 50_000;

const schema = z.strictObject({
  file_id: fileId,
  old_text: plainText(MAX_TEXT_CHARS).optional(),
  new_text: plainText(MAX_TEXT_CHARS).optional(),
  sheet: plainText(200).optional(),
  range: plainText(300).optional(),
  values: z
    .array(z.array(z.preprocess((cell) => cell ?? "", plainText(MAX_CELL_CHARS))))
    .refine(
      (rows) => rows.length <= MAX_CELLS && rows.flat().length > 0 && rows.flat().length <= MAX_CELLS,
      `Give from 1 to ${MAX_CELLS} cells, as a list of rows`,
    )
    .optional(),
});

const RETRY =
  "Picket took it for a retry. To add the same thing twice on purpose, put both in one call, or wait ten minutes.";

export const edit = (access: Access, { noEditors }: Abilities): Tool =>
  defineTool("edit", access, {
    title: "Edit a file",
    description: noEditors
      ? "In a text file, replaces the one match of old_text with new_text; without old_text, appends. Docs and Sheets cannot be edited through Google's MCP server."
      : "In a Doc or text file, replaces the one match of old_text with new_text, both plain text and not Markdown; without old_text, appends. In a Sheet, sets range (A1) to values, a list of rows; without range, appends them.",
    arguments: schema,
    async run(call, args) {
      const passed = await requireFile(call, args.file_id);
      requireContent(call, passed);
      if (noEditors && [GOOGLE_DOC, GOOGLE_SHEET].includes(passed.metadata.mimeType))
        throw new Failure("unsupported_type", noEditors);
      const file = await destinationOfChange(call, passed, [
        args.new_text,
        args.values && textOf({ values: args.values }),
      ]);
      const change = changeOf(passed.metadata.mimeType, args);
      const { written, plan } = await editFile(call, file, change);
      const appends = "values" in change ? change.range === undefined : change.oldText === undefined;
      const notes = plan?.notes ?? [appends && RETRY];
      return writeResult(call, written, notes, { changed: plan?.summary, audience: file.audience.reach });
    },
  });

function changeOf(mimeType: string, args: z.infer<typeof schema>): TextChange | CellChange {
  const { old_text: oldText, new_text: newText, sheet, range, values } = args;
  if (mimeType === GOOGLE_SHEET) {
    if (!values || oldText !== undefined || newText)
      throw unchanged("This is a Sheet: give values, and neither old_text nor new_text.");
    return { sheet, range, values };
  }
  if (mimeType !== GOOGLE_DOC && !TEXT_TYPE.test(mimeType))
    throw new Failure(
      "unsupported_type",
      "Only Google Docs, Google Sheets and text files can be edited. Make a new file instead.",
    );
  if (newText === undefined || values || sheet !== undefined || range !== undefined)
    throw unchanged("This is not a Sheet: give new_text, with old_text to replace or without it to append.");
  if (newText === (oldText ?? ""))
    throw unchanged("new_text must differ from old_text, and cannot be empty when it is appended.");
  return { oldText, newText };
}
