import pMap from "p-map";
import { PLAIN_TEXT, type TextDocument } from "../../documents/document.ts";
import { MB } from "../../documents/limits.ts";
import type { Searched } from "../../documents/passages/rank.ts";
import { TABLE_INDEX, TEXT_INDEX } from "../../documents/passages/word-index.ts";
import { isCsv } from "../../documents/tables/csv.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { Refusal } from "../../rules/decision/refusal.ts";
import type { Cleared } from "../approval.ts";
import type { AuditNotes, Call } from "../call.ts";
import { check } from "../check.ts";
import { DOWNLOADS_AT_ONCE, mayHoldText, readDocument, requireContent } from "../content.ts";
import type { CheckedFile, PassedFile } from "../file.ts";
import { matchable } from "../inspection.ts";

export interface Opened extends Searched {
  file: Cleared<"find">;
  /** What reading it would have put in the audit row. */
  audit: AuditNotes;
}

/** A file that was not searched, and why. */
export interface Unopened {
  /** As the agent knows it. */
  id: string;
  /** Only of one that the agent may still hear of. */
  file?: PassedFile | undefined;
  error: Refusal | Failure;
  /** It holds the verdict behind a refusal. */
  audit: AuditNotes;
}

/** The text that one call holds on to, whatever the caches let go of. */
const MAX_CHARS = 64 * MB;
/** The share of a call's time after which it answers from the files that it has. */
const PATIENCE = 2 / 3;

const tooSlow = (): Failure =>
  new Failure("upstream_unavailable", "There was no time to open it. Ask again: the files that were opened are kept.");

/** The refusal that a read of this file would get. */
export function whyNot(call: Call, file: CheckedFile): Unopened {
  const audit: AuditNotes = { callId: call.audit.callId };
  if (file.rejection) return { id: file.shortcutId ?? file.ref.id, error: file.rejection, audit };
  try {
    check({ ...call, audit }, file.facts, file);
  } catch (error) {
    if (error instanceof Refusal) return { id: file.shortcutId ?? file.ref.id, error, audit };
    throw error;
  }
  throw new Error("A file that had not passed was not refused.");
}

/** Nobody is asked to allow the reading of a folder, so those are set aside first. */
export function withContent(call: Call, all: PassedFile[]): { files: PassedFile[]; empty: Unopened[] } {
  const empty: Unopened[] = [];
  const files = all.filter((file) => {
    try {
      requireContent(call, file);
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      empty.push({ id: file.shortcutId ?? file.ref.id, file, error, audit: { callId: call.audit.callId } });
      return false;
    }
  });
  return { files, empty };
}

/** Reads and indexes each file. One that fails, or is refused at the last, does not stop the others. */
export async function openFiles(
  call: Call<"find">,
  files: Cleared<"find">[],
): Promise<{ opened: Opened[]; unopened: Unopened[] }> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(tooSlow()), call.gate.limits.deadlineMs * PATIENCE);
  const signal = AbortSignal.any([call.signal, patience.signal]);
  let room = MAX_CHARS;
  let indexing: Promise<unknown> = Promise.resolve();

  async function open(file: Cleared<"find">): Promise<Opened | Unopened> {
    const audit: AuditNotes = { callId: call.audit.callId };
    try {
      const document = await textOf({ ...call, signal, audit }, file);
      if (document.text.length > room)
        throw new Failure(
          "too_large",
          "The files together hold too much text for one call. Search this one by itself.",
        );
      room -= document.text.length;
      // One at a time: each takes its turn on the event loop, and many at once would crowd other callers out.
      const index = indexing.then(() => {
        signal.throwIfAborted();
        const isTable = document.tables.length > 0 || (document.type === PLAIN_TEXT && isCsv(file.metadata));
        return call.gate.derive(document, isTable ? TABLE_INDEX : TEXT_INDEX);
      });
      indexing = index.catch(() => {});
      return { file, audit, name: matchable(call, file.metadata.name), document, index: await index };
    } catch (error) {
      call.signal.throwIfAborted();
      const id = file.shortcutId ?? file.ref.id;
      if (error instanceof Failure) return { id, file, error, audit };
      if (!(error instanceof Refusal)) throw error;
      // A reason that concerns the caller, and not this file, refuses the whole call.
      const drive = audit.decided?.facts.drive;
      if (drive === "disconnected" || drive === "disabled") check(call, { ...file.facts, drive });
      // A file that only the quota keeps back is still one that the agent may read, and should know was left out.
      return { id, file: drive === "over_quota" || audit.decided?.facts.upstream ? file : undefined, error, audit };
    }
  }

  const results = await pMap(files, open, { concurrency: DOWNLOADS_AT_ONCE }).finally(() => clearTimeout(timer));
  return { opened: results.filter((each) => "index" in each), unopened: results.filter((each) => "error" in each) };
}

async function textOf(call: Call<"find">, file: Cleared<"find">): Promise<TextDocument> {
  const document = mayHoldText(file) ? await readDocument(call, file) : undefined;
  if (document?.kind === "text") return document;
  throw new Failure("no_text", "Pictures, sound and film hold no text to search. Read a picture to see it.");
}
