import { and, auditEvents, type Db, eq, lte, sql } from "@picket/db";
import type { SinkConfig } from "../../platform/config/sinks.ts";
import { VERSION } from "../../platform/version.ts";
import { lastPlaceAfter } from "../../records/audit/places.ts";
import { type FeedPlace, settledAfter } from "../../records/audit/settled.ts";
import { rowsAfter } from "../audit/feed.ts";
import type { ExportedRow } from "../audit/fields.ts";

/** What to send next, and the sink's place once it has been taken. Without a body there is only a place to move to. */
export interface Message {
  body: string | undefined;
  to: FeedPlace;
}

/** Each is also in the record's body. These are for receivers that search and route by attribute. */
const ATTRIBUTES = ["id", "event", "outcome", "call_id", "user", "agent", "tool", "file_id"] as const;

const SEVERITY = {
  info: { severityNumber: 9, severityText: "INFO" },
  warn: { severityNumber: 13, severityText: "WARN" },
};

const attribute = (key: string, value: string | number): object => ({ key, value: { stringValue: String(value) } });

function otlpLogs(rows: ExportedRow[]): object {
  const logRecords = rows.map((row) => ({
    // Nanoseconds do not fit a JSON number.
    timeUnixNano: `${row.time.getTime()}000000`,
    ...(row.outcome === "allowed" && row.event !== "alert" ? SEVERITY.info : SEVERITY.warn),
    eventName: `picket.${row.event}`,
    body: { stringValue: JSON.stringify(row) },
    attributes: ATTRIBUTES.flatMap((key) => (row[key] === null ? [] : attribute(`picket.${key}`, row[key]))),
  }));
  const resource = { attributes: [attribute("service.name", "picket"), attribute("service.version", VERSION)] };
  return { resourceLogs: [{ resource, scopeLogs: [{ scope: { name: "picket.audit" }, logRecords }] }] };
}

/** A chat takes one alert at a time. */
async function nextAlert(db: Db, after: FeedPlace, url: string): Promise<Message | undefined> {
  const last = await lastPlaceAfter(db, after);
  if (!last) return undefined;
  const { xid, id, event } = auditEvents;
  const [alert] = await db
    .select({ xid, id, text: sql<string>`detail ->> 'text'` })
    .from(auditEvents)
    .where(and(settledAfter(after), lte(xid, last.xid), eq(event, "alert")))
    .orderBy(xid, id)
    .limit(1);
  if (!alert) return { body: undefined, to: last };
  const { text, ...to } = alert;
  return { body: JSON.stringify({ text: `Picket: ${text} See ${url}/admin/alerts` }), to };
}

/** Undefined if the sink has everything. `url` is Picket's own. */
export async function nextMessage(
  db: Db,
  sink: SinkConfig,
  { after, limit, url }: { after: FeedPlace; limit: number; url: string },
): Promise<Message | undefined> {
  if (sink.name === "alert_webhook") return nextAlert(db, after, url);
  const { rows, to } = await rowsAfter(db, after, limit);
  if (rows.length === 0) return undefined;
  return { body: JSON.stringify(sink.name === "otlp" ? otlpLogs(rows) : { rows }), to };
}
