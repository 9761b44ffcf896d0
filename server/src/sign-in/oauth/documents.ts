import { agents, clientDocuments, type Db, eq } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { isVendorDocument } from "./identify-client.ts";
import type { FetchUrl } from "./public-web.ts";

export const MAX_DOCUMENT_BYTES = 64 * 1024;

/** Anyone can make Picket fetch an address, by naming it as their client id. */
const MAX_FETCHES_FOR_STRANGERS = 16;

/** A client may have withdrawn a key since, so a copy of its keys does not serve for ever. */
const KEYS_KEPT_MS = 7 * DAY_MS;

/** The document may well be there, but could not be had just now. */
export class DocumentUnreachable extends Error {}

/** Gives a client's metadata document, where `url` is its id, or else its keys. */
export type Documents = (url: string, clientId: string) => Promise<Response>;

export async function wasEverAllowed(db: Db, clientId: string): Promise<boolean> {
  return (await db.select({ id: agents.id }).from(agents).where(eq(agents.clientId, clientId)).limit(1)).length > 0;
}

/**
 * Keeps the last good copy of each document, and serves it while the client's site is out of reach. Only well-known
 * clients and those that someone has allowed get a copy, so that a stranger cannot make Picket store anything.
 */
export function createDocuments({ db, log, now }: Pick<Core, "db" | "log" | "now">, fetchUrl: FetchUrl): Documents {
  let forStrangers = 0;

  async function attempt(url: string, clientId: string): Promise<Fetched | { cause: string }> {
    try {
      return await fetchDocument(fetchUrl, url, clientId);
    } catch (error) {
      const cause = causeOf(error);
      log.warn({ url, cause }, "A client's metadata could not be fetched");
      return { cause };
    }
  }

  async function forStranger(url: string, clientId: string): Promise<Response> {
    if (forStrangers >= MAX_FETCHES_FOR_STRANGERS) throw new DocumentUnreachable("too many are being fetched");
    forStrangers++;
    const fetched = await attempt(url, clientId);
    forStrangers--;
    if ("cause" in fetched) throw new DocumentUnreachable(fetched.cause);
    return responseOf(fetched);
  }

  return async (url, clientId) => {
    if (!isVendorDocument(clientId) && !(await wasEverAllowed(db, clientId))) return forStranger(url, clientId);
    const kind = url === clientId ? "metadata" : "keys";
    const save = (set: Partial<typeof clientDocuments.$inferInsert>) =>
      db
        .insert(clientDocuments)
        .values({ clientId, kind, url, ...set })
        .onConflictDoUpdate({ target: [clientDocuments.clientId, clientDocuments.kind], set: { url, ...set } })
        .returning();

    const fetched = await attempt(url, clientId);
    if (!("cause" in fetched)) {
      await save({ body: fetched.body, fetchedAt: now(), failedAt: null, cause: null });
      return responseOf(fetched);
    }
    const [kept] = await save({ failedAt: now(), cause: fetched.cause });
    const ageMs = now().getTime() - (kept?.fetchedAt?.getTime() ?? 0);
    if (!kept?.body || (kind === "keys" && ageMs > KEYS_KEPT_MS)) throw new DocumentUnreachable(fetched.cause);
    return responseOf({ body: kept.body, cacheControl: "max-age=300" });
  };
}

interface Fetched {
  /** Null if the site says that there is no such document, which ends the client. */
  body: string | null;
  cacheControl: string | null;
}

const responseOf = ({ body, cacheControl }: Fetched): Response =>
  new Response(body, { status: body === null ? 404 : 200, headers: { "cache-control": cacheControl ?? "" } });

async function fetchDocument(fetchUrl: FetchUrl, url: string, clientId: string): Promise<Fetched> {
  const response = await fetchUrl(url);
  if (response.status !== 200) {
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) return { body: null, cacheControl: null };
    throw new Error(`it answered HTTP ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_DOCUMENT_BYTES) throw new Error(`it is larger than ${MAX_DOCUMENT_BYTES / 1024} KB`);
    chunks.push(chunk);
  }
  // A firewall's page can come with a 200 too, and must not replace a good copy.
  const json = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  if (url === clientId && json?.client_id !== url) throw new Error("its client_id is not its own address");
  if (url !== clientId && !Array.isArray(json?.keys)) throw new Error("it holds no keys");
  return { body: JSON.stringify(json), cacheControl: response.headers.get("cache-control") };
}

/** `fetch` says only that it failed, and keeps the reason in its cause. The JSON parser would quote the page. */
function causeOf(error: unknown): string {
  if (error instanceof SyntaxError) return "its answer is not JSON";
  if (!(error instanceof Error)) return "it could not be reached";
  return error.cause instanceof Error ? causeOf(error.cause) : error.message.slice(0, 200) || "it could not be reached";
}
