import type { DriveSession, FileRef, Several } from "../drive.ts";
import { attempt } from "./attempt.ts";
import type { Client, Exchange } from "./client.ts";
import { resourceKeys, UNITS } from "./parameters.ts";

export type Options = ReturnType<Client["via"]>;

export interface Request extends Pick<Exchange, "service" | "maxBytes" | "stallMs"> {
  units: number;
  /** The files that it names, for their resource keys. */
  about: (FileRef | undefined)[];
  /** The call's own unless given. */
  signal?: AbortSignal;
}

export type Send = <Result>(request: Request, make: (options: Options) => Promise<Result>) => Promise<Result>;

/** Sends one user's requests: charged to their quota, with their token, and again where that is safe. */
export function sender(client: Client, session: DriveSession): Send {
  return ({ units, about, signal = session.signal, ...rest }, make) =>
    attempt(session, { signal, writes: units === UNITS.edit }, (token) => {
      session.spend(units);
      return make(client.via({ ...rest, token, signal, headers: resourceKeys(...about) }));
    });
}

const MAX_PAGES = 10;

type Token = string | null | undefined;

/** Reads a list about one file, page by page. */
export async function several<Item>(
  send: Send,
  { file, signal }: { file: FileRef; signal?: AbortSignal },
  make: (page: { fileId: string; pageSize: number; pageToken?: string }, options: Options) => Promise<[Item[], Token]>,
): Promise<Several<Item>> {
  const items: Item[] = [];
  let pageToken: Token;
  let pages = 0;
  do {
    const page = { fileId: file.id, pageSize: 100, ...(pageToken && { pageToken }) };
    const [found, next]: [Item[], Token] = await send({ units: UNITS.list, about: [file], signal }, (options) =>
      make(page, options),
    );
    items.push(...found);
    pageToken = next;
  } while (pageToken && ++pages < MAX_PAGES);
  return { items, more: Boolean(pageToken) };
}
