import { keepWithinLimit, SLICE, type Span, type Steps } from "./edits.ts";
import { NATIONAL_IDS } from "./national-ids.ts";
import { PAYMENT_DATA } from "./payment-data.ts";
import { cuePlaces, longWords, numberPlaces } from "./places.ts";
import type { Recogniser, Surroundings } from "./recogniser.ts";
import type { Detector } from "./rules.ts";
import { SECRETS } from "./secrets.ts";
import { type HeadingAt, surroundingsIn } from "./surroundings.ts";

export interface Value extends Span {
  kind: string;
}

const RECOGNISERS: Record<Detector, Recogniser[]> = {
  secrets: SECRETS,
  paymentData: PAYMENT_DATA,
  nationalIds: NATIONAL_IDS,
};

/** How far a value may reach past the end of the place where it begins. */
const reachOf = ({ place }: Recogniser): number =>
  typeof place === "object" ? place.reach : place === "number" ? 80 : 1;
/** Enough for a shape to see what a value follows. */
const LOOK_BACK = 8;
const SHORTEST_OVERRUN = 12;

type Describe = (candidate: Span) => Surroundings;

/** Where the longest candidate that the recogniser confirms ends. */
function confirmedEnd(
  { confirm, overruns }: Recogniser,
  text: string,
  { start, end }: Span,
  describe: Describe,
): number | undefined {
  for (let last = end; ; ) {
    const candidate = text.slice(start, last);
    if (!confirm || confirm(candidate, describe({ start, end: last }))) return last;
    const shorter = overruns ? candidate.search(/[^A-Za-z\d]+[A-Za-z\d]+$/) : -1;
    if (shorter < SHORTEST_OVERRUN) return undefined;
    last = start + shorter;
  }
}

function recognise(recogniser: Recogniser, text: string, place: Span, describe: Describe, values: Value[]): void {
  const { kind, shape } = recogniser;
  const offset = Math.max(0, place.start - LOOK_BACK);
  const piece = text.slice(offset, place.end + reachOf(recogniser));
  shape.lastIndex = place.start - offset;
  for (let match = shape.exec(piece); match && offset + match.index < place.end; match = shape.exec(piece)) {
    const [first, last] = match.indices?.groups?.value ?? [match.index, shape.lastIndex];
    const start = offset + first;
    const end = confirmedEnd(recogniser, text, { start, end: offset + last }, describe);
    if (end !== undefined) values.push({ start, end, kind });
    // A value may begin at a later group of a candidate that overran.
    if (recogniser.overruns) shape.lastIndex = end === undefined ? match.index + 1 : end - offset;
  }
}

/** What each detector finds in a folded text, in the order of the text. */
export function* detect(
  text: string,
  detectors: readonly Detector[],
  headingAt?: HeadingAt,
): Steps<Map<Detector, Value[]>> {
  const found = new Map(detectors.map((detector) => [detector, [] as Value[]]));
  const describers = new Map<Recogniser, Describe>();
  for (let from = 0; from < text.length; from += SLICE) {
    const to = Math.min(from + SLICE, text.length);
    const shared = {
      number: detectors.some((detector) => detector !== "secrets") ? numberPlaces(text, from, to) : [],
      "long word": found.has("secrets") ? longWords(text, from, to, Math.min(to + SLICE, text.length)) : [],
    };
    for (const [detector, values] of found) {
      const fresh: Value[] = [];
      for (const recogniser of RECOGNISERS[detector]) {
        const where = recogniser.place;
        const places = typeof where === "object" ? cuePlaces(text, from, to, where) : shared[where];
        if (places.length === 0) continue;
        const describe = describers.get(recogniser) ?? surroundingsIn(text, headingAt);
        describers.set(recogniser, describe);
        for (const place of places) recognise(recogniser, text, place, describe, fresh);
      }
      // A value counts once, though it lies in two slices, or holds what looks like another.
      for (const value of fresh.sort((one, other) => one.start - other.start || other.end - one.end)) {
        const last = values.at(-1);
        if (!last || value.start >= last.end) values.push(value);
        else Object.assign(last, { start: Math.min(last.start, value.start), end: Math.max(last.end, value.end) });
      }
      keepWithinLimit(values.length);
      yield;
    }
  }
  return found;
}
