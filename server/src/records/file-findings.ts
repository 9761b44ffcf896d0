import { and, type Db, eq, fileFindings, inArray, lt } from "@picket/db";
import type { ContentFacts } from "../rules/decision/facts.ts";

interface FileVersion {
  id: string;
  contentMark: string;
}

export async function rememberFindings(
  db: Db,
  { userId, file, content, seenAt }: { userId: string; file: FileVersion; content: ContentFacts; seenAt: Date },
): Promise<void> {
  const set = { contentMark: file.contentMark, content, seenAt };
  await db
    .insert(fileFindings)
    .values({ userId, fileId: file.id, ...set })
    .onConflictDoUpdate({ target: [fileFindings.userId, fileFindings.fileId], set });
}

/** By file id: what the last read found, for those of the files that have not changed since. */
export async function findFindings(db: Db, userId: string, files: FileVersion[]): Promise<Map<string, ContentFacts>> {
  if (files.length === 0) return new Map();
  const marks = new Map(files.map(({ id, contentMark }) => [id, contentMark]));
  const rows = await db
    .select()
    .from(fileFindings)
    .where(and(eq(fileFindings.userId, userId), inArray(fileFindings.fileId, [...marks.keys()])));
  const current = rows.filter(({ fileId, contentMark }) => marks.get(fileId) === contentMark);
  return new Map(current.map(({ fileId, content }) => [fileId, content as ContentFacts]));
}

export async function expireFindings(db: Db, before: Date): Promise<void> {
  await db.delete(fileFindings).where(lt(fileFindings.seenAt, before));
}
