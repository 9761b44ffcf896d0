import type { DriveQuery } from "../drive.ts";

const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
const anyOf = (terms: string[]): string => (terms.length > 1 ? `(${terms.join(" or ")})` : terms.join(""));

/** Where the query languages of the Drive API and of Google's MCP server differ. The values come quoted. */
interface Dialect {
  name: string;
  parent(id: string): string;
  owner(address: string): string;
}

const REST: Dialect = { name: "name", parent: (id) => `${id} in parents`, owner: (address) => `${address} in owners` };

/** Drive's `q`. */
export const toQ = (query: DriveQuery): string => ["trashed = false", ...queryTerms(query, REST)].join(" and ");

/** What a file must meet. Everything that came from a caller is inside a quoted string. */
export function queryTerms(query: DriveQuery, dialect: Dialect): string[] {
  const { words = [], anyWords = [], namesOnly, mimeType, modifiedAfter, folder, folders = [], owner } = query;
  const terms: string[] = [];
  const placesOf = (word: string): string[] =>
    // `name contains` matches prefixes too, which `fullText contains` does not.
    (namesOnly ? [dialect.name] : [dialect.name, "fullText"]).map((field) => `${field} contains ${quote(word)}`);
  for (const word of words) terms.push(anyOf(placesOf(word)));
  if (anyWords.length > 0) terms.push(anyOf(anyWords.flatMap(placesOf)));
  if (mimeType)
    terms.push(
      mimeType.endsWith("/*") ? `mimeType contains ${quote(mimeType.slice(0, -1))}` : `mimeType = ${quote(mimeType)}`,
    );
  if (modifiedAfter) terms.push(`modifiedTime > ${quote(modifiedAfter)}`);
  const parents = folder ? [folder, ...folders] : folders;
  if (parents.length > 0) terms.push(anyOf(parents.map(({ id }) => dialect.parent(quote(id)))));
  if (owner) terms.push(dialect.owner(quote(owner)));
  return terms;
}
