const NATIVE = "application/vnd.google-apps.";
const OFFICE = "application/vnd.openxmlformats-officedocument.";
const OPEN = "application/vnd.oasis.opendocument.";
const PDF = "application/pdf";

export const GOOGLE_DOC = `${NATIVE}document`;
export const GOOGLE_SHEET = `${NATIVE}spreadsheet`;

/** The first of each keeps the most, and is the default. */
const EXPORTS = new Map<string, string[]>([
  [
    GOOGLE_DOC,
    [
      `${OFFICE}wordprocessingml.document`,
      PDF,
      "text/markdown",
      "text/plain",
      "text/html",
      `${OPEN}text`,
      "application/rtf",
      "application/epub+zip",
      "application/zip",
    ],
  ],
  [
    GOOGLE_SHEET,
    [
      `${OFFICE}spreadsheetml.sheet`,
      PDF,
      "text/csv",
      "text/tab-separated-values",
      `${OPEN}spreadsheet`,
      "application/zip",
    ],
  ],
  [`${NATIVE}presentation`, [`${OFFICE}presentationml.presentation`, PDF, "text/plain", `${OPEN}presentation`]],
  [`${NATIVE}drawing`, ["image/png", PDF, "image/jpeg", "image/svg+xml"]],
  [`${NATIVE}script`, [`${NATIVE}script+json`]],
]);

/** What Drive can export one of its own types as, which may be nothing. Undefined for a file with bytes of its own. */
export function exportTypes(mimeType: string): string[] | undefined {
  return mimeType.startsWith(NATIVE) ? (EXPORTS.get(mimeType) ?? []) : undefined;
}

export const keepsFirstSheetOnly = (mimeType: string, exportAs: string | undefined): boolean =>
  mimeType === GOOGLE_SHEET && exportAs?.startsWith("text/") === true;
