import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";
import type { SinkConfig } from "../../platform/config/sinks.ts";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { placeAt } from "../../records/audit/places.ts";
import type { FeedPlace } from "../../records/audit/settled.ts";
import { addSink, holdLease, type Lease, noteDelivery, noteFailure, passOver, releaseLease } from "./lease.ts";
import { type Message, nextMessage } from "./messages.ts";
import { ANSWER_MS, post } from "./post.ts";

/** Small enough that turning a batch into text does not hold up agents' calls. */
const BATCH_ROWS = 500;
/** One large row, or a passing fault of the receiver, must not keep batches small until the next restart. */
const REGROW_AFTER = 20;
const LEASE_MS = ANSWER_MS + 5000;
const IDLE_MS = 1000;
const LONGEST_RETRY_MS = 8000;

type Outgoing = Message & { after: FeedPlace };

/** One round of sending, which says how long to wait before the next. The place moves only after a receiver's yes. */
function createRound(
  core: Core,
  sink: SinkConfig,
  lease: Lease,
  dispatcher: Dispatcher,
  stopped: AbortSignal,
): () => Promise<number> {
  const { db, config, log } = core;
  let added = false;
  let limit = BATCH_ROWS;
  let delivered = 0;
  let failures = 0;
  /** Kept, so that a receiver gets the same message under the same id. */
  let failed: Outgoing | undefined;
  /** Read while the receiver took the message before it. That one's delivery has just renewed the lease. */
  let readAhead: Outgoing | undefined;

  async function read(after: FeedPlace): Promise<Outgoing | undefined> {
    const message = await nextMessage(db, sink, { after, limit, url: config.url });
    return message && { ...message, after };
  }

  async function leaseAndRead(): Promise<Outgoing | undefined> {
    // A SIEM wants the whole log, but a chat does not want last year's alerts.
    if (!added) {
      const since = new Date(core.now().getTime() - DAY_MS);
      await addSink(db, sink.name, sink.name === "alert_webhook" ? await placeAt(db, since) : { xid: 0, id: 0 });
      added = true;
    }
    const after = await holdLease(db, lease, LEASE_MS);
    if (!after) return undefined;
    return failed?.after.id === after.id ? failed : read(after);
  }

  return async () => {
    const message = readAhead ?? (await leaseAndRead());
    readAhead = undefined;
    if (message?.body === undefined) {
      if (message) await passOver(db, lease, message.to);
      return IDLE_MS;
    }

    const [receipt, next] = await Promise.all([
      post(dispatcher, sink, message.body, stopped),
      // If this fails, the next round reads again and reports it.
      read(message.to).catch(() => undefined),
    ]);
    failed = undefined;
    if ("rejected" in receipt) {
      const { rejected } = receipt;
      failures = 0;
      if (++delivered % REGROW_AFTER === 0) limit = Math.min(BATCH_ROWS, limit * 2);
      if (rejected > 0) log.warn({ sink: sink.name, rows: rejected }, "A sink's receiver dropped rows");
      if (await noteDelivery(core, lease, { to: message.to, rejected }, LEASE_MS)) readAhead = next;
      return 0;
    }
    if (stopped.aborted) return 0;
    if (receipt.tooLarge && limit > 1) {
      limit = Math.ceil(limit / 2);
      return 0;
    }
    failed = message;
    if (failures === 0)
      log.warn({ sink: sink.name, error: receipt.error }, "A sink is failing, and will be tried again");
    const retryMs = Math.min(LONGEST_RETRY_MS, 250 * 2 ** failures++);
    await noteFailure(core, lease, receipt.error, retryMs);
    return retryMs;
  };
}

async function runSink(core: Core, sink: SinkConfig, stopped: AbortSignal): Promise<void> {
  const lease = { name: sink.name, leaseId: randomUUID() };
  const dispatcher = new EnvHttpProxyAgent({ httpProxy: "", maxResponseSize: 1 << 20 });
  const round = createRound(core, sink, lease, dispatcher, stopped);
  while (!stopped.aborted) {
    const waitMs = await round().catch((err: unknown) => {
      core.log.error({ err, sink: sink.name }, "A sink could not use the database");
      return LONGEST_RETRY_MS;
    });
    if (waitMs > 0) await setTimeout(waitMs, undefined, { signal: stopped }).catch(() => {});
  }
  // If this fails, the lease runs out by itself.
  await Promise.allSettled([releaseLease(core.db, lease), dispatcher.destroy()]);
}

/** Pushes the feed to each configured sink, in order and at least once. Every replica may run it. */
export function startSinks(core: Core): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const running = (core.config.sinks ?? []).map((sink) =>
    core.database.workFor({ owner: "sinks" }, () => runSink(core, sink, stopping.signal)),
  );
  return {
    async stop() {
      stopping.abort();
      await Promise.all(running);
    },
  };
}
