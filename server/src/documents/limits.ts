export const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 50 * MB;
/** Google's own limit on an export. */
export const MAX_EXPORT_BYTES = 10 * MB;
/** As base64 this stays under the 5 MB that model APIs take for one image. */
export const MAX_IMAGE_BYTES = 3.5 * MB;
export const MAX_TEXT_CHARS = 64 * MB;
/** How deep the elements of any XML or HTML may nest. Browsers stop here too, and real files stay under 100. */
export const MAX_NESTING = 512;
/** What the XML parts of one Office file may unpack to. */
export const MAX_UNPACKED_BYTES = 400 * MB;
/** As many as a spreadsheet has. */
export const MAX_SHEET_COLUMNS = 16_384;
