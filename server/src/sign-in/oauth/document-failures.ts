import { clientDocuments, type Db, isNotNull } from "@picket/db";

export interface DocumentFailure {
  url: string;
  failedAt: Date;
  /** Reads on from "could not be fetched:". */
  cause: string;
  /** When the copy that stands in for it was fetched. Null if there is none. */
  lastGoodAt: Date | null;
}

/** The clients' metadata documents and keys whose latest fetch failed, on any replica. */
export async function documentFailures(db: Db): Promise<DocumentFailure[]> {
  const rows = await db
    .select()
    .from(clientDocuments)
    .where(isNotNull(clientDocuments.failedAt))
    .orderBy(clientDocuments.url);
  return rows.flatMap(({ url, failedAt, cause, body, fetchedAt }) =>
    failedAt && cause ? { url, failedAt, cause, lastGoodAt: body === null ? null : fetchedAt } : [],
  );
}
