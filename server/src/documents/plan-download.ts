import { exportTypes } from "../google/exports.ts";
import { Failure } from "../rules/decision/failure.ts";
export const MAX_DOWNLOAD_MB = 10;
const MAX_BYTES = MAX_DOWNLOAD_MB << 20;

/** The request to make, and how large its answer may be. Throws where metadata rules a download out. */
export function planDownload(
  file: { mimeType: string; size: number | undefined },
  wanted?: string,
): { exportAs: string | undefined; maxBytes: number; size: number } {
  const exportAs = chooseExport(file.mimeType, wanted);
  // The size of one of Google's own files says nothing about its export's.
  const size = exportAs ? MAX_BYTES : (file.size ?? MAX_BYTES);
  if (size > MAX_BYTES)
    throw new Failure(
      "too_large",
      `The file is over the ${MAX_DOWNLOAD_MB} MB limit for downloads. Read it in pages instead, or ask the user for a smaller part.`,
    );

  return { exportAs, maxBytes: MAX_BYTES, size };
}

function chooseExport(mimeType: string, wanted: string | undefined): string | undefined {
  const offered = exportTypes(mimeType);
  if (!offered) {
    if (wanted === undefined || wanted === mimeType) return undefined;
    throw new Failure(
      "invalid_arguments",
      "Only Google's own Docs, Sheets, Slides and Drawings can be exported. Leave out export_mime_type to get the file as it is.",
    );
  }
  if (offered.length === 0)
    throw new Failure(
      "unsupported_type",
      `Drive cannot export a file of type ${mimeType}. The user can open it in Drive.`,
    );
  if (wanted === undefined || offered.includes(wanted)) return wanted ?? offered[0];
  throw new Failure(
    "unsupported_type",
    `Drive cannot export this file as that type. Use one of: ${offered.join(", ")}.`,
  );
}
