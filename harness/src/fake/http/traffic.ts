import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { BadInput } from "../../input/bad-input.ts";
import { mcpConditionsSchema } from "../mcp/conditions.ts";
import { patchFile } from "../state/change-files.ts";
import type { Store } from "../state/store.ts";
import { ApiError, errorReply } from "./api-error.ts";
import { callerOf } from "./api-method.ts";
import { covers, type Fault, suffer, takeFault } from "./faults.ts";
import { createQuota, type Quota, quotaSchema, unitsOf } from "./quota.ts";
import type { Call, Reply } from "./route.ts";
import type { Match, Router } from "./router.ts";

const MAX_LOGGED = 100_000;

export const conditionsSchema = z.strictObject({
  latencyMs: z.number().nonnegative().default(0).describe("Added once to each HTTP request to Drive, Docs or Sheets"),
  log: z.boolean().default(true).describe("Whether requests are logged"),
  quota: quotaSchema.nullable().default(null).describe("Limits to enforce; `{}` gives Drive's own"),
  exportLimitBytes: z.int().nonnegative().default(10_485_760),
  mcp: mcpConditionsSchema,
});

export type Conditions = z.output<typeof conditionsSchema>;
export type ConditionsInput = z.input<typeof conditionsSchema>;

export interface LoggedRequest {
  method: string;
  url: string;
  /** Such as `drive.files.get`; `alt=media` is `drive.files.media`. */
  kind: string;
  /** For a call of an MCP tool, such as `mcp.search_files`: the kind of the REST request that does the same. */
  like?: string;
  /** That call's arguments, without any content. */
  arguments?: Record<string, unknown>;
  /** The address behind the access token. */
  user?: string;
  /** Its scopes, by short name. */
  scopes?: readonly string[];
  fileId?: string;
  /** Counts HTTP requests; the parts of a batch share its number. */
  exchange: number;
  part: boolean;
  /** Drive quota units. */
  units: number;
  /** Absent until answered. */
  status?: number;
}

/** What passes through the fake, and the conditions that it meets. None of it is saved. */
export interface Traffic {
  conditions: Conditions;
  requests: LoggedRequest[];
  faults: Fault[];
  quota: Quota;
}

export const createTraffic = (conditions: Conditions): Traffic => ({
  conditions,
  requests: [],
  faults: [],
  quota: createQuota(),
});

export type Dispatch = (call: Call) => Promise<Reply>;

/** The one path of every request: log, latency, fault, quota, answer, and saving what it changed. */
export function createDispatch(store: Store, traffic: Traffic, router: Router): Dispatch {
  async function answer(call: Call, match: Match | undefined, { user, units }: LoggedRequest): Promise<Reply> {
    if (!match) {
      return errorReply("notImplemented", { message: `The fake Google has no ${call.method} ${call.url.pathname}.` });
    }
    const over = user && units > 0 && traffic.quota.spend(user, units, traffic.conditions.quota, store.now());
    if (over) return errorReply(over);
    try {
      const { conditions } = traffic;
      return await match.route.answer({ ...call, store, conditions, params: match.params, dispatch });
    } catch (error) {
      if (error instanceof ApiError) return error.reply;
      return errorReply(error instanceof BadInput ? "badRequest" : "internalError", {
        message: (error as Error).message,
      });
    } finally {
      await store.flush();
    }
  }

  async function dispatch(given: Call): Promise<Reply> {
    const match = router(given.method, given.url);
    let body: Promise<Buffer> | undefined;
    const call = { ...given, body: () => (body ??= given.body()) };
    const described = match?.route.describe && (await match.route.describe(call, store));
    const { method, exchange, part } = call;
    const kind = match?.route.kind ?? "unknown";
    const caller = callerOf(store, call);
    const fileId = described?.fileId ?? match?.params.fileId;
    const entry: LoggedRequest = {
      method,
      url: call.url.href,
      kind,
      user: caller?.account.email,
      scopes: caller?.scopes,
      fileId,
      exchange,
      part,
      units: unitsOf(kind),
      ...described,
    };
    if (covers("fake", kind)) return answer(call, match, entry);

    const { log, latencyMs } = traffic.conditions;
    if (log && traffic.requests.push(entry) > MAX_LOGGED) traffic.requests.splice(0, MAX_LOGGED / 2);
    if (latencyMs > 0 && !part && /^(drive|docs|sheets|mcp)\b/.test(kind)) await sleep(latencyMs);
    const fault = takeFault(traffic.faults, entry);
    if (fault?.effect === "edit" && fileId) patchFile(store, fileId, { text: fault.text ?? "" });
    const reply = await (fault
      ? suffer(fault, kind, call.signal, () => answer(call, match, entry))
      : answer(call, match, entry));
    entry.status = reply.status;
    return reply;
  }

  return dispatch;
}
