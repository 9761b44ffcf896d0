import { hash } from "node:crypto";
import { ApiError } from "./api-error.ts";
import type { ApiContext } from "./api-method.ts";

export interface PageSize {
  parameter: string;
  usual: number;
  most: number;
  /** Drive lowers a size that is too large, where the Admin SDK refuses it. */
  clamp?: boolean;
}

export interface Page<Item> {
  items: Item[];
  nextPageToken?: string;
}

function sizeOf(query: URLSearchParams, { parameter, usual, most, clamp }: PageSize): number {
  const size = Number(query.get(parameter) ?? usual);
  if (size < 1 || (size > most && !clamp)) {
    const message = `Invalid value '${size}'. Values must be within the range: [1, ${most}]`;
    throw new ApiError("invalidParameter", { message, location: parameter });
  }
  return Math.min(size, most);
}

/** A token is good only for the caller and the question that it was given for. */
function questionOf({ url, query, account }: ApiContext, { parameter }: PageSize): string {
  const asked = [...query].filter(([name]) => ![parameter, "pageToken", "fields"].includes(name)).sort();
  return hash("sha1", JSON.stringify([account.id, url.pathname, asked]), "hex").slice(0, 12);
}

/** One page of the items that `take` gives something for, as full or as short as the `pages` reading says. */
export function pageOf<Item, Taken>(
  context: ApiContext,
  items: readonly Item[],
  pageSize: PageSize,
  take: (item: Item) => Taken | undefined,
): Page<Taken> {
  const { pages } = context.store.state.readings;
  const asked = sizeOf(context.query, pageSize);
  const size = pages === "full" ? asked : Math.ceil(asked / 2);
  const question = questionOf(context, pageSize);
  const token = context.query.get("pageToken") || `${question}-0`;
  const [, given, offset, afterEmpty] = /^(\w+)-(\d+)(-e)?$/.exec(token) ?? [];
  if (given !== question) throw new ApiError("invalid", { location: "pageToken" });
  if (pages === "empty" && !afterEmpty) return { items: [], nextPageToken: `${token}-e` };

  const found: Taken[] = [];
  for (let at = Number(offset); at < items.length; at++) {
    const item = take(items[at] as Item);
    if (item === undefined) continue;
    if (found.length === size) return { items: found, nextPageToken: `${question}-${at}` };
    found.push(item);
  }
  return { items: found };
}
