import { z } from "zod";
import { requireFolder } from "../../gate/file.ts";
import { findFiles, listPicks } from "../../gate/lists/list.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { cursor, folderId, pageSize } from "../arguments.ts";
import { listResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export function list(access: Access): Tool {
  const picked = access === "picked";
  return defineTool("list", access, {
    title: picked ? "List picked files" : "List recent files",
    description: `Lists ${picked ? "the Drive files picked for this agent, latest pick first" : "Drive files, last modified first"}.`,
    arguments: z.strictObject({
      order: z.enum(picked ? ["picked", "recent", "name"] : ["recent", "name"]).optional(),
      folder_id: folderId.describe("Only this folder's children"),
      page_size: pageSize,
      cursor,
    }),
    async run(call, { folder_id, order = picked && !folder_id ? "picked" : "recent", page_size: size, cursor }) {
      if (picked && !folder_id && order !== "recent")
        return listResult(call, await listPicks(call, order, { size, cursor }), []);
      if (order === "picked")
        throw new Failure(
          "invalid_arguments",
          "A folder's files cannot be listed in the order of picking. Use recent or name.",
        );
      const folder = folder_id && ((await requireFolder(call, folder_id))?.ref ?? folder_id);
      return listResult(call, await findFiles(call, { folder, order }, { size, cursor }), [
        picked &&
          folder !== undefined &&
          "Picking a folder does not pick the files in it: the user picks each one at manage_url.",
      ]);
    },
  });
}
