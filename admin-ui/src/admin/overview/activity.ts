import type { Outputs } from "../../api/client.ts";
import type { UrlState } from "../../shell/use-url-state.ts";
import { formatHour, formatUtcDay } from "../../words/format.ts";
import { auditHref } from "../links.tsx";

export type Activity = Outputs["overview"]["activity"];
type Period = Pick<Activity, "from" | "to">;

/** Each id is also an `outcome` of the audit filter. */
export const SERIES = [
  { id: "allowed", label: "Allowed" },
  { id: "refused", label: "Refused" },
  { id: "failed", label: "Failed" },
] as const;

export const bucketLabel = (span: Activity["span"], { from }: Period): string =>
  span === "hour" ? formatHour(from) : formatUtcDay(from);

/** The audit rows that a figure counts. */
export const callsHref = ({ from, to }: Period, filter: UrlState = {}): string =>
  auditHref({ event: "call", from, to, ...filter });
