import { MAX_FILE_BYTES, MB } from "../documents/limits.ts";
import { MAX_DOWNLOAD_MB } from "../documents/plan-download.ts";
import { FOLDER, SHORTCUT } from "../google/drive.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Operation } from "../rules/decision/operations.ts";

/** Why a file's type or size rules a call out, for a person. The failure's own message is written for an agent. */
export function whyUnusable({ code, message }: Failure, operation: Operation, mimeType: string | undefined): string {
  if (mimeType === FOLDER)
    return "This is a folder, so it has no content of its own. An agent can list the files in it that it may use.";
  if (mimeType === SHORTCUT)
    return "This is a shortcut, so it has no content of its own. An agent must use the file that it points to.";
  if (code === "too_large")
    return operation === "download"
      ? `The file is larger than ${MAX_DOWNLOAD_MB} MB, which is the most that an agent can download.`
      : `The file is larger than ${MAX_FILE_BYTES / MB} MB, which is the most that an agent can read. Split it, or save the part that is needed as a file of its own.`;
  if (code === "unsupported_type")
    return operation === "download"
      ? `Drive cannot export files of this type (${mimeType}), so an agent cannot download it.`
      : `Picket cannot turn files of this type (${mimeType}) into text. Convert it to a type that agents can read, such as a Google Doc, a PDF or a text file.`;
  return message;
}

/** Throws the error again. Where it names a tool's `folder_id`, it names what the person gave instead. */
export function rethrowForPeople(error: unknown): never {
  if (!(error instanceof Failure)) throw error;
  throw new Failure(error.code, error.message.replace(/^folder_id\b/, "The copy's destination"), { cause: error });
}
