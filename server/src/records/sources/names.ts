import { type Db, driveLabels, eq, sql, textArray } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { ENTRY_NAMES } from "../../rules/policy/entry-names.ts";
import { recordEvent } from "../audit/record-event.ts";
import type { Admin } from "../roles/admin.ts";

const KNOWN = new Map(Object.entries(ENTRY_NAMES.sources));

/** Labels for entries of the `sources` setting. Null is a shared drive that no admin has labelled. */
export async function sourceNames(db: Db, entries: string[]): Promise<(entry: string) => string | null> {
  const entry = sql<string>`'shared-drive:' || ${driveLabels.driveId}`;
  const rows = await db
    .select({ entry, label: driveLabels.label })
    .from(driveLabels)
    .where(sql`${entry} = any (${textArray(entries)})`);
  const labels = new Map(rows.map((row) => [row.entry, row.label]));
  return (name) => KNOWN.get(name) ?? labels.get(name) ?? /^domain:(.*)/.exec(name)?.[1] ?? null;
}

/** Every admin sees a label and approves by it, so an OU admin may not change one that someone else gave. */
export function labelDrive(
  { db, now }: Pick<Core, "db" | "now">,
  admin: Admin,
  driveId: string,
  label: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const set = { label, labelledBy: admin.actor };
    const setWhere = admin.role === "super_admin" ? sql`true` : eq(driveLabels.labelledBy, admin.actor);
    const saved = await tx
      .insert(driveLabels)
      .values({ driveId, ...set })
      .onConflictDoUpdate({ target: driveLabels.driveId, set, setWhere })
      .returning();
    if (saved.length === 0)
      throw new RequestError(
        "forbidden",
        "Another admin has labelled this shared drive. Ask a super admin to change the label.",
      );
    await recordEvent(tx, { time: now(), event: "drive_labelled", actor: admin.actor, detail: { driveId } });
  });
}
