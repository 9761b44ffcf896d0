// The console bundles this file, so it imports nothing that runs.
import type { SinkConfig } from "../../platform/config/sinks.ts";

export type SinkName = SinkConfig["name"];

export const SINK_NAMES: Record<SinkName, { label: string; variable: string }> = {
  webhook: { label: "audit webhook", variable: "PICKET_WEBHOOK_URL" },
  otlp: { label: "OTLP log export", variable: "OTEL_EXPORTER_OTLP_LOGS_ENDPOINT" },
  alert_webhook: { label: "alert webhook", variable: "PICKET_ALERT_WEBHOOK_URL" },
};
