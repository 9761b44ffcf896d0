import { Failure } from "../rules/decision/failure.ts";
import { MAX_EXPORT_BYTES, MAX_FILE_BYTES, MB } from "./limits.ts";

/**
 * What metadata says the bytes are. A `document` or an `image` must parse as one; `unknown` is whatever its content
 * turns out to be, since uploads often carry a generic or wrong type. So are `markdown`, `html` and `email`, which
 * only say how to read the bytes if they are text.
 */
export type Expected = "google-markdown" | "markdown" | "html" | "email" | "document" | "image" | "unknown";

export interface Attempt {
  request: { exportAs?: string; maxBytes: number };
  expected: Expected;
  note?: string;
  /** The failure of the attempt before that makes this one worth trying. */
  after?: "too_large" | "no_text";
}

const NATIVE = "application/vnd.google-apps.";
const OFFICE = "application/vnd.openxmlformats-officedocument.";

function exported(exportAs: string, expected: Expected, note?: string): Attempt {
  return { request: { exportAs, maxBytes: MAX_EXPORT_BYTES }, expected, ...(note && { note }) };
}

// Pictures count towards Google's export limit, so ordinary decks exceed it; their plain text does not.
const PLAIN: Attempt = {
  after: "too_large",
  ...exported(
    "text/plain",
    "unknown",
    "The file is too large for Google to export in full, so this is its plain text: pictures and layout are missing, comments may be, and hidden text is not marked.",
  ),
};

const EXPORTS = new Map<string, Attempt[]>([
  [
    "document",
    [
      exported(
        "text/markdown",
        "google-markdown",
        "Suggested edits, if any, are not included, and white or tiny text is not marked.",
      ),
      PLAIN,
    ],
  ],
  ["spreadsheet", [exported(`${OFFICE}spreadsheetml.sheet`, "document")]],
  ["presentation", [exported(`${OFFICE}presentationml.presentation`, "document"), PLAIN]],
  [
    "drawing",
    [
      exported("application/pdf", "document", "Only the drawing's words are shown, not its shapes and arrows."),
      { ...exported("image/png", "image"), after: "no_text" },
    ],
  ],
  ["script", [exported(`${NATIVE}script+json`, "unknown")]],
]);

const DOCUMENT = /^application\/(pdf|epub\+zip|vnd\.(openxmlformats-officedocument|oasis\.opendocument)\..*)$/;
const IMAGE = /^image\/(png|p?jpe?g|gif|webp|tiff|avif)$/;
const MEDIA = /^(video|audio|font|image)\/(?!svg)/;
const ARCHIVE = /^application\/(x-)?(g?zip|tar|bzip2?|xz|(7z|rar|zip)-compressed|vnd\.rar|msdownload|apple-diskimage)$/;
/** Types that are guessed from an extension get these wrong: TypeScript for a video stream, a docx for a zip. */
const MISTAKEN_NAME = /\.(m?ts|docx|xlsx|pptx|od[tsp])$/i;
/** Room for a file that grew a little after its metadata was read. */
const GROWTH_BYTES = 64 * 1024;

export function unsupportedType(what: string): Failure {
  return new Failure(
    "unsupported_type",
    `${what} cannot be read as text. Docs, Sheets, Slides, Drawings, PDF, Word, Excel, PowerPoint, odt, ods and odp files, email, text and common images can; ask the user to open this one in Drive or convert it.`,
  );
}

function expectedOf(name: string, type: string): Expected {
  if (DOCUMENT.test(type)) return "document";
  if (IMAGE.test(type)) return "image";
  if (/^(text\/html|application\/xhtml\+xml)$/.test(type) || /\.x?html?$/i.test(name)) return "html";
  if (/^(message\/rfc822|multipart\/related)$/.test(type) || /\.(eml|mht|mhtml)$/i.test(name)) return "email";
  return /^text\/(x-)?markdown$/.test(type) || /\.(md|markdown)$/i.test(name) ? "markdown" : "unknown";
}

/** The requests to try, in order. Throws where metadata rules a read out. */
export function planRead(file: { name: string; mimeType: string; size: number | undefined }): Attempt[] {
  const type = file.mimeType.toLowerCase();
  if (type.startsWith(NATIVE)) {
    const attempts = EXPORTS.get(type.slice(NATIVE.length));
    if (attempts) return attempts;
    if (type !== `${NATIVE}folder`) throw unsupportedType(`A file of type ${type}`);
    throw new Failure("unsupported_type", "This is a folder, which has no text. List its files with folder_id.");
  }
  if ((MEDIA.test(type) || ARCHIVE.test(type)) && !IMAGE.test(type) && !MISTAKEN_NAME.test(file.name)) {
    throw unsupportedType(`A file of type ${type}`);
  }
  if (file.size !== undefined && file.size > MAX_FILE_BYTES) {
    throw new Failure(
      "too_large",
      `The file is ${Math.ceil(file.size / MB)} MB, and the most that can be read is ${MAX_FILE_BYTES / MB} MB. Ask the user to split it, or to save the part that you need as its own file.`,
    );
  }
  const expected = expectedOf(file.name, type);
  const whole: Attempt = { request: { maxBytes: MAX_FILE_BYTES }, expected };
  // Asking for little more than the stated size lets many small downloads share the memory budget.
  const likely = (file.size ?? MAX_FILE_BYTES) + GROWTH_BYTES;
  return likely < MAX_FILE_BYTES
    ? [
        { request: { maxBytes: likely }, expected },
        { ...whole, after: "too_large" },
      ]
    : [whole];
}
