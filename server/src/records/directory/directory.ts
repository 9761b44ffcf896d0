import { LRUCache } from "lru-cache";
import { type DirectoryApi, openDirectory } from "../../google/directory.ts";
import { DirectoryError } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { type Link, notLinked, readLink, refreshTokenOf } from "./link.ts";
import { lookUpUser } from "./look-up.ts";

const DEADLINE_MS = 15_000;
const REMEMBER_FAILURE_MS = 5000;

export interface Directory {
  /**
   * Refreshes or adds one user from Google: status, unit and groups. Someone whom Google does not know is marked
   * deleted. Throws `upstream_unavailable` when Google cannot be asked.
   */
  lookUp(userId: string): Promise<void>;
  /**
   * The address of every user and group in a group, at any depth, as Google has them now. Undefined if the Workspace
   * has no such group, or the directory is not connected. Throws `upstream_unavailable` when Google cannot be asked.
   */
  groupMembers(address: string, signal: AbortSignal): Promise<string[] | undefined>;
}

export function createDirectory(core: Core): Directory {
  const running = new Map<string, Promise<void>>();
  const failed = new LRUCache<string, { failure: Failure; until: number; token: string }>({ max: 10_000 });
  let opened: { token: string; directory: ReturnType<typeof openDirectory> } | undefined;

  async function open(link: Link, signal: AbortSignal): Promise<DirectoryApi> {
    if (opened?.token !== link.refreshToken) {
      opened = { token: link.refreshToken, directory: openDirectory(core.config.google, refreshTokenOf(core, link)) };
    }
    return (await opened.directory)({ signal, patient: false });
  }

  async function ask(userId: string): Promise<void> {
    const link = (await readLink(core.db)) ?? notLinked();
    const token = link.refreshToken;
    const last = failed.get(userId);
    if (last?.token === token && last.until > core.now().getTime()) throw last.failure;

    const signal = AbortSignal.timeout(DEADLINE_MS);
    try {
      await lookUpUser(core, await open(link, signal), userId);
    } catch (err) {
      if (!(err instanceof DirectoryError) && err !== signal.reason) throw err;
      core.log.warn({ err, userId }, "A live directory lookup failed");
      const failure = unavailable(
        NO_POLICY,
        err instanceof DirectoryError ? err : new DirectoryError("outage", "Google did not answer in time."),
      );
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
            Promise.reject(error instanceof DirectoryError ? unavailable(NO_POLICY, error) : error),
          )
          .finally(() => running.delete(userId));
      running.set(userId, lookup);
      return lookup;
    },
    async groupMembers(address, signal) {
      const link = await readLink(core.db);
      try {
        return link && (await (await open(link, signal)).memberAddresses(address));
      } catch (error) {
        signal.throwIfAborted();
        throw error instanceof DirectoryError ? unavailable("Picket cannot tell who is in a group.", error) : error;
      }
    },
  };
}

const NO_POLICY = "Picket cannot tell which policy applies to this user.";

function unavailable(what: string, { kind, message }: DirectoryError): Failure {
  const lasting = kind === "refused" || kind === "denied";
  const outlook = lasting ? "Trying again will not help until an admin acts." : "This is an outage and not a refusal.";
  return new Failure("upstream_unavailable", `${what} ${outlook} ${message}`);
}
