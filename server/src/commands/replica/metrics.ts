import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { alerts } from "@picket/db";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Gate } from "../../gate/gate.ts";
import type { Address } from "../../platform/config/environment.ts";
import { directoryStatus } from "../../records/directory/status.ts";
import { sinkStatuses } from "../../records/sinks/status.ts";
import { measureAllowance } from "./allowance-metrics.ts";

export interface Metrics {
  observeCall: Gate["observeCall"];
  observeJob(job: string, succeeded: boolean): void;
  /** Serves `/metrics` on a listener of its own, so that the public address never has it. */
  serve(services: Gate, address: Address): Promise<Server>;
}

/** Labels come from closed sets, and never name a person or a file. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  const about = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `picket_${name}`,
    help,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 50 });
  const calls = new Counter({ ...about("calls_total", "Agents' calls"), labelNames: ["tool", "outcome"] });
  const durations = new Histogram({
    ...about("call_duration_seconds", "Time from a call's arrival to its result"),
    labelNames: ["tool"],
    buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10, 45],
  });
  const jobs = new Counter({ ...about("job_runs_total", "Runs of periodic jobs"), labelNames: ["job", "result"] });
  const running = new Gauge(about("calls_running", "Calls under way"));
  const databaseUp = new Gauge(about("database_up", "1 while the database answers"));
  const syncedAt = new Gauge(about("directory_synced_timestamp_seconds", "When a directory sync last succeeded"));
  const syncFailing = new Gauge(about("directory_sync_failing", "1 from a failed sync until one succeeds"));
  const bySink = (name: string, help: string): Gauge => new Gauge({ ...about(name, help), labelNames: ["sink"] });
  const sinkLag = bySink("sink_lag_seconds", "The age of the next row that a sink is due");
  const sinkFailing = bySink("sink_failing", "1 from a failed delivery until one succeeds");
  const alertsOpen = new Gauge(about("alerts_open", "Alerts that nobody has acknowledged"));

  async function measureIncidents(services: Gate): Promise<void> {
    const [sinks, open] = await Promise.all([sinkStatuses(services), services.db.$count(alerts)]);
    alertsOpen.set(open);
    for (const gauge of [sinkLag, sinkFailing]) gauge.reset();
    for (const { name: sink, lagSeconds, error } of sinks) {
      sinkLag.set({ sink }, lagSeconds);
      sinkFailing.set({ sink }, error ? 1 : 0);
    }
  }

  async function render(services: Gate): Promise<string> {
    running.set(services.limits.running.inUse());
    const [status] = await Promise.all([
      directoryStatus(services),
      measureIncidents(services),
      measureAllowance(services, registry),
    ]).catch(() => []);
    databaseUp.set(status ? 1 : 0);
    if (status) {
      syncedAt.set((status.lastSuccess?.at.getTime() ?? 0) / 1000);
      syncFailing.set(status.lastError ? 1 : 0);
    }
    return registry.metrics();
  }

  return {
    observeCall({ tool, outcome, durationMs }) {
      calls.inc({ tool, outcome });
      durations.observe({ tool }, durationMs / 1000);
    },
    observeJob: (job, succeeded) => jobs.inc({ job, result: succeeded ? "succeeded" : "failed" }),
    async serve(services, address) {
      const server = createServer(async (request, response) => {
        if (request.url?.split("?")[0] !== "/metrics") response.writeHead(404).end("Metrics are at /metrics.\n");
        else response.setHeader("content-type", registry.contentType).end(await render(services));
      });
      await once(server.listen(address), "listening");
      return server;
    },
  };
}
