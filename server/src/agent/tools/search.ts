import { z } from "zod";
import { doubtedWords } from "../../gate/lists/confirm-hits.ts";
import { folderTree } from "../../gate/lists/folder-tree.ts";
import { findFiles } from "../../gate/lists/list.ts";
import { type Abilities, type DriveQuery, FOLDER } from "../../google/drive.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { cursor, folderId, instant, mimeType, pageSize, plainText, words } from "../arguments.ts";
import { listResult } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

const OPERATOR = /^(OR|AND|NOT|or|\|\|?|&&?|[-+(]\S+|\S+[*)]|\w+:\S+)$/;

const owner = plainText(320)
  .trim()
  .toLowerCase()
  .refine((text) => text === "me" || /^\S+@\S+$/.test(text), "Give me, or an email address");

export const search = (access: Access, { uncheckedHits }: Abilities): Tool =>
  defineTool("search", access, {
    title: "Search files",
    description: "Lists files by words in their name or content, or by filters alone. For what they say, use find.",
    arguments: z.strictObject({
      query: words.optional().describe("Plain words, all required"),
      folder_id: folderId,
      mime_type: mimeType.optional().describe("Such as application/pdf or image/*"),
      modified_after: instant.optional().describe("ISO date or time"),
      owner: owner.optional().describe("me, or an address"),
      page_size: pageSize,
      cursor,
    }),
    async run(call, { query, folder_id, mime_type, modified_after, owner, page_size: size, cursor }) {
      // Matching content would let an agent read, word by word, what it must ask to read.
      const namesOnly = call.settings.read !== "allow";
      const tree = folder_id && (await folderTree(call, folder_id, { mimeType: FOLDER }));
      const wanted: DriveQuery = {
        ...(query ? { words: query, namesOnly } : { order: "recent" }),
        folders: tree?.folders,
        mimeType: mime_type,
        modifiedAfter: modified_after,
        owner,
      };
      const listing = await findFiles(call, wanted, { size, cursor });
      const hasOperator = listing.files.length === 0 && (query ?? []).some((word) => OPERATOR.test(word));
      return listResult(call, listing, [
        query !== undefined && namesOnly && "Only names were searched, because reading needs the user's approval.",
        // On every such search, since a note that came only with a hit would confirm a guess.
        !namesOnly && doubtedWords(call.settings, query ?? []).length > 0 && uncheckedHits,
        hasOperator &&
          "The words are literal, and a file must have them all: OR, NOT, - and * are not operators. Search for each by itself, or use find, which takes any of them.",
        ...(tree?.notes ?? []),
      ]);
    },
  });
