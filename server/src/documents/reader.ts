import { LRUCache } from "lru-cache";
import type { Comments, ContentRequest } from "../google/drive.ts";
import { exportTypes } from "../google/exports.ts";
import { createBudget } from "../platform/budget.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Document, PageImage } from "./document.ts";
import { documentBytes } from "./document.ts";
import { withComments } from "./google-comments.ts";
import { MAX_FILE_BYTES, MB } from "./limits.ts";
import { type Attempt, planRead } from "./plan.ts";
import { readSimple } from "./read-simple.ts";
import { busy } from "./reader/busy.ts";
import { createFlights } from "./reader/flights.ts";
import { createPool, type Pool, type PoolOptions } from "./reader/pool.ts";

export interface FileToRead {
  owner: string;
  fileId: string;
  version: string;
  name: string;
  mimeType: string;
  size: number | undefined;
  /** Downloads or exports the file, and throws a `too_large` Failure past `maxBytes`. */
  fetch(request: { exportAs?: string; maxBytes: number }, signal: AbortSignal): Promise<Uint8Array>;
  /** Its comments in Drive. Left out, the document has only those saved inside the file. */
  comments?: ((signal: AbortSignal) => Promise<Comments | undefined>) | undefined;
}

/** Turns files into text. It decides nothing about access: ask it only after this call's verdict. */
export interface Reader {
  /** `wanted` picks the text that a cursor came from, which is then used at any age. */
  read(
    file: FileToRead,
    signal: AbortSignal,
    wanted?: (document: Document) => boolean | Promise<boolean>,
  ): Promise<Document>;
  /** The bytes themselves, which are not cached. */
  download(file: FileToRead, request: ContentRequest, signal: AbortSignal): Promise<Uint8Array>;
  /** Pages of a PDF as pictures. */
  pageImages(file: FileToRead, pages: number[], signal: AbortSignal): Promise<PageImage[]>;
  /** The type that a read would find these bytes to be. */
  typeOf(owner: string, bytes: Uint8Array, signal: AbortSignal): Promise<string>;
  /** For a PDF or a zipped document. */
  backstageOf: Pool["backstage"];
  /** Drops an owner's cached text. Their reads in flight finish, but are neither shared nor kept. */
  forget(owner: string): void;
  close(): Promise<void>;
}

export interface ReaderOptions extends PoolOptions {
  cacheBytes: number;
  cacheMs: number;
  /** How long a Google file's text counts as current. An open file's edits reach its metadata only minutes later. */
  exportMs: number;
  /** An export that took longer than this is kept, at any age, for the call that asks again. */
  quickMs: number;
  now(): Date;
  /** Bytes being downloaded or extracted at once; one owner gets half. */
  inFlightBytes: number;
}

const DEFAULTS: ReaderOptions = {
  cacheBytes: 256 * MB,
  cacheMs: 5 * MINUTE_MS,
  exportMs: 10_000,
  quickMs: 10_000,
  now: () => new Date(),
  inFlightBytes: 512 * MB,
  waitMs: 10_000,
  processes: 4,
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

/** Texts of one version of a Google file that are kept, so that a new read does not end an older one's cursor. */
const TEXTS_KEPT = 3;

const keyOf = ({ owner, fileId, version }: FileToRead, form: string): string =>
  `${owner}\0${fileId}\0${version}\0${form}`;

export function createReader(overrides: Partial<ReaderOptions> = {}): Reader {
  const options = { ...DEFAULTS, ...overrides };
  const pool = createPool(options);
  const memory = createBudget({
    total: options.inFlightBytes,
    perOwner: options.inFlightBytes / 2,
    light: options.inFlightBytes / 32,
    waitMs: options.waitMs,
    busy,
  });
  /** Newest first. */
  const cache = new LRUCache<string, Document[]>({
    max: CACHED_FILES,
    maxSize: options.cacheBytes,
    sizeCalculation: (documents) => documents.reduce((sum, each) => sum + documentBytes(each), ENTRY_OVERHEAD_BYTES),
    ttl: options.cacheMs,
    ttlAutopurge: true,
  });
  const ageOf = ({ takenAt }: Document): number => (takenAt ? options.now().getTime() - takenAt.getTime() : 0);
  const reads = createFlights<Document>({
    quickMs: options.quickMs,
    sizeOf: documentBytes,
    onLanded(key, document) {
      const differs = (older: Document): boolean =>
        older.kind === "text" && document.kind === "text" && older.hash !== document.hash;
      const older = (cache.get(key) ?? []).filter((each) => differs(each) && ageOf(each) < options.cacheMs);
      cache.set(key, [document, ...older].slice(0, TEXTS_KEPT));
    },
  });
  const downloads = createFlights<Uint8Array>({ quickMs: options.quickMs, sizeOf: ({ length }) => length });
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
  async function loadWhole(file: FileToRead, attempts: Attempt[], signal: AbortSignal): Promise<Document> {
    const [body, comments] = await Promise.all([load(file, attempts, signal), file.comments?.(signal)]);
    const document = file.comments ? withComments(body, comments) : body;
    // A document whose comments failed ages as an export does, so that they are soon asked for again.
    return isExported(file) || comments?.failed ? { ...document, takenAt: options.now() } : document;
  }

  return {
    async read(file, signal, wanted) {
      signal.throwIfAborted();
      const key = keyOf(file, file.comments ? "with comments" : "");
      const kept = cache.get(key) ?? [];
      for (const document of wanted ? kept : []) if (await wanted?.(document)) return document;
      const [newest] = kept;
      if (newest && ageOf(newest) <= options.exportMs && !reads.isUnclaimed(key)) return newest;
      const attempts = planRead(file);
      return reads.join(key, isExported(file), signal, (shared) => loadWhole(file, attempts, shared));
    },
    download: (file, request, signal) =>
      downloads.join(keyOf(file, request.exportAs ?? ""), request.exportAs !== undefined, signal, (shared) =>
        memory.spend(file.owner, request.exportAs ? request.maxBytes : 0, shared, () => file.fetch(request, shared)),
      ),
    pageImages: (file, pages, signal) =>
      memory.spend(file.owner, file.size ?? MAX_FILE_BYTES, signal, async () => {
        const bytes = await file.fetch({ maxBytes: MAX_FILE_BYTES }, signal);
        return pool.render(file.owner, { bytes, pages }, signal);
      }),
    typeOf: pool.detect,
    backstageOf: pool.backstage,
    forget(owner) {
      for (const key of [...cache.keys()]) if (key.startsWith(`${owner}\0`)) cache.delete(key);
      for (const flights of [reads, downloads]) flights.forget(`${owner}\0`);
    },
    async close() {
      closed = true;
      for (const flights of [reads, downloads]) flights.close(stopping());
      cache.clear();
      await pool.close();
    },
  };
}

const isExported = ({ mimeType }: FileToRead): boolean => exportTypes(mimeType) !== undefined;

function stopping(): Failure {
  return new Failure("upstream_unavailable", "The server is restarting. Try again in a few seconds.");
}
