import { MIME } from "../../world/mime-types.ts";
import { ApiError } from "../http/api-error.ts";
import type { StoredFile } from "../state/state.ts";
import { sizeOf } from "./file-resource.ts";

export type Order = (a: StoredFile, b: StoredFile) => number;

const by =
  (read: (file: StoredFile) => string | number): Order =>
  (a, b) =>
    read(a) < read(b) ? -1 : Number(read(a) > read(b));

const natural = new Intl.Collator("en", { numeric: true });
const modified = by((file) => file.modifiedTime);
const created = by((file) => file.createdTime);

const KEYS = new Map<string, Order>([
  ["createdTime", created],
  ["folder", by((file) => Number(file.mimeType !== MIME.folder))],
  ["modifiedByMeTime", modified],
  ["modifiedTime", modified],
  ["name", by((file) => file.name.toLowerCase())],
  ["name_natural", (a, b) => natural.compare(a.name, b.name)],
  ["quotaBytesUsed", by((file) => sizeOf(file) ?? 0)],
  ["recency", modified],
  ["sharedWithMeTime", created],
  ["starred", () => 0],
  ["viewedByMeTime", modified],
]);

/** Reads the `orderBy` parameter. Ties go by id, so that pages never overlap. */
export function parseOrder(text: string): Order {
  const orders = text.split(",").map((part): Order => {
    const [, key = "", direction] = /^\s*(\w+)(?:\s+(asc|desc))?\s*$/.exec(part) ?? [];
    const order = KEYS.get(key);
    if (!order) throw new ApiError("invalid", { location: "orderBy" });
    return direction === "desc" ? (a, b) => order(b, a) : order;
  });
  orders.push(by((file) => file.id));
  return (a, b) => orders.reduce((result, order) => result || order(a, b), 0);
}
