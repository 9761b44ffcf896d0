import { auditEvents, type Db, max, sql } from "@picket/db";

/** What the log cannot say about who was given a file, in sentences for an admin. */
export async function disclosureGaps(db: Db): Promise<string[]> {
  const [[old], [expired]] = await Promise.all([
    db
      .select({ until: max(auditEvents.time) })
      .from(auditEvents)
      .where(sql`event = 'call' and file_level is null`),
    db
      .select({ before: sql<string | null>`max(detail ->> 'before')` })
      .from(auditEvents)
      .where(sql`event = 'audit_expired'`),
  ]);
  const gaps: string[] = [];
  if (expired?.before)
    gaps.push(`Nothing is known from before ${expired.before.slice(0, 10)} (UTC): retention has erased those rows.`);
  if (old?.until)
    gaps.push(
      `Up to ${old.until.toISOString().slice(0, 16).replace("T", " ")} UTC, an earlier release recorded only the file that a call asked for. What lists, searches and shortcuts disclosed until then is not known.`,
    );
  return gaps;
}
