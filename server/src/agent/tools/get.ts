import { z } from "zod";
import { folderNote } from "../../gate/content.ts";
import { followShortcuts, hasPassed, requireFile } from "../../gate/file.ts";
import { FOLDER, SHORTCUT } from "../../google/drive.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId } from "../arguments.ts";
import { details, fileResult, notesOf, summary } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const get = (access: Access): Tool =>
  defineTool("get", access, {
    title: "Get file details",
    description: "Gives a file's name, type, size, owner and link, without its content.",
    arguments: z.strictObject({ file_id: fileId }),
    async run(call, { file_id }) {
      const file = await requireFile(call, file_id);
      const target = (await followShortcuts(call, [file])).filter(hasPassed).find(({ shortcutId }) => shortcutId);
      const { mimeType } = file.metadata;
      return fileResult({ ...details(call, file), target: target && summary(call, target) }, [
        mimeType === FOLDER && folderNote(call),
        mimeType === SHORTCUT &&
          !target &&
          "This is a shortcut, and its target is judged by itself. Reading the shortcut says what the target needs.",
        ...notesOf(call),
      ]);
    },
  });
