import { z } from "zod";
import { requestFor } from "../../gate/approval.ts";
import type { Call } from "../../gate/call.ts";
import { requireContent } from "../../gate/content.ts";
import { destinationOfCopy } from "../../gate/destination.ts";
import type { PassedFile } from "../../gate/file.ts";
import { requireFile } from "../../gate/file.ts";
import { writeOnce } from "../../gate/write-once.ts";
import { DriveRefusal } from "../../google/drive.ts";
import { rememberAbusive } from "../../records/calls/file-states.ts";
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
      const folder = await destinationOfCopy(call, original, args.folder_id, [args.name]);
      const name = args.name ?? `Copy of ${original.metadata.name}`;
      const written = await writeOnce(call, {
        items: [folder, original],
        request: { ...requestFor(original, { name }), folder: { id: folder.ref.id, name: folder.name } },
        identity: [original.ref.id, folder.ref.id, name],
        bytes: original.metadata.size ?? 0,
        // Copying must not be a way to renew a pick.
        pickedAt: new Date(original.state.pick?.pickedAt ?? 0),
        send: (parent, file) =>
          call.drive.copy(file.ref, parent.ref, name).catch((error) => whyNotCopied(call, file, error)),
      });
      return writeResult(call, written, [], { audience: folder.audience.reach });
    },
  });

/** Drive turns down a copy of malware in the same words as one that the user's role does not allow. */
async function whyNotCopied(call: Call, { metadata, ref }: PassedFile, error: unknown): Promise<never> {
  if (!(error instanceof DriveRefusal && error.kind === "forbidden")) throw error;
  // The copy was certainly not made, whatever becomes of this question.
  if (!(await call.drive.isAbusive({ ...metadata, ...ref }).catch(() => false))) throw error;
  await rememberAbusive(call.gate.db, metadata);
  throw new DriveRefusal("abusive");
}
