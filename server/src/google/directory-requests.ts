import { addAbortListener } from "node:events";
import pRetry from "p-retry";
import { DirectoryError, directoryError } from "./directory-errors.ts";

export interface DirectorySession {
  signal: AbortSignal;
  /** A sync waits out the Admin SDK's per-minute quota. A lookup cannot: a call is waiting for it. */
  patient: boolean;
}

type Request<Data> = (options: { signal: AbortSignal }) => Promise<{ data: Data }>;

export interface Requests {
  send<Data>(request: Request<Data>): Promise<Data>;
  pages<Page extends { nextPageToken?: string | null }>(
    request: (page: { pageToken?: string }) => Request<Page>,
  ): AsyncGenerator<Page>;
}

const REQUEST_TIMEOUT_MS = 60_000;

/** Sends the requests that are made with the admin's consent: each with a time limit, and again while that may help. */
export function requestsOf({ signal, patient }: DirectorySession): Requests {
  async function sendOnce<Data>(request: Request<Data>): Promise<Data> {
    // `AbortSignal.timeout` would hold each finished request in memory until its time was up.
    const own = new AbortController();
    using _timer = setTimeout(() => own.abort(), REQUEST_TIMEOUT_MS);
    using _listener = addAbortListener(signal, () => own.abort());
    const { data } = await request({ signal: own.signal }).catch((error: unknown) =>
      Promise.reject(directoryError(error)),
    );
    // A proxy's page in place of JSON must not read as an empty directory.
    return typeof data === "object" && data !== null ? data : incomplete();
  }

  const send = <Data>(request: Request<Data>): Promise<Data> =>
    pRetry(() => sendOnce(request), {
      retries: patient ? 10 : 2,
      minTimeout: 200,
      maxTimeout: 30_000,
      randomize: true,
      signal,
      shouldRetry: ({ error, attemptNumber }) =>
        error instanceof DirectoryError &&
        (error.kind === "throttled" || (error.kind === "outage" && attemptNumber <= 4)),
    });

  async function* pages<Page extends { nextPageToken?: string | null }>(
    request: (page: { pageToken?: string }) => Request<Page>,
  ): AsyncGenerator<Page> {
    let pageToken: string | null | undefined;
    do {
      const page: Page = await send(request(pageToken ? { pageToken } : {}));
      yield page;
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  return { send, pages };
}

export const given = (value: string | null | undefined): string => value || incomplete();

function incomplete(): never {
  throw new DirectoryError("outage", "Google's directory gave an incomplete answer. Try again later.");
}
