import { z } from "zod";
import { requestFor, requireApproval } from "../../gate/approval.ts";
import { checkDriveRefusal } from "../../gate/check.ts";
import { requireFile } from "../../gate/file.ts";
import { shown } from "../../gate/inspection.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId } from "../arguments.ts";
import { fileResult, notesOf, summary } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const permissions = (access: Access): Tool =>
  defineTool("permissions", access, {
    title: "See who has access",
    description: "Lists whom a file is shared with. Cannot change sharing.",
    arguments: z.strictObject({ file_id: fileId }),
    async run(call, { file_id }) {
      const passed = await requireFile(call, file_id);
      const [file] = await requireApproval(call, { request: requestFor(passed) }, passed);
      const { items, more } = await call.drive
        .permissions(file.ref)
        .catch((error: unknown) => checkDriveRefusal(call, file.facts, error));
      const permissions = items.map((item) => ({
        ...item,
        name: shown(call, item.name),
        email: shown(call, item.email),
      }));
      return fileResult(
        { ...summary(call, file), permissions },
        notesOf(call, [more && "The file has more permissions than these. The user can see all of them in Drive."]),
      );
    },
  });
