const CUT_SHORT = "INCOMPLETE EXPORT: Picket failed before the last row. Export again.";

/** The last line of an export that failed, so that its file cannot pass for a whole one. */
export const cutShortLine = (format: string | undefined): string =>
  `${format === "csv" ? CUT_SHORT : JSON.stringify({ error: CUT_SHORT })}\n`;
