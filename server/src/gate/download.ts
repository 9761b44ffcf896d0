import { hash } from "node:crypto";
import { type Inspected, inspectInTurns } from "../documents/inspect.ts";
import type { FileToRead } from "../documents/reader.ts";
import type { ContentRequest } from "../google/drive.ts";
import { Failure } from "../rules/decision/failure.ts";
import { TooMuchToInspect } from "../rules/inspection/edits.ts";
import { emptyTally, inspectText, type Tally, widest } from "../rules/inspection/inspect-text.ts";
import { type ContentRules, soughtBy } from "../rules/inspection/rules.ts";
import type { Cleared } from "./approval.ts";
import type { Call } from "./call.ts";
import { checkContent, checkWithheld, contentFacts, fileToRead, hasCommentsRead, readInspected } from "./content.ts";

const UNREADABLE = ["unsupported_type", "no_text", "unreadable", "too_large"];

/** Undefined where the file cannot be read as text. An outage is thrown, and so is having too many values to inspect. */
const readIfPossible = (call: Call, file: FileToRead): Promise<Inspected | undefined> =>
  readInspected(call, file).catch((error: unknown) => {
    if (error instanceof Failure && UNREADABLE.includes(error.code) && !(error.cause instanceof TooMuchToInspect))
      return undefined;
    throw error;
  });

/** A read leaves out a web page's scripts and the like, and cannot open a tar file, but a download has it all. */
async function inspectBytes(bytes: Uint8Array, rules: ContentRules): Promise<Tally> {
  const text = new TextDecoder().decode(bytes);
  const isBinary = text.includes("\0") || text.startsWith("%PDF");
  // Runs of digits in a binary format are offsets and sizes, and would pass for cards.
  const fitting: ContentRules = isBinary
    ? { ...rules, paymentData: "allow", nationalIds: "allow", patterns: [] }
    : rules;
  const tally = emptyTally();
  await inspectInTurns(inspectText(text, fitting, tally));
  return tally;
}

/** A file's own bytes, or an export. They cannot be redacted, so they pass whole or not at all. */
export async function downloadBytes(
  call: Call,
  file: Cleared<"download">,
  request: ContentRequest,
): Promise<Uint8Array> {
  const { gate, settings, signal, drive } = call;
  const original = fileToRead(call, file);
  const withheld = (error: unknown): Promise<never> => checkWithheld(call, file, error);
  const bytes = await gate.reader.download(original, request, signal).catch(withheld);

  // The very bytes that would leave are read, since the file may have changed since any earlier read.
  const asSent = {
    ...original,
    version: `${original.version} ${hash("sha256", bytes, "base64url")}`,
    mimeType: request.exportAs ?? original.mimeType,
    size: bytes.length,
    fetch: async () => bytes,
  };
  const comments: FileToRead["comments"] = (shared) => drive.comments(file.ref, shared);
  const [sent, raw, read] = await Promise.all([
    readIfPossible(call, {
      ...asSent,
      comments: !request.exportAs && hasCommentsRead(original.mimeType) ? comments : undefined,
    }),
    inspectBytes(bytes, settings),
    // An export's layout can break a value up, as a PDF's does a wide cell, so the usual read has its say too.
    request.exportAs && soughtBy(settings).length > 0 ? readIfPossible(call, { ...original, comments }) : undefined,
  ]).catch(withheld);

  const document = sent?.document;
  const uninspected = document?.kind !== "text" || document.uninspected.parts || document.uninspected.pages.length > 0;
  const matters = settings.blockedTypes.length > 0 && !request.exportAs;
  const type = matters ? await gate.reader.typeOf(original.owner, bytes, signal) : undefined;
  const tally = widest([sent?.tally, raw, read?.tally]);
  checkContent(call, file, contentFacts(call, file, { type, tally, uninspected }), tally);
  return bytes;
}
