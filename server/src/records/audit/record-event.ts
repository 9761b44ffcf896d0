import { AsyncLocalStorage } from "node:async_hooks";
import { auditEvents, type Db, sql } from "@picket/db";

type Row = typeof auditEvents.$inferInsert;

export interface AuditEvent
  extends Pick<
    Row,
    | "time"
    | "event"
    | "actor"
    | "callId"
    | "agentId"
    | "agent"
    | "credentialId"
    | "address"
    | "fileId"
    | "approvalId"
    | "policyRevision"
    | "detail"
  > {
  /** Whom it concerns. Their address and OU are recorded with it. */
  userId?: string;
  /** `allowed` unless given. */
  outcome?: string;
}

/** Who sent the request that is being served, and from where. */
interface Asker {
  actor: string | undefined;
  userId: string | undefined;
  credentialId: string | undefined;
  address: string | null;
}

const askers = new AsyncLocalStorage<Asker>();

/** Each event of the asker's own that `run` records, however deep down, gets their token and address. */
export const actingAs = <Result>(asker: Asker, run: () => Result): Result => askers.run(asker, run);

function originOf({ actor, userId }: AuditEvent): Pick<Row, "credentialId" | "address"> {
  const asker = askers.getStore();
  const isOwn =
    asker?.actor !== undefined && (actor ? actor === asker.actor : userId !== undefined && userId === asker.userId);
  return isOwn ? { credentialId: asker.credentialId, address: asker.address } : {};
}

/**
 * Records anything but an agent's call. Pass the transaction that makes the change, so that neither stands without
 * the other. `detail` takes ids and counts: never content, file names, search words or secrets.
 */
export async function recordEvent(db: Db, ...events: AuditEvent[]): Promise<void> {
  if (events.length === 0) return;
  await db.insert(auditEvents).values(
    events.map((event) => ({
      ...originOf(event),
      ...event,
      outcome: event.outcome ?? "allowed",
      userEmail: event.userId && sql`(select email from users where id = ${event.userId})`,
      orgUnitId: event.userId && sql`(select org_unit_id from users where id = ${event.userId})`,
    })),
  );
}
