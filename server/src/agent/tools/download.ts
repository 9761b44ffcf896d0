import { z } from "zod";
import { requestFor, requireApproval } from "../../gate/approval.ts";
import { countFile, requireContent } from "../../gate/content.ts";
import { downloadBytes } from "../../gate/download.ts";
import { requireFile } from "../../gate/file.ts";
import { exportTypes, keepsFirstSheetOnly } from "../../google/exports.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId, mimeType } from "../arguments.ts";
import { base64, blocksResult, fileHeader, some } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

const MAX_MB = 10;
const MAX_BYTES = MAX_MB << 20;

export const download = (access: Access): Tool =>
  defineTool("download", access, {
    title: "Download a file",
    description: `Gives a file's bytes, up to ${MAX_MB} MB, as an embedded resource. For its text, read it instead.`,
    arguments: z.strictObject({
      file_id: fileId,
      export_mime_type: mimeType.optional().describe("For Google's own types; by default the Office format"),
    }),
    async run(call, args) {
      const passed = await requireFile(call, args.file_id);
      requireContent(call, passed);
      const { id, mimeType } = passed.metadata;
      const exportAs = chooseExport(mimeType, args.export_mime_type);
      // The size of one of Google's own files says nothing about its export's.
      const size = exportAs ? MAX_BYTES : (passed.metadata.size ?? MAX_BYTES);
      if (size > MAX_BYTES)
        throw new Failure(
          "too_large",
          `The file is over the ${MAX_MB} MB limit for downloads. Read it in pages instead, or ask the user for a smaller part.`,
        );

      return call.gate.limits.downloads.spend(call.person.id, size, call.signal, async () => {
        const request = requestFor(passed, exportAs ? { export_mime_type: exportAs } : {});
        const [file] = await requireApproval(call, { request }, passed);
        const bytes = await downloadBytes(call, file, { exportAs, maxBytes: MAX_BYTES });
        await countFile(call, file);
        const notes = some([keepsFirstSheetOnly(mimeType, exportAs) && "This format holds only the first sheet."]);
        const resource = { uri: `picket://files/${id}`, mimeType: exportAs ?? mimeType, blob: base64(bytes) };
        const header = { ...fileHeader(file), export_mime_type: exportAs, size: bytes.length, notes };
        return blocksResult(header, { type: "resource", resource }, bytes.length);
      });
    },
  });

function chooseExport(mimeType: string, wanted: string | undefined): string | undefined {
  const offered = exportTypes(mimeType);
  if (!offered) {
    if (wanted === undefined || wanted === mimeType) return undefined;
    throw new Failure(
      "invalid_arguments",
      "Only Google's own Docs, Sheets, Slides and Drawings can be exported. Leave out export_mime_type to get the file as it is.",
    );
  }
  if (offered.length === 0)
    throw new Failure(
      "unsupported_type",
      `Drive cannot export a file of type ${mimeType}. The user can open it in Drive.`,
    );
  if (wanted === undefined || offered.includes(wanted)) return wanted ?? offered[0];
  throw new Failure(
    "unsupported_type",
    `Drive cannot export this file as that type. Use one of: ${offered.join(", ")}.`,
  );
}
