import { FOLDER, type NewFile } from "../google/drive.ts";
import { GOOGLE_DOC, GOOGLE_SHEET } from "../google/exports.ts";
import { Failure } from "../rules/decision/failure.ts";

/** What the text is taken to be when Drive turns it into one of its own types. */
const CONVERTED_FROM = new Map([
  [GOOGLE_DOC, "text/markdown"],
  [GOOGLE_SHEET, "text/csv"],
]);

const TEXT_TYPE = /^text\/[\w.+-]+$|^application\/(json|xml|yaml)$/;

export function newFile(name: string, mimeType: string, text: string): NewFile {
  if (mimeType === FOLDER) {
    if (text)
      throw new Failure("invalid_arguments", "A folder holds no text. Leave out text, or choose another mime_type.");
    return { name, mimeType, content: undefined };
  }
  const sent = CONVERTED_FROM.get(mimeType) ?? (TEXT_TYPE.test(mimeType) ? mimeType : undefined);
  if (!sent)
    throw new Failure(
      "unsupported_type",
      `A file of that type cannot be made from text. Use a text type, ${GOOGLE_DOC}, ${GOOGLE_SHEET} or ${FOLDER}.`,
    );
  return { name, mimeType, content: text ? { mimeType: sent, text } : undefined };
}
