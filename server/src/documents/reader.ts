import { LRUCache } from "lru-cache";
import type { Comment, Several } from "../google/drive.ts";
import { GOOGLE_DOC } from "../google/exports.ts";
import { createBudget } from "../platform/budget.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { Failure } from "../rules/decision/failure.ts";
import { busy } from "./busy.ts";
import type { Document } from "./document.ts";
import { documentBytes } from "./document.ts";
import { withComments } from "./google-comments.ts";
import { MB } from "./limits.ts";
import { type Attempt, planRead } from "./plan.ts";
import { createPool, type PoolOptions } from "./pool.ts";
import { readSimple } from "./read-simple.ts";

export type { Document } from "./document.ts";

export interface FileToRead {
  owner: string;
  fileId: string;
  version: string;
  name: string;
  mimeType: string;
  size: number | undefined;
  /** Downloads or exports the file, and throws a `too_large` Failure past `maxBytes`. */
  fetch(request: { exportAs?: string; maxBytes: number }, signal: AbortSignal): Promise<Uint8Array>;
  /** Asked only of a Google Doc, whose export lacks them. */
  comments(signal: AbortSignal): Promise<Several<Comment> | undefined>;
}

/** Turns files into text. It decides nothing about access: ask it only after this call's verdict. */
export interface Reader {
  read(file: FileToRead, signal: AbortSignal): Promise<Document>;
  /** The type that a read would find these bytes to be. */
  typeOf(owner: string, bytes: Uint8Array, signal: AbortSignal): Promise<string>;
  /** Drops an owner's cached text. Their reads in flight finish, but are neither shared nor kept. */
  forget(owner: string): void;
  close(): Promise<void>;
}

export interface ReaderOptions extends PoolOptions {
  cacheBytes: number;
  cacheMs: number;
  /** Bytes being downloaded or extracted at once; one owner gets half. */
  inFlightBytes: number;
}

const DEFAULTS: ReaderOptions = {
  cacheBytes: 256 * MB,
  cacheMs: 5 * MINUTE_MS,
  inFlightBytes: 512 * MB,
  waitMs: 10_000,
  processes: 3,
  timeoutMs: 30_000,
  memoryBytes: 1024 * MB,
  idleMs: MINUTE_MS,
  entry: new URL("./extract/process.ts", import.meta.url),
};

/** Text up to this size is decoded in place, in a few milliseconds at most. */
const IN_PLACE_BYTES = 2 * MB;
const ENTRY_OVERHEAD_BYTES = 1024;
/** The bytes are there for long files that are being paged. Small ones that are read once should not fill them. */
const CACHED_FILES = 2000;

interface Flight {
  document: Promise<Document>;
  cancel: AbortController;
  waiters: number;
}

export function createReader(overrides: Partial<ReaderOptions> = {}): Reader {
  const options = { ...DEFAULTS, ...overrides };
  const pool = createPool(options);
  const memory = createBudget({
    total: options.inFlightBytes,
    perOwner: options.inFlightBytes / 2,
    waitMs: options.waitMs,
    busy,
  });
  const cache = new LRUCache<string, Document>({
    max: CACHED_FILES,
    maxSize: options.cacheBytes,
    sizeCalculation: (document) => ENTRY_OVERHEAD_BYTES + documentBytes(document),
    ttl: options.cacheMs,
    ttlAutopurge: true,
  });
  const flights = new Map<string, Flight>();
  let closed = false;

  async function attempt(file: FileToRead, { request, expected }: Attempt, signal: AbortSignal): Promise<Document> {
    const bytes = await file.fetch(request, signal);
    if (closed) throw stopping();
    const simple = bytes.length <= IN_PLACE_BYTES ? readSimple(bytes, expected) : undefined;
    return simple ?? pool.extract(file.owner, { bytes, expected }, signal);
  }

  async function load(file: FileToRead, attempts: Attempt[], signal: AbortSignal): Promise<Document> {
    let failure: Failure | undefined;
    for (const each of attempts) {
      if (failure && failure.code !== each.after) break;
      try {
        const document = await memory.spend(file.owner, each.request.maxBytes, signal, () =>
          attempt(file, each, signal),
        );
        return each.note ? { ...document, notes: [...document.notes, each.note] } : document;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        failure = error;
      }
    }
    throw failure;
  }

  /** Side by side, so that comments cost no further round trip. */
  function loadWhole(file: FileToRead, signal: AbortSignal): Promise<Document> {
    const body = load(file, planRead(file), signal);
    if (file.mimeType !== GOOGLE_DOC) return body;
    return Promise.all([body, file.comments(signal)]).then((parts) => withComments(...parts));
  }

  function launch(key: string, file: FileToRead): Flight {
    const cancel = new AbortController();
    const flight = { cancel, waiters: 0, document: loadWhole(file, cancel.signal) };
    flights.set(key, flight);
    flight.document.then(
      (document) => land(key, flight) && cache.set(key, document),
      (error) => {
        land(key, flight);
        cancel.abort(error);
      },
    );
    return flight;
  }

  /** False when the flight was forgotten or abandoned meanwhile. */
  function land(key: string, flight: Flight): boolean {
    return flights.get(key) === flight && flights.delete(key);
  }

  function join(key: string, flight: Flight, signal: AbortSignal): Promise<Document> {
    const { promise, resolve, reject } = Promise.withResolvers<Document>();
    const leave = (): void => {
      reject(signal.reason);
      flight.waiters -= 1;
      if (flight.waiters > 0) return;
      land(key, flight);
      flight.cancel.abort(signal.reason);
    };
    flight.waiters += 1;
    signal.addEventListener("abort", leave);
    flight.document.then(resolve, reject);
    return promise.finally(() => signal.removeEventListener("abort", leave));
  }

  return {
    async read(file, signal) {
      signal.throwIfAborted();
      const key = `${file.owner}\0${file.fileId}\0${file.version}`;
      return cache.get(key) ?? join(key, flights.get(key) ?? launch(key, file), signal);
    },
    typeOf: pool.detect,
    forget(owner) {
      for (const store of [cache, flights]) {
        for (const key of [...store.keys()]) if (key.startsWith(`${owner}\0`)) store.delete(key);
      }
    },
    async close() {
      closed = true;
      for (const flight of flights.values()) flight.cancel.abort(stopping());
      flights.clear();
      cache.clear();
      await pool.close();
    },
  };
}

function stopping(): Failure {
  return new Failure("upstream_unavailable", "The server is restarting. Try again in a few seconds.");
}
