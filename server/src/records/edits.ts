import { and, type Db, eq, fileEdits, lt, madeFiles } from "@picket/db";

export async function rememberMade(db: Db, agentId: string, fileId: string): Promise<void> {
  await db.insert(madeFiles).values({ agentId, fileId }).onConflictDoNothing();
}

export async function wasMadeBy(db: Db, agentId: string, fileId: string): Promise<boolean> {
  return (await db.$count(madeFiles, and(eq(madeFiles.agentId, agentId), eq(madeFiles.fileId, fileId)))) > 0;
}

export async function markEdited(db: Db, fileId: string, edit: { callId: string; editedAt: Date }): Promise<void> {
  await db
    .insert(fileEdits)
    .values({ fileId, ...edit })
    .onConflictDoUpdate({ target: fileEdits.fileId, set: edit });
}

/** A mark matters only while text from before it may be cached. */
export async function expireEditMarks(db: Db, before: Date): Promise<void> {
  await db.delete(fileEdits).where(lt(fileEdits.editedAt, before));
}
