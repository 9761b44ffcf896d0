import { z } from "zod";
import { type Drive, type DrivePage, DriveRefusal, type FileRef } from "../drive.ts";
import { parseFileLink } from "../file-link.ts";
import { Rejection } from "../rest/errors.ts";
import { UNITS } from "../rest/parameters.ts";
import type { Context } from "./context.ts";
import { toSearchQuery } from "./query.ts";
import { outputOf } from "./rpc.ts";

/** Google's `File`, as far as Picket goes by it. */
export const fileSchema: z.ZodType<Hit> = z
  .object({
    id: z.string().min(1),
    title: z.string().default(""),
    mimeType: z.string().default("application/octet-stream"),
    viewUrl: z.string().default(""),
  })
  // A resource key shows only in the file's link.
  .transform(({ viewUrl, ...file }) => ({ ...file, resourceKey: parseFileLink(viewUrl)?.resourceKey }));

export interface Hit extends FileRef {
  title: string;
  mimeType: string;
}

const listSchema = z.object({
  files: z.array(fileSchema).default([]),
  nextPageToken: z.string().optional(),
  omittedContent: z.unknown().optional(),
});

type Hits = Omit<DrivePage, "files"> & { files: Hit[] };

const MAX_SORTED = 1000;
const MAX_SORTED_PAGES = 10;

/** A search is about no one file that could be called flagged, but Google may say so of a folder that it names. */
function ineligibleFolder(error: unknown): never {
  if (!(error instanceof DriveRefusal && error.kind === "abusive")) throw error;
  throw new Rejection(
    "drive_refused",
    "Google says that a folder in this search is ineligible to be used in generative AI contexts. Search without folder_id.",
  );
}

export function findMethod({ callTool, get, asking }: Context): Drive["find"] {
  async function search(query: string, isOrdered: boolean, pageSize: number, pageToken?: string): Promise<Hits> {
    // Snippets are content, of files that no decision has passed yet.
    const paging = {
      pageSize,
      pageToken,
      excludeContentSnippets: true,
      orderBy: isOrdered ? "lastModified" : undefined,
    };
    const request = { units: UNITS.list, confirm: asking([], query ? { Search: query } : {}) };
    const result = await (query
      ? callTool("search_files", { ...paging, query }, request)
      : callTool("list_recent_files", paging, request)
    ).catch(ineligibleFolder);
    const { files, nextPageToken, omittedContent } = outputOf(result, listSchema);
    return { files, nextToken: nextPageToken || undefined, incomplete: Boolean(omittedContent) };
  }

  /** Google's server cannot sort by name, so Picket takes the whole list and does. The token is an offset. */
  async function byName(query: string, size: number, token = "0"): Promise<Hits> {
    const pages = [await search(query, false, MAX_SORTED)];
    for (let next = pages[0]?.nextToken; next; next = pages.at(-1)?.nextToken) {
      if (pages.length >= MAX_SORTED_PAGES || pages.flatMap(({ files }) => files).length >= MAX_SORTED)
        throw new Rejection(
          "invalid_arguments",
          "Google's MCP server cannot sort by name, and there are too many files for Picket to. Use the order recent, or a folder_id that holds fewer.",
        );
      pages.push(await search(query, false, MAX_SORTED, next));
    }
    const keyOf = ({ title, id }: Hit): string => `${title.toLowerCase()}\0${id}`;
    const all = pages.flatMap(({ files }) => files).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
    const end = Number(token) + size;
    return {
      files: all.slice(Number(token), end),
      nextToken: end < all.length ? String(end) : undefined,
      incomplete: pages.some(({ incomplete }) => incomplete),
    };
  }

  return async (wanted, { size, token }) => {
    const query = toSearchQuery(wanted);
    const hits = await (wanted.order === "name"
      ? byName(query, size, token)
      : search(query, wanted.order === "recent", size, token));
    const refs = hits.files.map(({ id, resourceKey }) => ({ id, resourceKey }));
    let rejection: DrivePage["rejection"];
    const files = await get(refs, (_, error) => {
      rejection ??= error;
    });
    return { ...hits, rejection, files: files.filter((file) => file !== undefined) };
  };
}
