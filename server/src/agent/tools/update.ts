import { z } from "zod";
import { requestFor } from "../../gate/approval.ts";
import { destinationOfChange } from "../../gate/destination.ts";
import { requireFile } from "../../gate/file.ts";
import { bytesOf, writeOnce } from "../../gate/write-once.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId, fileName, plainText } from "../arguments.ts";
import { writeResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const update = (access: Access): Tool =>
  defineTool("update", access, {
    title: "Rename or describe a file",
    description: "Sets a picked file's name or description. Cannot change content, sharing or place.",
    arguments: z
      .strictObject({ file_id: fileId, name: fileName.optional(), description: plainText(25_000).optional() })
      .refine(
        ({ name, description }) => name !== undefined || description !== undefined,
        "Give name, description or both",
      ),
    async run(call, { file_id, ...change }) {
      const passed = await destinationOfChange(call, await requireFile(call, file_id), [
        change.name,
        change.description,
      ]);
      const written = await writeOnce(call, {
        items: [passed],
        request: requestFor(passed, change),
        identity: [passed.ref.id, change],
        bytes: bytesOf(change.name, change.description),
        stillHolds: ({ name, description = "" }) =>
          name === (change.name ?? name) && description === (change.description ?? description),
        send: (file) => call.drive.update(file.ref, change),
      });
      return writeResult(call, written, [], { audience: passed.audience.reach });
    },
  });
