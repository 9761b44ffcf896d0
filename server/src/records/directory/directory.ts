import { LRUCache } from "lru-cache";
import { openDirectory } from "../../google/directory.ts";
import { DirectoryError } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { notLinked, readLink, refreshTokenOf } from "./link.ts";
import { lookUpUser } from "./look-up.ts";

const DEADLINE_MS = 15_000;
const REMEMBER_FAILURE_MS = 5000;

export interface Directory {
  /**
   * Refreshes or adds one user from Google: status, unit and groups. Someone whom Google does not know is marked
   * deleted. Throws `upstream_unavailable` when Google cannot be asked.
   */
  lookUp(userId: string): Promise<void>;
}

export function createDirectory(core: Core): Directory {
  const running = new Map<string, Promise<void>>();
  const failed = new LRUCache<string, { failure: Failure; until: number; token: string }>({ max: 10_000 });
  let opened: { token: string; directory: ReturnType<typeof openDirectory> } | undefined;

  async function ask(userId: string): Promise<void> {
    const link = (await readLink(core.db)) ?? notLinked();
    const token = link.refreshToken;
    const last = failed.get(userId);
    if (last?.token === token && last.until > core.now().getTime()) throw last.failure;
    if (opened?.token !== token) {
      opened = { token, directory: openDirectory(core.config.google, refreshTokenOf(core, link)) };
    }

    const signal = AbortSignal.timeout(DEADLINE_MS);
    try {
      await lookUpUser(core, (await opened.directory)({ signal, patient: false }), userId);
    } catch (err) {
      if (!(err instanceof DirectoryError) && err !== signal.reason) throw err;
      core.log.warn({ err, userId }, "A live directory lookup failed");
      const failure = unavailable(err instanceof DirectoryError ? err.message : "Google did not answer in time.");
      failed.set(userId, { failure, token, until: core.now().getTime() + REMEMBER_FAILURE_MS });
      throw failure;
    }
  }

  return {
    lookUp(userId) {
      const lookup =
        running.get(userId) ??
        ask(userId)
          .catch((error: unknown) =>
            Promise.reject(error instanceof DirectoryError ? unavailable(error.message) : error),
          )
          .finally(() => running.delete(userId));
      running.set(userId, lookup);
      return lookup;
    },
  };
}

const unavailable = (cause: string): Failure =>
  new Failure(
    "upstream_unavailable",
    `Picket cannot tell which policy applies to this user. This is an outage and not a refusal. ${cause}`,
  );
