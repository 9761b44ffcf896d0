import { codeUnits } from "./code-units.ts";
import type { Span } from "./edits.ts";
import type { Cue } from "./recogniser.ts";

/** Nine digits close together, or the letters and digits of an IBAN or a lettered national id. */
const NUMBER =
  /\d(?:(?:[ .\r\n-]{0,3}\d){6}(?:(?:[ .\r\n-]{0,3}\d){2}|\d?-?[A-Z])|(?<=[A-Za-z]{2}\d)\d[ -]?[A-Za-z\d]|(?<=[A-Z]{2} \d)\d ?\d\d)/g;
/** The most letters before a value's first digit. */
const LEAD = 8;
const STRIDE = 48;

/** Places within reach of each other become one, so that no text is searched twice. */
function add(places: Span[], start: number, end: number, reach = STRIDE): void {
  const last = places.at(-1);
  if (last && start <= last.end + reach) last.end = end;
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

/** The stretches from `from` to `to` that lead up to a cue. */
export function cuePlaces(text: string, from: number, to: number, { cue, reach }: Cue): Span[] {
  const places: Span[] = [];
  const slice = text.slice(from, to + cue.length - 1);
  for (let at = slice.indexOf(cue); at >= 0; at = slice.indexOf(cue, at + 1))
    add(places, Math.max(0, from + at - STRIDE), from + at + 1, reach);
  return places;
}

const IN_TOKEN = codeUnits(/[\w+/=.~-]/);
const SHORTEST_TOKEN = 20;
/** Most long words are addresses and rules of hyphens. A token, being random, has digits, capitals or underscores. */
const RANDOM = /[A-Z\d_]/;

/** Words as long as a token, which begin from `from` to `to` and are followed as far as `limit`. */
export function longWords(text: string, from: number, to: number, limit: number): Span[] {
  const places: Span[] = [];
  // It looks at the far end of each possible token first, and so skips most letters of ordinary words.
  for (let start = from; start < to && start + SHORTEST_TOKEN <= limit; ) {
    let index = start + SHORTEST_TOKEN - 1;
    while (index >= start && IN_TOKEN[text.charCodeAt(index)] === 1) index -= 1;
    if (index < start) {
      index = start + SHORTEST_TOKEN;
      while (index < limit && IN_TOKEN[text.charCodeAt(index)] === 1) index += 1;
      if (RANDOM.test(text.slice(start, index))) add(places, start, index);
    }
    start = index + 1;
  }
  return places;
}
