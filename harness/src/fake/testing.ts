import { parseWorld } from "../world/load.ts";
import type { WorldInput } from "../world/schema.ts";
import { createFakeGoogle, type FakeGoogle, type FakeOptions } from "./fake.ts";
import { serveFake } from "./serve.ts";

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  json: unknown;
  /** `ok`, or the reason in Google's error body. */
  outcome: string;
}

export type Ask = (path: string, query?: Record<string, string>, init?: RequestInit) => Promise<Answer>;

export interface TestFake extends AsyncDisposable {
  fake: FakeGoogle;
  url: string;
  /** Makes requests as a user who has just consented to these scopes. A path without a slash in front is Drive's. */
  as(email: string, ...scopes: string[]): Ask;
}

/** A served fake, for the fake's own tests. */
export async function startTestFake(world: WorldInput, options?: FakeOptions): Promise<TestFake> {
  const fake = createFakeGoogle(parseWorld(world), options);
  const { url, close } = await serveFake(fake);
  function as(email: string, ...scopes: string[]): Ask {
    const authorization = `Bearer ${fake.connect(email, scopes.length > 0 ? scopes : undefined).accessToken}`;
    return async (path, query = {}, init = {}) => {
      const target = new URL(`${path}?${new URLSearchParams(query)}`, `${url}/drive/v3/`);
      const response = await fetch(target, { ...init, headers: { authorization, ...(init.headers as object) } });
      const { status, headers, ok } = response;
      const text = await response.text();
      const json = headers.get("content-type")?.includes("application/json") ? JSON.parse(text) : undefined;
      return {
        status,
        headers,
        text,
        json,
        outcome: ok ? "ok" : (json.error.status ?? json.error.errors?.[0].reason ?? json.error),
      };
    };
  }
  return { fake, url, as, [Symbol.asyncDispose]: close };
}
