import type { DriveQuery } from "../drive.ts";

const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;

/** Drive's `q`. Everything that came from a caller is inside a quoted string. */
export function toQ({ words = [], namesOnly, mimeType, modifiedAfter, folder }: DriveQuery): string {
  const terms = ["trashed = false"];
  for (const word of words) {
    // `name contains` matches prefixes too, which `fullText contains` does not.
    const inName = `name contains ${quote(word)}`;
    terms.push(namesOnly ? inName : `(${inName} or fullText contains ${quote(word)})`);
  }
  if (mimeType)
    terms.push(
      mimeType.endsWith("/*") ? `mimeType contains ${quote(mimeType.slice(0, -1))}` : `mimeType = ${quote(mimeType)}`,
    );
  if (modifiedAfter) terms.push(`modifiedTime > ${quote(modifiedAfter)}`);
  if (folder) terms.push(`${quote(folder.id)} in parents`);
  return terms.join(" and ");
}
