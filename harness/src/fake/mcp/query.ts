import { ToolError } from "./drive.ts";

const STRING = String.raw`'(?:[^'\\]|\\.)*'`;
const TOKEN = new RegExp(String.raw`(\w+)(?:\s+(contains)\s+|\s*([<>!]?=|[<>])\s*)(${STRING}|true|false)|\w+|\S`, "gs");

const SAME_AS_REST = [
  "fullText",
  "mimeType",
  "modifiedTime",
  "createdTime",
  "viewedByMeTime",
  "sharedWithMe",
  "trashed",
];
const COLLECTIONS = new Map([
  ["parentId", "parents"],
  ["owner", "owners"],
]);

/** Turns the query of `search_files` into Drive's own. A term that only REST has is an error here. */
export function toDriveQuery(query: string): string {
  let namesTrash = false;
  const q = query.replace(TOKEN, (token, term?: string, contains?: string, sign?: string, value?: string) => {
    if (/^(and|or|not|[()])$/i.test(token)) return token;
    namesTrash ||= term === "trashed";
    if (term === "title") return `name ${contains ?? sign} ${value}`;
    if (term && SAME_AS_REST.includes(term)) return token;
    const collection = COLLECTIONS.get(term ?? "");
    if (collection && (sign === "=" || sign === "!=")) return `${sign === "=" ? "" : "not "}${value} in ${collection}`;
    throw new ToolError("Request contains an invalid argument.");
  });
  return [q.trim() && `(${q})`, !namesTrash && "trashed = false"].filter(Boolean).join(" and ");
}
