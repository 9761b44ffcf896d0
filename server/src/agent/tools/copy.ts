import { z } from "zod";
import { requestFor } from "../../gate/approval.ts";
import { requireContent } from "../../gate/content.ts";
import { destinationOfCopy } from "../../gate/destination.ts";
import { requireFile } from "../../gate/file.ts";
import { writeOnce } from "../../gate/write-once.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { destinationId, fileId, fileName } from "../arguments.ts";
import { writeResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const copy = (access: Access): Tool =>
  defineTool("copy", access, {
    title: "Copy a file",
    description: "Copies a picked file within its own drive, but into no shared folder except its own.",
    arguments: z.strictObject({ file_id: fileId, name: fileName.optional(), folder_id: destinationId }),
    async run(call, args) {
      const original = await requireFile(call, args.file_id);
      requireContent(call, original);
      const folder = await destinationOfCopy(call, original, args.folder_id);
      const name = args.name ?? `Copy of ${original.metadata.name}`;
      const written = await writeOnce(call, {
        items: [folder, original],
        request: { ...requestFor(original, { name }), folder: { id: folder.ref.id, name: folder.name } },
        identity: [original.ref.id, folder.ref.id, name],
        // Copying must not be a way to renew a pick.
        pickedAt: new Date(original.state.pick?.pickedAt ?? 0),
        send: (parent, file) => call.drive.copy(file.ref, parent.ref, name),
      });
      return writeResult(call, written);
    },
  });
