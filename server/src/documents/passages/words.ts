import { stemmer } from "stemmer";

const ASCII = /^[\0-\x7f]*$/;
const ASCII_WORD = /[a-z0-9]+/g;
/** Scripts that put no spaces between words, and Korean, which joins particles to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
const WORD = new RegExp(String.raw`([[${UNSPACED}]&&[\p{L}\p{M}\p{N}]]+)|[[\p{L}\p{M}\p{N}]--[${UNSPACED}]]+`, "gv");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
/** Accents, Hebrew and Arabic vowel signs, and what joins or breaks a word unseen. People leave all of them out. */
const OPTIONAL = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0640\u00ad\u200c\u200d]/gu;
const THOUSANDS = /(?<=\d),(?=\d{3}\b)/g;
const LONGEST_WORD = 64;

export const isUnspaced = (word: string): boolean => IS_UNSPACED.test(word);

function normalised(text: string): string {
  const lower = ASCII.test(text)
    ? text.toLowerCase()
    : text.normalize("NFKD").toLowerCase().replace(OPTIONAL, "").replaceAll("ß", "ss").normalize("NFC");
  return lower.replace(THOUSANDS, "");
}

/**
 * The words of a text in any script, in order. Where a script has no spaces, they are each character and each pair of
 * neighbours: unlike a dictionary's guess, those come out the same in a question as in a file.
 */
export function wordsOf(text: string): string[] {
  const plain = normalised(text);
  if (ASCII.test(plain)) return plain.match(ASCII_WORD) ?? [];
  const words: string[] = [];
  for (const [word, run] of plain.matchAll(WORD)) {
    let before = "";
    if (!run) words.push(word);
    for (const character of run ?? "") {
      if (before) words.push(before + character);
      words.push(character);
      before = character;
    }
  }
  return words;
}

/** A question asks who did pay, and the text says who paid. The stemmer knows only regular endings. */
const IRREGULAR = new Map(
  (
    "begin began begun,break broke broken,bring brought,build built,buy bought,choose chose chosen,come came," +
    "draw drew drawn,drive drove driven,fall fell fallen,fight fought,find found,get got,give gave given,go went gone," +
    "grow grew grown,hold held,keep kept,know knew known,lead led,lend lent,lose lost,make made,mean meant,meet met," +
    "pay paid,rise rose risen,run ran,see saw seen,seek sought,sell sold,send sent,show shown,speak spoke spoken," +
    "spend spent,take took taken,teach taught,think thought,win won,withdraw withdrew withdrawn,withhold withheld," +
    "write wrote written,child children,man men,woman women,die died death"
  )
    .split(",")
    .map((forms) => forms.split(" "))
    .flatMap(([plain, ...others]) => others.map((other) => [other, plain as string] as const)),
);

/** British and American spellings meet. It does no harm that some other words change too, since all do alike. */
const inOneSpelling = (word: string): string =>
  word
    .replace(/(?<=...[iy])s(?=e[sdr]?$|ing$|ations?$)/, "z")
    .replace(/(?<=...)our/, "or")
    .replace(/(?<=lic|def|off)enc/, "ens")
    .replace(/(?<=..[tb])re(?=s?$)/, "er");

/** What the forms of one word have in common. */
export function termOf(word: string): string {
  if (word.length > LONGEST_WORD) return word.slice(0, LONGEST_WORD);
  if (/^[a-z]+$/.test(word)) return stemmer(IRREGULAR.get(word) ?? inOneSpelling(word));
  // The Arabic article is written as part of its noun.
  return word.replace(/^(?:[وفبك]?ال|لل)(?=...)/u, "");
}

/** Words that shape a question and say nothing of its subject. Some are rare in files, and would weigh most. */
const FILLER = new Set(
  (
    "a about am an and any are as at be been being by can could did do does doing done for from had has have he her " +
    "his how i if in into is it its many me much my of on or our s say says shall she should so t tell than that " +
    "the their them then there these they this those to us was we were what when where which who whom whose why " +
    "will with would you your"
  ).split(" "),
);

export interface Wanted {
  term: string;
  weight: number;
  /** Whether a passage that has only this term is worth giving. */
  suffices: boolean;
}

export interface Question {
  terms: Wanted[];
  /** Each quoted phrase, as its words. A passage must have them all. */
  phrases: string[][];
  /** As they were typed, for Drive's index. */
  keywords: string[];
}

const QUOTED = /["“„«「]([^"“”„«»「」]+)["”“»」]/g;
const MAX_TERMS = 128;

export function parseQuestion(query: string): Question {
  const phrases = [...query.matchAll(QUOTED)]
    .map(([, phrase]) => wordsOf(phrase as string))
    .filter(({ length }) => length);
  const all = wordsOf(query);
  const telling = all.some((word) => !FILLER.has(word)) ? all.filter((word) => !FILLER.has(word)) : all;
  const isCharacter = (word: string): boolean => isUnspaced(word) && [...word].length === 1;
  const terms = new Map<string, Wanted>();
  for (const word of telling) {
    // One character of a longer run says little. One that stands alone is the word.
    const isPiece =
      isCharacter(word) && all.some((other) => other !== word && isUnspaced(other) && other.includes(word));
    const term = termOf(word);
    terms.set(term, { term, weight: isPiece ? 0.5 : 1, suffices: !isPiece });
  }
  const typed = query.normalize("NFKC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const keywords = [...new Set(typed.filter((word) => !FILLER.has(word.toLowerCase())))];
  return { terms: [...terms.values()].slice(0, MAX_TERMS), phrases, keywords: keywords.length > 0 ? keywords : typed };
}

export function hasPhrase(words: string[], phrase: string[]): boolean {
  const [first] = phrase as [string];
  for (let at = words.indexOf(first); at >= 0; at = words.indexOf(first, at + 1)) {
    if (phrase.every((word, index) => words[at + index] === word)) return true;
  }
  return false;
}
