import { Gauge, type Registry } from "prom-client";
import type { Core } from "../../platform/core.ts";
import { allowanceUse } from "../../records/allowance/allowance.ts";

const GAUGES = [
  ["used", "picket_mcp_requests_today", "Requests sent to Google's MCP server today, by all replicas"],
  ["limit", "picket_mcp_requests_limit", "The requests that may be sent to it in a day"],
  ["mostByOne", "picket_mcp_requests_busiest_user", "The most of today's requests that any one person has used"],
] as const;

/** Under `rest` there are no such gauges, and nothing is asked of the database. */
export async function measureAllowance(core: Core, registry: Registry): Promise<void> {
  const use = await allowanceUse(core);
  if (!use) return;
  for (const [figure, name, help] of GAUGES) {
    const gauge = (registry.getSingleMetric(name) as Gauge) ?? new Gauge({ name, help, registers: [registry] });
    gauge.set(use[figure]);
  }
}
