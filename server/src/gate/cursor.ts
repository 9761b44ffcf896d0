import { hash, timingSafeEqual } from "node:crypto";
import type { Document, TextDocument } from "../documents/document.ts";
import { bodyEnd } from "../documents/document.ts";
import type { Place } from "../documents/reading/reading.ts";
import { DAY_MS, MINUTE_MS } from "../platform/time.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Call } from "./call.ts";
import type { PassedFile } from "./file.ts";

// A model must retype a cursor, so a read's is short. It is signed and not encrypted, since it holds no secret:
//   4 bytes   the minute of its expiry, and three flags
//   4 + 4     where the next page starts, and where the read ends
//   4         a keyed hash of the text before the comments
//   4 or none a range's first and last column, or a keyed hash of the comments if the next page lies in them
//   10        a keyed hash of all this, the agent and the file

export interface ReadCursor {
  /** It came from a read that the person allowed. */
  approved: boolean;
  inComments: boolean;
  /** Whether this is its text, whatever has become of the comments. */
  cameFrom(document: Document): boolean;
  /** Its place in this text. Throws if the text is not the one that it came from. */
  placeIn(document: TextDocument): Place & { note?: string };
}

const [APPROVED, IN_RANGE, IN_COMMENTS] = [1, 2, 4];
const FLAGS = 8;
const MARK_BYTES = 4;
const SIGNATURE_BYTES = 10;

const known = new WeakMap<TextDocument, [body: string, comments: string]>();

/** Hashes of the text before the comments, and of the comments. */
function hashesOf(document: TextDocument): [body: string, comments: string] {
  const { text } = document;
  const end = bodyEnd(document);
  if (end === text.length) return [document.hash, ""];
  const hashes = known.get(document) ?? [
    hash("sha256", text.slice(0, end), "base64url"),
    hash("sha256", text.slice(end), "base64url"),
  ];
  known.set(document, hashes);
  return hashes;
}

/** Under each key, newest first. Drive's version would not do: it also moves on changes that nobody can see. */
function marksOf(call: Call, file: PassedFile, document: TextDocument, part: 0 | 1): Buffer[] {
  // A scan can be replaced without a change to its text.
  const pictures = document.uninspected.pages.length > 0 ? file.metadata.contentMark : "";
  const marks = call.gate.vault.fingerprints(
    `text:${call.agent.id}:${file.ref.id}:${hashesOf(document)[part]}:${pictures}`,
  );
  return marks.map((mark) => mark.subarray(0, MARK_BYTES));
}

function signaturesOf({ gate, agent }: Call, file: PassedFile, body: Buffer): Buffer[] {
  const signatures = gate.vault.fingerprints(`read:${agent.id}:${file.ref.id}:${body.toString("hex")}`);
  return signatures.map((signature) => signature.subarray(0, SIGNATURE_BYTES));
}

const commentsStart = ({ sections }: TextDocument): number | undefined =>
  sections.at(-1)?.kind === "comments" ? sections.at(-1)?.start : undefined;

/** Of use on any replica, but only to this agent, for this file, for a day. */
export function makeReadCursor(
  call: Call,
  file: PassedFile,
  document: TextDocument,
  { start, end = 0, columns }: Place,
): string {
  const inComments = start > (commentsStart(document) ?? start);
  // What the person allowed of a find was its passages, and not the rest of each file.
  const approved = call.operation === "read" && call.audit.approvalId !== undefined;
  const flags = (approved ? APPROVED : 0) + (columns ? IN_RANGE : inComments ? IN_COMMENTS : 0);
  const body = Buffer.alloc(columns || inComments ? 20 : 16);
  body.writeUInt32BE(Math.floor((call.now.getTime() + DAY_MS) / MINUTE_MS) * FLAGS + flags, 0);
  body.writeUInt32BE(start, 4);
  body.writeUInt32BE(end, 8);
  marksOf(call, file, document, 0)[0]?.copy(body, 12);
  if (columns) body.writeUInt32BE(columns[0] * 0x10000 + columns[1], 16);
  else if (inComments) marksOf(call, file, document, 1)[0]?.copy(body, 16);
  return Buffer.concat([body, signaturesOf(call, file, body)[0] as Buffer]).toString("base64url");
}

export function openReadCursor(call: Call, file: PassedFile, cursor: string): ReadCursor {
  const bytes = Buffer.from(cursor, "base64url");
  const [body, signature] = [bytes.subarray(0, -SIGNATURE_BYTES), bytes.subarray(-SIGNATURE_BYTES)];
  const isWhole = body.length >= 16 && bytes.toString("base64url") === cursor;
  if (!isWhole || !signaturesOf(call, file, body).some((each) => timingSafeEqual(each, signature))) throw badCursor();
  const head = body.readUInt32BE(0);
  if (Math.floor(head / FLAGS) * MINUTE_MS <= call.now.getTime()) throw badCursor();

  const isSame = (document: TextDocument, part: 0 | 1, at: number): boolean =>
    marksOf(call, file, document, part).some((mark) => mark.equals(body.subarray(at, at + MARK_BYTES)));
  return {
    approved: (head & APPROVED) !== 0,
    inComments: (head & IN_COMMENTS) !== 0,
    cameFrom: (document) => document.kind === "text" && isSame(document, 0, 12),
    placeIn(document) {
      if (!isSame(document, 0, 12)) throw fileChanged();
      if (head & IN_COMMENTS && !isSame(document, 1, 16)) {
        const note = "The comments have changed since the last page, so they begin again here.";
        return { start: commentsStart(document) ?? document.text.length, end: undefined, note };
      }
      return {
        start: Math.min(body.readUInt32BE(4), document.text.length),
        end: body.readUInt32BE(8) || undefined,
        columns: head & IN_RANGE ? [body.readUInt16BE(16), body.readUInt16BE(18)] : undefined,
      };
    },
  };
}

export function fileChanged(): Failure {
  return new Failure(
    "file_changed",
    "The file's text has changed since the cursor was given. Read it again without the cursor, or find the passage again.",
  );
}

export function badCursor(): Failure {
  return new Failure(
    "invalid_arguments",
    "The cursor has expired, or is not from a call like this one. Pass next_cursor unchanged with the same other arguments, or start again without it.",
  );
}
