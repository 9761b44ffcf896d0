import { hash } from "node:crypto";
import type { Inspected } from "../documents/inspect.ts";
import type { FileToRead } from "../documents/reader.ts";
import type { ContentRequest } from "../google/drive.ts";
import { Failure } from "../rules/decision/failure.ts";
import { TooMuchToInspect } from "../rules/inspection/edits.ts";
import { type Tally, widest } from "../rules/inspection/inspect-text.ts";
import { type ContentRules, soughtBy } from "../rules/inspection/rules.ts";
import type { Cleared } from "./approval.ts";
import type { Call } from "./call.ts";
import { checkContent, checkWithheld, contentFacts, fileToRead, hasCommentsRead, readInspected } from "./content.ts";
import { tallyOf } from "./inspection.ts";

const UNREADABLE = ["unsupported_type", "no_text", "unreadable", "too_large"];

/** Undefined where the file cannot be read. An outage is thrown, and so is having too many values to inspect. */
const ifReadable = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
  reading.catch((error: unknown) => {
    if (error instanceof Failure && UNREADABLE.includes(error.code) && !(error.cause instanceof TooMuchToInspect))
      return undefined;
    throw error;
  });

const readIfPossible = (call: Call, file: FileToRead): Promise<Inspected | undefined> =>
  ifReadable(readInspected(call, file));

/** Runs of digits in markup or a binary format are offsets and sizes, and would pass for cards. */
const secretsOnly = (rules: ContentRules): ContentRules => ({
  ...rules,
  paymentData: "allow",
  nationalIds: "allow",
  patterns: [],
});

/** A read leaves out a web page's scripts and the like, and cannot open a tar file, but a download has it all. */
function inspectBytes(bytes: Uint8Array, rules: ContentRules): Promise<Tally> {
  const text = new TextDecoder().decode(bytes);
  return tallyOf(text, text.includes("\0") || text.startsWith("%PDF") ? secretsOnly(rules) : rules);
}

/** The formats that pack what they hold, so that a look at their bytes finds nothing. */
const PACKED = /^application\/(pdf|vnd\.openxmlformats-officedocument\.|vnd\.oasis\.opendocument\.)/;

async function inspectBackstage(
  { gate, settings, signal }: Call,
  owner: string,
  bytes: Uint8Array,
): Promise<{ tallies: Tally[]; whole: boolean }> {
  const {
    properties = "",
    markup = "",
    whole = false,
  } = (await ifReadable(gate.reader.backstageOf(owner, bytes, signal))) ?? {};
  return { tallies: [await tallyOf(properties, settings), await tallyOf(markup, secretsOnly(settings))], whole };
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
  const isPacked = PACKED.test(document?.type ?? "") && soughtBy(settings).length > 0;
  const backstage = isPacked ? await inspectBackstage(call, original.owner, bytes) : { tallies: [], whole: true };
  // Google writes a file's name into its export, as the title.
  const title = request.exportAs ? await tallyOf(original.name, settings) : undefined;
  const uninspected =
    document?.kind !== "text" ||
    document.uninspected.parts ||
    document.uninspected.pages.length > 0 ||
    !backstage.whole;
  const matters = settings.blockedTypes.length > 0 && !request.exportAs;
  const type = matters ? await gate.reader.typeOf(original.owner, bytes, signal) : undefined;
  const tally = widest([sent?.tally, raw, read?.tally, title, ...backstage.tallies]);
  checkContent(call, file, contentFacts(call, file, { type, tally, uninspected }), tally);
  return bytes;
}
