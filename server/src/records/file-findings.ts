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

/** By file id: what the last read that found anything found, and the mark of the content then. */
export async function lastFindings(
  db: Db,
  userId: string,
  fileIds: string[],
): Promise<Map<string, { contentMark: string; content: ContentFacts }>> {
  if (fileIds.length === 0) return new Map();
  const rows = await db
    .select()
    .from(fileFindings)
    .where(and(eq(fileFindings.userId, userId), inArray(fileFindings.fileId, fileIds)));
  return new Map(
    rows.map(({ fileId, contentMark, content }) => [fileId, { contentMark, content: content as ContentFacts }]),
  );
}

/** By file id, for those of the files that have not changed since. */
export async function findFindings(db: Db, userId: string, files: FileVersion[]): Promise<Map<string, ContentFacts>> {
  const last = await lastFindings(
    db,
    userId,
    files.map(({ id }) => id),
  );
  return new Map(
    files.flatMap(({ id, contentMark }) => {
      const found = last.get(id);
      return found?.contentMark === contentMark ? [[id, found.content]] : [];
    }),
  );
}

export async function expireFindings(db: Db, before: Date): Promise<void> {
  await db.delete(fileFindings).where(lt(fileFindings.seenAt, before));
}
