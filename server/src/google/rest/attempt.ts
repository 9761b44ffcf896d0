import pRetry from "p-retry";
import type { DriveSession } from "../drive.ts";
import { Outage, StaleToken } from "./errors.ts";

/** An agent is waiting, so all the pauses together come to about a second. */
const BACKOFF = { retries: 2, minTimeout: 200, factor: 2, randomize: true };

/** Runs a request with the user's token, renewing that once and retrying what is safe to retry. */
export function attempt<Result>(
  session: DriveSession,
  { signal, writes }: { signal: AbortSignal; writes?: boolean },
  request: (token: string) => Promise<Result>,
): Promise<Result> {
  const once = async (): Promise<Result> => {
    const token = await session.token();
    try {
      return await request(token);
    } catch (error) {
      if (!(error instanceof StaleToken)) throw error;
      return request(await session.token(token));
    }
  };
  return pRetry(once, {
    ...BACKOFF,
    signal,
    // A write that broke off may have happened, and must not happen twice.
    shouldRetry: ({ error }) =>
      error instanceof Outage && (error.kind === "retry" ? !writes : error.kind !== "rejected"),
  });
}
