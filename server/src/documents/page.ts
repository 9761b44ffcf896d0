export interface Page {
  text: string;
  /** Where the following page starts; undefined on the last. */
  next: number | undefined;
}

// A tokenizer would cost tens of megabytes and milliseconds a page, and each model has its own. This estimate errs
// high instead: the tests hold it against a real one. Costs are in twentieths of a token.
const TOKEN = 20;
export const PAGE_TOKENS = 8000;
const PAGE_COST = PAGE_TOKENS * TOKEN;
/** No character costs more than three tokens, the bytes that it takes in UTF-8. */
const ALWAYS_FITS = PAGE_COST / (3 * TOKEN);

/** Invented words made of common letter pairs would otherwise pass for cheap English. */
const MAX_CHARS = 26_000;

/** Each letter, then those that often follow it in English. Tokenizers merge such pairs, and few others. */
const COMMON_PAIRS =
  "abcdgiklmnprstuvy baeloruy caehiklortu daeiosu eacdelmnprstvwxy faeiortu gaehior haeiot iacdefglmnorstv jou kei " +
  "ladeiloy maeiopu nacdegiosty ocdflmnoprstuvw paelopru qu raeimnosty saehiopstu taehiorsuy ucelmnprst vei waehio yos";
/** Letters beyond this many in a row are no word: a key, a gene, an id. */
const LONGEST_WORD = 9;
const NO_WORD_COST = 15;

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;

function pairCost(before: number, code: number, common: Set<string>): number {
  if (code === 32) return before === 32 ? 5 : isLetter(before) ? 2 : 6;
  if (isDigit(code)) return isDigit(before) ? 10 : before === 32 ? 36 : TOKEN + 2;
  if (!isLetter(code)) return before === code && code > 32 ? 11 : before === 32 ? 18 : TOKEN;
  if (!isLetter(before)) return before === 32 ? 18 : TOKEN;
  if (code < 97) return before < 97 ? 13 : TOKEN;
  return common.has(String.fromCharCode(before | 32, code)) ? 2 : 13;
}

function asciiCosts(): Uint8Array {
  const common = new Set(COMMON_PAIRS.split(" ").flatMap(([first, ...rest]) => rest.map((next) => first + next)));
  return Uint8Array.from({ length: 128 * 128 }, (_, pair) => pairCost(pair >> 7, pair & 127, common));
}

/** The cost of an ASCII character, at 128 times the character before it plus its own code. */
const ASCII_COSTS = asciiCosts();

/** Well-known scripts cost less than their UTF-8 bytes, which is the worst that anything can. */
function wideCost(code: number): number {
  if ((code >= 0x3ac && code <= 0x3ce) || (code >= 0x410 && code <= 0x44f)) return TOKEN; // Greek, Cyrillic
  if ((code >= 0x5d0 && code <= 0x5ea) || (code >= 0x621 && code <= 0x64a)) return TOKEN; // Hebrew, Arabic
  if (code < 0x800 || (code >= 0xd800 && code <= 0xdfff)) return 2 * TOKEN;
  if ((code >= 0x900 && code <= 0x97f) || (code >= 0xe01 && code <= 0xe5b)) return 1.5 * TOKEN; // Devanagari, Thai
  if (code >= 0x3000 && code <= 0x30ff) return 1.5 * TOKEN; // Kana
  if ((code >= 0x2010 && code <= 0x2026) || (code >= 0x4e00 && code <= 0x9fff)) return 2 * TOKEN; // Quotes, Han
  return 3 * TOKEN;
}

/** Goes from `offset` until `end` or until a page's budget runs out, and says where it stopped and at what cost. */
function reach(text: string, offset: number, end: number): { at: number; cost: number } {
  let cost = 0;
  let before = 0;
  let letters = 0;
  for (let at = offset; at < end; at += 1) {
    const code = text.charCodeAt(at);
    if (code < 128) {
      letters = code > 64 ? letters + 1 : 0;
      const pair = ASCII_COSTS[(before << 7) | code] as number;
      cost += letters > LONGEST_WORD && pair < NO_WORD_COST ? (code === before ? 7 : NO_WORD_COST) : pair;
      before = code;
    } else {
      cost += wideCost(code);
      before = 0;
    }
    if (cost > PAGE_COST) return { at, cost };
  }
  return { at: end, cost };
}

/** An estimate that errs high. It stops counting once the text is longer than a page. */
export function tokensIn(text: string): number {
  return Math.ceil(reach(text, 0, text.length).cost / TOKEN);
}

/** About 8,000 tokens at most from `offset` toward `end`, ending at a line's end, else a word's, where one is near. */
export function pageOf(text: string, offset: number, end: number = text.length): Page {
  const limit = end - offset <= ALWAYS_FITS ? end : reach(text, offset, Math.min(end, offset + MAX_CHARS)).at;
  const most = text.slice(offset, limit);
  if (limit === end) return { text: most, next: undefined };
  const breaks = ["\n", "\r", " "].map((mark) => most.lastIndexOf(mark) + 1);
  const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  const length = breaks.find((at) => at > most.length * 0.75) ?? most.length - (splitsPair ? 1 : 0);
  return { text: most.slice(0, length), next: offset + length };
}
