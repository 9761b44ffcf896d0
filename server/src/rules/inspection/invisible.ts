import { codeUnits, indexesOf } from "./code-units.ts";
import { keepWithinLimit, SLICE, type Span, type Steps } from "./edits.ts";

/** The first code unit of every character that `RUN` takes. */
const FIRST_UNIT = codeUnits(
  // biome-ignore lint/suspicious/noMisleadingCharacterClass: each code unit is meant by itself
  /[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\ud82f\ud834\udb40-\udb43]/,
);
const RUN = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]{1,4096}/uy;

const scripts = (names: string): string => `[${names.replace(/(\w+) ?/g, "\\p{scx=$1}")}]`;
const RIGHT_TO_LEFT = new RegExp(scripts("Arab Hebr Syrc Thaa Nkoo Adlm"), "u");
const JOINING = scripts("Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt Hebr");
const UNSPACED = scripts("Thai Laoo Khmr Mymr Tibt");
const EMOJI = "[\\p{Extended_Pictographic}\\p{Emoji_Modifier}]";
const tags = (letters: string): string =>
  String.fromCodePoint(...[...`${letters}\x7f`].map((letter) => 0xe0000 + letter.charCodeAt(0)));

/** What writing needs invisible characters for. Each use is short, and only follows a character that calls for it. */
const NEEDED = new RegExp(
  [
    `(?<=\u{1f3f4})(?:${["gbeng", "gbsct", "gbwls"].map(tags).join("|")})`,
    `(?<=${EMOJI})\ufe0f?\u200d(?=${EMOJI})`,
    `(?<=${EMOJI})[\ufe0e\ufe0f]`,
    "(?<=[\\d#*])\ufe0f(?=\u20e3)",
    `(?<=${JOINING})(?<![\u0300-\u036f])[\u200c\u200d]{1,2}`,
    `\u200d(?=${JOINING})`,
    `(?<=${UNSPACED})\u200b`,
    "(?<=\\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e011f}]",
    "(?<=[\\p{sc=Mymr}\u2200-\u22ff\u2a00-\u2aff])\ufe00",
    "(?<=\\p{sc=Mong})[\u180b-\u180f]{1,2}",
  ].join("|"),
  "uy",
);

/** Marks, embeddings and isolates set the direction of text. Overrides, which show it backwards, are not here. */
const DIRECTION = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,3}/y;
const DIRECTION_REACH = 200;

function lengthAt(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex - start : 0;
}

/** How much of the run that begins here has a purpose. */
function neededLength(text: string, start: number): number {
  const needed = lengthAt(NEEDED, text, start);
  const direction = lengthAt(DIRECTION, text, start + needed);
  if (direction === 0) return needed;
  const around = text.slice(Math.max(0, start - DIRECTION_REACH), start + DIRECTION_REACH).replaceAll("\u061c", "");
  return RIGHT_TO_LEFT.test(around) ? needed + direction : needed;
}

/** Characters that a person does not see and that no script needs, in which a file can carry words for a model. */
export function* invisibleSpans(text: string): Steps<Span[]> {
  const spans: Span[] = [];
  for (let [from, runEnd] = [0, -1]; from < text.length; from += SLICE) {
    for (const index of indexesOf(FIRST_UNIT, text.slice(from, from + SLICE))) {
      const start = from + index;
      const end = start < runEnd ? start : start + lengthAt(RUN, text, start);
      if (end === start) continue;
      const kept = start === runEnd ? 0 : neededLength(text, start);
      if (start + kept < end) spans.push({ start: start + kept, end });
      runEnd = end;
    }
    keepWithinLimit(spans.length);
    yield;
  }
  return spans;
}
