import { Failure } from "../../rules/decision/failure.ts";
import type { Drive, DriveFile } from "../drive.ts";
import { Rejection } from "../rest/errors.ts";
import { toDriveFile } from "../rest/metadata.ts";
import { UNITS } from "../rest/parameters.ts";
import type { Context } from "./context.ts";
import { fileSchema } from "./find.ts";
import { outputOf, type Result } from "./rpc.ts";

const given = (shown: Record<string, string | undefined>): Record<string, string> =>
  Object.fromEntries(Object.entries(shown).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));

export function writeMethods({
  callTool,
  get,
  asking,
}: Context): Pick<Drive, "create" | "copy" | "update" | "replaceContent"> {
  const units = UNITS.edit;

  /** The write has happened, so nothing here may say otherwise. A file without its facts does not pass the gate. */
  async function written(result: Result): Promise<DriveFile> {
    const { id, title, mimeType, resourceKey } = outputOf(result, fileSchema);
    const [file] = await get([{ id, resourceKey }]).catch(() => []);
    return file ?? toDriveFile({ id, name: title, mimeType, resourceKey });
  }

  return {
    async create(folder, { name, mimeType, content }) {
      const isGoogles = mimeType.startsWith("application/vnd.google-apps.");
      const args = {
        title: name,
        parentId: folder.id,
        contentMimeType: content?.mimeType ?? mimeType,
        textContent: content?.text ?? (isGoogles ? undefined : ""),
        // Left to itself, Google makes a Doc or a Sheet of any text.
        disableConversionToGoogleType: !isGoogles,
      };
      const confirm = asking([folder], given({ name, mime_type: mimeType, text: content?.text }));
      return written(await callTool("create_file", args, { units, confirm }));
    },

    async copy(file, folder, name) {
      const args = { fileId: file.id, parentId: folder.id, title: name };
      return written(await callTool("copy_file", args, { units, confirm: asking([file, folder], { name }) }));
    },

    async update(file, change) {
      const args = { fileId: file.id, title: change.name, description: change.description };
      const now = await written(await callTool("update_file", args, { units, confirm: asking([file], given(change)) }));
      // Google's servers often take an empty text for one that was left out.
      if (change.description !== "" || !now.description) return now;
      // With a new name too, a part of the change has been made, so the write is one in doubt.
      const Kept = change.name === undefined ? Rejection : Failure;
      throw new Kept("drive_refused", "Google's MCP server kept the description. The user can clear it in Drive.");
    },

    async replaceContent(file, { mimeType, bytes }) {
      const content = Buffer.from(bytes);
      const args = { fileId: file.id, contentMimeType: mimeType, base64Content: content.toString("base64") };
      await callTool("upload_file_revision", args, { units, confirm: asking([file], { text: content.toString() }) });
    },
  };
}
