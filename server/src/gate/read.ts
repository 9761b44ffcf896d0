import type { Document } from "../documents/document.ts";
import { pageIn } from "../documents/document.ts";
import type { FileRef } from "../google/drive.ts";
import { Failure } from "../rules/decision/failure.ts";
import { type Call, reachDrive } from "./call.ts";
import { clear } from "./clear.ts";
import { demandContent, release, requestFor } from "./content.ts";
import { openCursor, sealCursor } from "./cursor.ts";
import { type Named, see } from "./see.ts";

/** The hash of the text and not Drive's version, which also moves on changes that nobody can see. */
type Place = [offset: number, hash: string, approvalId: string | null];

export interface Reading {
  item: Named;
  document: Document;
  /** Of a text. */
  page: string;
  nextCursor: string | undefined;
}

/** One page of a file. Every page has a verdict of its own, and the cache is opened only after it. */
export async function readFile(call: Call, ref: FileRef, cursor: string | undefined): Promise<Reading> {
  const item = await see(call, ref, { follow: true });
  const { id, name, mimeType, size, version, contentMark } = item.file;
  const [offset = 0, hash, approvalId] = openCursor<Place>(call, id, cursor) ?? [];
  demandContent(call, item);
  const [cleared] = await clear(
    call,
    { facts: item.facts, request: requestFor(item), continues: approvalId ?? undefined },
    item.ref,
  );
  const drive = reachDrive(call);

  const document = await release(call, item, async () => {
    const fresh = await call.services.reader.read(
      {
        owner: call.subject.connectionId ?? "",
        fileId: id,
        // Without a version nothing says that a cached text is current, so the key is this call's alone.
        version: `${version ?? call.id} ${contentMark}`,
        name,
        mimeType,
        size,
        fetch: (request, signal) => drive.content(cleared, request, signal),
        comments: (signal) => drive.comments(cleared, signal),
      },
      call.signal,
    );
    if (hash === undefined || (fresh.kind === "text" && fresh.hash === hash)) return fresh;
    throw new Failure(
      "file_changed",
      "The file's text has changed since the last page. Read it again from the start, without the cursor.",
    );
  });
  if (document.kind !== "text") return { item, document, page: "", nextCursor: undefined };

  const { text, next } = pageIn(document, offset);
  const place = next !== undefined && ([next, document.hash, call.trail.approvalId ?? null] satisfies Place);
  return { item, document, page: text, nextCursor: place ? sealCursor(call, id, place) : undefined };
}
