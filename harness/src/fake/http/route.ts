import type { Store } from "../state/store.ts";
import type { Conditions, LoggedRequest } from "./traffic.ts";

/** A request, whether it came by itself or as a part of a batch. */
export interface Call {
  method: string;
  url: URL;
  header(name: string): string | null;
  body(): Promise<Buffer>;
  signal: AbortSignal;
  /** Counts HTTP requests; the parts of a batch share its number. */
  exchange: number;
  part: boolean;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: string | Uint8Array | ReadableStream<Uint8Array>;
}

export interface Context extends Call {
  store: Store;
  conditions: Conditions;
  params: Record<string, string>;
  /** Answers a part of a batch. */
  dispatch(call: Call): Promise<Reply>;
}

export interface Route {
  /** Such as `drive.files.get`: what the log, faults and quota call this request. */
  kind: string;
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** With `:name` for one segment, or `:name+` for several. */
  path: string;
  /** Tells apart routes that share a path. */
  when?(url: URL): boolean;
  /** For a request whose body says what it is. */
  describe?(call: Call, store: Store): Promise<Partial<LoggedRequest>>;
  answer(context: Context): Reply | Promise<Reply>;
}

export function json(value: unknown, status = 200): Reply {
  const headers = { "content-type": "application/json; charset=UTF-8", "cache-control": "no-cache, no-store" };
  return { status, headers, body: JSON.stringify(value) };
}

export const noContent = (): Reply => ({ status: 204, headers: {} });
