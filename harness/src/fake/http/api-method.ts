import { isActive } from "../state/people.ts";
import type { Account } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { ApiError } from "./api-error.ts";
import { type Masks, select } from "./field-mask.ts";
import { type Call, type Context, json, type Reply, type Route } from "./route.ts";

/** The parameters that every method of Google's APIs takes. */
const STANDARD =
  "$.xgafv access_token alt callback fields key oauth_token prettyPrint quotaUser uploadType upload_protocol";

export interface Caller {
  account: Account;
  scopes: readonly string[];
}

export interface ApiContext extends Context, Caller {
  query: URLSearchParams;
  /** The resource as JSON, cut down to the request's `fields`. */
  send(resource: object): Reply;
}

export interface ApiMethod extends Pick<Route, "kind" | "method" | "path" | "when"> {
  /** Query parameters; a flag ends in `?`, and a whole number in `#`. */
  parameters: string;
  /** Any one of these will do. */
  scopes: readonly string[];
  masks?: Masks;
  defaultFields?: string;
  answer(context: ApiContext): Reply | Promise<Reply>;
}

export type ApiRoute = Route & { api: ApiMethod };

/** Whose live access token this is. */
export function callerWith(store: Store, accessToken: string): Caller | undefined {
  const token = store.state.accessTokens.get(accessToken);
  const account = token && store.state.accounts.get(token.accountId);
  if (!token || !account || !isActive(account) || token.expiresAt <= store.now().getTime()) return undefined;
  return { account, scopes: token.scopes };
}

export function callerOf(store: Store, call: Call): Caller | undefined {
  const bearer = call.header("authorization")?.match(/^Bearer (.+)$/i)?.[1];
  return callerWith(store, bearer ?? call.url.searchParams.get("access_token") ?? "");
}

const FORMATS: Record<string, RegExp> = { "?": /^(true|false)$/, "#": /^-?\d+$/ };

/** Wraps a method in what all of Google's APIs do first: the token, its scopes, the parameters and the mask. */
export function apiMethod(api: ApiMethod): ApiRoute {
  const formats = new Map(
    `${STANDARD} ${api.parameters}`.split(" ").map((name) => [name.replace(/[?#]$/, ""), FORMATS[name.slice(-1)]]),
  );

  function answer(context: Context): Reply | Promise<Reply> {
    const caller = callerOf(context.store, context);
    if (!caller) throw new ApiError("authError");
    if (!api.scopes.some((scope) => caller.scopes.includes(scope))) throw new ApiError("insufficientPermissions");
    const query = context.url.searchParams;
    for (const [name, value] of query) {
      if (!formats.has(name)) {
        const message = `Invalid JSON payload received. Unknown name "${name}": Cannot bind query parameter.`;
        throw new ApiError("invalid", { message, location: name });
      }
      if (formats.get(name)?.test(value) === false) throw new ApiError("invalid", { location: name });
    }
    const mask = api.masks?.parse(query.get("fields") || (api.defaultFields ?? "*")) ?? true;
    return api.answer({ ...context, ...caller, query, send: (resource) => json(select(resource, mask)) });
  }

  return { kind: api.kind, method: api.method, path: api.path, when: api.when, answer, api };
}
