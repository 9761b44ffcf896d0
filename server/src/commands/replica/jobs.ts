import { randomInt } from "node:crypto";
import { Cron } from "croner";
import { expireAlertMemories, raiseAlerts } from "../../admin/alerts/raise.ts";
import { startSinks } from "../../admin/sinks/run.ts";
import type { Gate } from "../../gate/gate.ts";
import { expireApprovals } from "../../records/approvals/end.ts";
import { expireAudit } from "../../records/audit/expire.ts";
import { expireReplayFacts } from "../../records/audit/replay.ts";
import { rollUpAudit } from "../../records/audit/roll-up.ts";
import { expireCounters } from "../../records/calls/expire.ts";
import { disconnectDeletedUsers } from "../../records/connections/disconnect.ts";
import { syncIfDue } from "../../records/directory/sync.ts";
import { resealSecrets } from "../../sign-in/reseal.ts";
import { sweepSignIn } from "../../sign-in/sweep.ts";

interface Job {
  every: "five seconds" | "minute" | "hour";
  run(services: Gate): Promise<unknown>;
}

/** Every replica runs them all, so each is safe to run twice at once. No check relies on one having run. */
export const JOBS: Record<string, Job> = {
  sync_directory: { every: "minute", run: syncIfDue },
  expire_approvals: { every: "minute", run: expireApprovals },
  roll_up_audit: { every: "minute", run: rollUpAudit },
  raise_alerts: { every: "five seconds", run: (services) => raiseAlerts(services) },
  expire_alert_memories: { every: "hour", run: expireAlertMemories },
  expire_audit: { every: "hour", run: expireAudit },
  expire_replay_facts: { every: "hour", run: expireReplayFacts },
  expire_identity: { every: "hour", run: sweepSignIn },
  expire_counters: { every: "hour", run: expireCounters },
  disconnect_deleted_users: { every: "hour", run: disconnectDeletedUsers },
  reseal_secrets: { every: "hour", run: resealSecrets },
};

/** Starts the sinks, and runs each job now and on its schedule. A run that fails is logged, and the next tries again. */
export function startJobs(
  services: Gate,
  observe?: (job: string, succeeded: boolean) => void,
): { stop(): Promise<void> } {
  const sinks = startSinks(services);
  const crons = Object.entries(JOBS).map(([job, { every, run }]) => {
    // A random moment keeps replicas and jobs from all starting together.
    const second = every === "five seconds" ? `${randomInt(5)}-59/5` : randomInt(60);
    const pattern = `${second} ${every === "hour" ? randomInt(60) : "*"} * * * *`;
    const cron = new Cron(pattern, { protect: true, unref: true }, async () => {
      try {
        await services.database.workFor({ owner: job, lane: every === "hour" ? "slow" : "ordinary" }, () =>
          run(services),
        );
        observe?.(job, true);
      } catch (err) {
        services.log.error({ err, job }, "A periodic job failed");
        observe?.(job, false);
      }
    });
    void cron.trigger();
    return cron;
  });
  return {
    stop() {
      for (const cron of crons) cron.stop();
      return sinks.stop();
    },
  };
}
