import { type HttpHandler, http } from "msw/http";
import { parseInput } from "../input/parse-input.ts";
import type { World } from "../world/schema.ts";
import { controlRoutes } from "./control-routes.ts";
import { type Controls, createControls } from "./controls.ts";
import type { Call, Reply } from "./http/route.ts";
import { createRouter } from "./http/router.ts";
import { type ConditionsInput, conditionsSchema, createDispatch, createTraffic } from "./http/traffic.ts";
import { GOOGLE_ROUTES } from "./routes.ts";
import { openStore, type StoreOptions } from "./state/store.ts";

export type FakeOptions = ConditionsInput & Partial<StoreOptions>;

export interface FakeGoogle extends Controls {
  /** For MSW's `setupServer`: Google's paths on any origin, and an error for all else on Google's hosts. */
  handlers: HttpHandler[];
  /** Answers one HTTP request as the handlers do. */
  answer(request: Omit<Call, "exchange" | "part">): Promise<Reply>;
  /** All that has changed since the world, tokens and grants included, for `resumeFrom`. */
  snapshot(): Buffer;
}

const GOOGLE_HOSTS = /(^|\.)(googleapis|google|googleusercontent)\.com$/;

export function createFakeGoogle(world: World, options: FakeOptions = {}): FakeGoogle {
  const { now = () => new Date(), resumeFrom, onChange, ...conditions } = options;
  const store = openStore(world, { now, resumeFrom, onChange });
  const traffic = createTraffic(parseInput(conditions, conditionsSchema));
  const controls = createControls(store, traffic, [...new Set(GOOGLE_ROUTES.map((route) => route.kind))]);
  const router = createRouter([...GOOGLE_ROUTES, ...controlRoutes(controls)]);
  const dispatch = createDispatch(store, traffic, router);
  let exchanges = 0;
  const answer: FakeGoogle["answer"] = (request) => dispatch({ ...request, exchange: ++exchanges, part: false });

  async function resolve({ request }: { request: Request }): Promise<Response> {
    const { status, headers, body } = await answer({
      method: request.method,
      url: new URL(request.url),
      header: (name) => request.headers.get(name),
      body: async () => Buffer.from(await request.arrayBuffer()),
      signal: request.signal,
    });
    return new Response(body, { status, headers });
  }

  const handlers = [
    http.all(({ request }) => router(request.method, new URL(request.url)) !== undefined, resolve),
    http.all(({ request }) => GOOGLE_HOSTS.test(new URL(request.url).hostname), resolve),
  ];
  return { ...controls, handlers, answer, snapshot: store.snapshot };
}
