import { finish } from "./edits.ts";
import { fold } from "./fold.ts";
import { actionOn, type ContentRules, soughtBy, withholds } from "./rules.ts";

/** Drive's index ignores case, so the way in which a token begins counts in any case. */
const TOKEN_START = /^(?:akia|abia|acca[^d]|asia(?!ns?$|tic$).|aiza|eyj|mii|gh[pousr]$|xox|gocspx)/i;
/** A word of prose, a year, or a label such as Q3 or FY26. */
const ORDINARY = /^(?:[A-Za-z]{1,19}|\d{1,4}|[A-Za-z]{1,2}\d{1,2}|\d{1,2}(?:st|nd|rd|th))$/;

/**
 * Whether a search for this word could confirm a guess at what the rules withhold. Drive's index holds the values
 * themselves, so its hits for such a word count only once the inspected text bears them out.
 */
export function couldBeProtected(word: string, rules: ContentRules): boolean {
  // A pattern can match any word, and every word of a blocked file is withheld.
  if (rules.patterns.some(({ action }) => withholds(action)) || actionOn(rules, soughtBy(rules)) === "block")
    return true;
  const plain = finish(fold(word.normalize("NFKC"))).text;
  if ((withholds(rules.paymentData) || withholds(rules.nationalIds)) && /\d/.test(plain)) return true;
  const parts = plain.match(/[A-Za-z\d]+/g) ?? [];
  return withholds(rules.secrets) && parts.some((part) => TOKEN_START.test(part) || !ORDINARY.test(part));
}
