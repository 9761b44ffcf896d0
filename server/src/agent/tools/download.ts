import { z } from "zod";
import { MAX_DOWNLOAD_MB, planDownload } from "../../documents/plan-download.ts";
import { requestFor, requireApproval } from "../../gate/approval.ts";
import { requireContent } from "../../gate/content.ts";
import { countWithRow } from "../../gate/count-file.ts";
import { downloadBytes } from "../../gate/download.ts";
import { requireFile } from "../../gate/file.ts";
import { keepsFirstSheetOnly } from "../../google/exports.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId, mimeType } from "../arguments.ts";
import { base64, blocksResult, headerOf, notesOf, some } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const download = (access: Access): Tool =>
  defineTool("download", access, {
    title: "Download a file",
    description: `Gives a file's bytes, up to ${MAX_DOWNLOAD_MB} MB, as an embedded resource. For its text, read it instead.`,
    arguments: z.strictObject({
      file_id: fileId,
      export_mime_type: mimeType.optional().describe("For Google's own types; by default the Office format"),
    }),
    async run(call, args) {
      const passed = await requireFile(call, args.file_id);
      requireContent(call, passed);
      const { id, mimeType } = passed.metadata;
      const { exportAs, maxBytes, size } = planDownload(passed.metadata, args.export_mime_type);
      return call.gate.limits.downloads.spend(call.person.id, size, call.signal, async () => {
        const request = requestFor(passed, exportAs ? { export_mime_type: exportAs } : {});
        const [file] = await requireApproval(call, { request }, passed);
        // Fetching and inspecting the bytes is as much work as sending them.
        await call.gate.limits.pace(call.person.id, exportAs ? 0 : size, call.signal);
        const bytes = await downloadBytes(call, file, { exportAs, maxBytes });
        countWithRow(call, file);
        const named = headerOf(call, file);
        const notes = notesOf(call, [
          keepsFirstSheetOnly(mimeType, exportAs) && "This format holds only the first sheet.",
        ]);
        const resource = { uri: `picket://files/${id}`, mimeType: exportAs ?? mimeType, blob: base64(bytes) };
        const header = { ...named, export_mime_type: exportAs, size: bytes.length, notes: some(notes) };
        return blocksResult(header, { type: "resource", resource }, bytes.length);
      });
    },
  });
