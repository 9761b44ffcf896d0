import { z } from "zod";
import { findFiles } from "../../gate/lists/list.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { cursor, instant, mimeType, pageSize, words } from "../arguments.ts";
import { listResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

export const search = (access: Access): Tool =>
  defineTool("search", access, {
    title: access === "picked" ? "Search picked files" : "Search files",
    description: "Finds Drive files whose name or content has all the words.",
    arguments: z.strictObject({
      query: words.describe("Plain words; no operators"),
      mime_type: mimeType.optional().describe("Such as application/pdf or image/*"),
      modified_after: instant.optional().describe("An ISO date or time"),
      page_size: pageSize,
      cursor,
    }),
    async run(call, { query, mime_type, modified_after, page_size: size, cursor }) {
      // Matching content would let an agent read, word by word, what it must ask to read.
      const namesOnly = call.settings.read !== "allow";
      const wanted = { words: query, namesOnly, mimeType: mime_type, modifiedAfter: modified_after };
      return listResult(call, await findFiles(call, wanted, { size, cursor }), [
        namesOnly && "Only names were searched, because reading needs the user's approval.",
      ]);
    },
  });
