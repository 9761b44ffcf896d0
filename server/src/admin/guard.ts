import { TRPCError } from "@trpc/server";
import { LRUCache } from "lru-cache";
import type { Core } from "../platform/core.ts";
import { RequestError } from "../platform/request-error.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { actingAs, recordEvent } from "../records/audit/record-event.ts";
import type { Principal } from "./principal.ts";
import { enforce, type Rule } from "./rules.ts";

/** One thing that someone asks of the API. */
export interface Action {
  /** A procedure's path, or an HTTP route's. */
  name: string;
  rule: Rule | undefined;
  /** It stops agents, so it gets a database connection however busy the rest are. */
  urgent?: boolean | undefined;
  address: string | null;
  principal(): Promise<Principal>;
}

/** Runs an action if its rule allows, as the work of whoever asked. One that is forbidden leaves an audit row. */
export type Guard = <Result>(action: Action, run: (principal: Principal) => Promise<Result>) => Promise<Result>;

/** So that nobody can fill the audit log by being refused. */
const REFUSALS_A_MINUTE = 120;

const isForbidden = (error: unknown): boolean =>
  error instanceof TRPCError
    ? error.code === "FORBIDDEN" || isForbidden(error.cause)
    : error instanceof RequestError && error.kind === "forbidden";

export function createGuard({ db, database, now }: Core): Guard {
  const refusals = new LRUCache<string, number>({ max: 10_000, ttl: MINUTE_MS, noUpdateTTL: true });

  return async ({ name, rule, urgent, address, principal: identify }, run) => {
    const lane = urgent ? "urgent" : undefined;
    const principal = await database.workFor({ owner: address ?? "unknown", lane }, identify);
    const { user, admin } = principal;
    const actor = admin?.actor ?? user?.email;

    async function attempt(): ReturnType<typeof run> {
      try {
        enforce(rule, principal);
        return await run(principal);
      } catch (error) {
        const count = actor && isForbidden(error) ? (refusals.get(actor) ?? 0) + 1 : 0;
        if (actor && count > 0 && count <= REFUSALS_A_MINUTE) {
          refusals.set(actor, count);
          await recordEvent(db, {
            time: now(),
            event: "admin_refused",
            outcome: "action_disabled",
            actor,
            userId: user?.id,
            detail: { action: name },
          });
        }
        throw error;
      }
    }
    const asker = { actor, userId: user?.id, credentialId: admin?.tokenId, address };
    return database.workFor({ owner: user?.id ?? actor ?? address ?? "unknown", lane }, () => actingAs(asker, attempt));
  };
}
