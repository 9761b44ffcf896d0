const PLAIN = /^[!-~]*$/;

/** Text as people compare it: letter case, spacing and the way that an accent or a wide letter is stored do not count. */
export function fold(text: string): string {
  return (PLAIN.test(text) ? text : text.normalize("NFKC").replace(/\s+/g, " ").trim()).toLowerCase();
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

/** For a message: the first few, each short, and how many more there are. */
export function listOf(items: readonly (string | number)[], most: number): string {
  const shown = items.slice(0, most).map((item) => (typeof item === "number" ? item : JSON.stringify(clip(item, 60))));
  return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
