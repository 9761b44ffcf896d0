import type { DriveQuery } from "../drive.ts";
import { queryTerms } from "../rest/query.ts";

/** The `query` of `search_files`, which leaves out the trash by itself. It is empty where nothing narrows the search. */
export const toSearchQuery = (query: DriveQuery): string =>
  queryTerms(query, {
    name: "title",
    parent: (id) => `parentId = ${id}`,
    owner: (address) => `owner = ${address}`,
  }).join(" and ");
