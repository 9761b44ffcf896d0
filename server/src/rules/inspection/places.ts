import type { Span } from "./edits.ts";

/** Seven digits close together, or the letters and digits that begin an IBAN or a lettered national id. */
const NUMBER = /\d(?:(?:[ .\r\n-]{0,3}\d){6}|(?<=[A-Za-z]{2}\d)\d[ -]?[A-Za-z\d]|(?<=[A-Z]{2} \d)\d ?\d\d)/g;
/** The most letters before a value's first digit. */
const LEAD = 8;
const STRIDE = 48;

function add(places: Span[], start: number, end: number): void {
  const last = places.at(-1);
  if (last && start <= last.end + STRIDE) last.end = end;
  else places.push({ start, end });
}

/** The stretches from `from` to `to` in which a card, an account or an id could begin. Prose has few. */
export function numberPlaces(text: string, from: number, to: number): Span[] {
  const places: Span[] = [];
  const slice = text.slice(from, to + STRIDE);
  NUMBER.lastIndex = 0;
  for (let match = NUMBER.exec(slice); match; match = NUMBER.exec(slice)) {
    add(places, Math.max(0, from + match.index - LEAD), from + match.index + STRIDE);
    NUMBER.lastIndex = match.index + STRIDE;
  }
  return places;
}

const IN_TOKEN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/.~-]/.test(String.fromCharCode(code))));
const SHORTEST_TOKEN = 20;

/** Words as long as a token, which begin from `from` to `to` and are followed as far as `limit`. */
export function longWords(text: string, from: number, to: number, limit: number): Span[] {
  const inToken = (index: number): boolean => {
    const code = text.charCodeAt(index);
    return code < 128 && IN_TOKEN[code] === 1;
  };
  const places: Span[] = [];
  // It looks at the far end of each possible token first, and so skips most letters of ordinary words.
  for (let start = from; start < to && start + SHORTEST_TOKEN <= limit; ) {
    let index = start + SHORTEST_TOKEN - 1;
    while (index >= start && inToken(index)) index -= 1;
    if (index < start) {
      index = start + SHORTEST_TOKEN;
      while (index < limit && inToken(index)) index += 1;
      add(places, start, index);
    }
    start = index + 1;
  }
  return places;
}
