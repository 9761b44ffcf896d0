import type { DriveQuery } from "../drive.ts";

const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
const anyOf = (terms: string[]): string => (terms.length > 1 ? `(${terms.join(" or ")})` : terms.join(""));

/** Drive's `q`. Everything that came from a caller is inside a quoted string. */
export function toQ(query: DriveQuery): string {
  const { words = [], anyWords = [], namesOnly, mimeType, modifiedAfter, folder, folders = [], owner } = query;
  const terms = ["trashed = false"];
  const placesOf = (word: string): string[] =>
    // `name contains` matches prefixes too, which `fullText contains` does not.
    (namesOnly ? ["name"] : ["name", "fullText"]).map((field) => `${field} contains ${quote(word)}`);
  for (const word of words) terms.push(anyOf(placesOf(word)));
  if (anyWords.length > 0) terms.push(anyOf(anyWords.flatMap(placesOf)));
  if (mimeType)
    terms.push(
      mimeType.endsWith("/*") ? `mimeType contains ${quote(mimeType.slice(0, -1))}` : `mimeType = ${quote(mimeType)}`,
    );
  if (modifiedAfter) terms.push(`modifiedTime > ${quote(modifiedAfter)}`);
  const parents = folder ? [folder, ...folders] : folders;
  if (parents.length > 0) terms.push(anyOf(parents.map(({ id }) => `${quote(id)} in parents`)));
  if (owner) terms.push(`${quote(owner)} in owners`);
  return terms.join(" and ");
}
