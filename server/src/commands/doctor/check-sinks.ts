import type { Core } from "../../platform/core.ts";
import { SINK_NAMES } from "../../records/sinks/names.ts";
import { type SinkStatus, sinkStatuses } from "../../records/sinks/status.ts";
import { failed, ok, type Result, warning } from "./finding.ts";

const LATE_SECONDS = 300;

function describe({ running, error, lagSeconds, rejected }: SinkStatus): string {
  const lag = lagSeconds > 0 ? `${lagSeconds} s behind.` : "Up to date.";
  return [lag, error, !running && "No replica is sending.", rejected > 0 && `The receiver dropped ${rejected} rows.`]
    .filter(Boolean)
    .join(" ");
}

/** For `picket doctor`. It goes by what the replicas have recorded, and sends nothing itself. */
export async function checkSinks(core: Core): Promise<Result> {
  const sinks = await sinkStatuses(core);
  const unstarted = (core.config.sinks ?? []).filter(({ name }) => !sinks.some((sink) => sink.name === name));
  if (sinks.length + unstarted.length === 0) return ok("None is set, so audit rows and alerts stay in Picket.");
  const details = Object.fromEntries([
    ...sinks.map((sink) => [SINK_NAMES[sink.name].variable, describe(sink)]),
    ...unstarted.map(({ name }) => [SINK_NAMES[name].variable, "No replica is sending."]),
  ]);
  if (sinks.some(({ running, error }) => running && error))
    return {
      ...failed("A sink is failing. Its rows wait in the log.", "Check the receiver, and the variables that name it."),
      details,
    };
  if (unstarted.length > 0 || sinks.some(({ running }) => !running))
    return {
      ...warning(
        "No replica is sending to a sink.",
        "Start `picket serve` with its variable set, unless you have removed it.",
      ),
      details,
    };
  if (sinks.some(({ lagSeconds }) => lagSeconds > LATE_SECONDS))
    return {
      ...warning(
        "A sink lags.",
        "If it does not catch up, look for a slow receiver, or a long transaction on the Postgres server.",
      ),
      details,
    };
  return { ...ok("Every sink is keeping up."), details };
}
