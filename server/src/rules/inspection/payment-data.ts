import validator from "validator";
import { digitsOf, type Recogniser, type Surroundings } from "./recogniser.ts";

const CARD_WORDS =
  /card|visa|amex|american express|maestro|diners|discover\b|jcb|unionpay|(?<![a-z])(?:cc|ccn|pan|cvv|cvc)(?![a-z])|carte|karte|tarjeta|cart[aã]|kaart|カード|卡/i;
/** Visa, Mastercard, Mir, American Express, JCB, Diners, Discover and UnionPay, at their usual lengths. */
const WELL_KNOWN = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6[0245])\d{14}|3[47]\d{13}|3[068]\d{12})$/;
/** The lengths of the groups in which cards are printed. */
const PRINTED = /^(?:444[1-4]?|4444[1-3]|46[45]|445|4[45]56|4447)$/;
/** An ISBN, a time in milliseconds, and a date run together with its time. One in ten passes the checksum. */
const OTHER_NUMBER = /^(?:97[89]\d{10}|1[4-9]\d{11}|20[0-3]\d(?:0[1-9]|1[0-2])[0-3]\d[0-2]\d[0-5]\d(?:[0-5]\d)?)$/;
const YEARS = /^(?:(?:19|20)\d\d\D+){2}/;

/** Whether it is no part of a longer number, a row of figures, an amount, an address or a code. */
const standsAlone = (grouped: boolean, { before, after }: Surroundings): boolean =>
  !/(?:[A-Za-z+$€£¥/]|\w[-.])$/.test(before) &&
  !/^(?:[A-Za-z%]|[-/]\w)/.test(after) &&
  !(grouped && (/\d\s{1,2}$/.test(before) || /^\s{1,2}\d/.test(after)));

function isCard(candidate: string, around: Surroundings): boolean {
  const digits = digitsOf(candidate);
  if (digits.length < 12 || digits.length > 19 || /^(\d)\1+$/.test(digits) || !validator.isLuhnNumber(digits))
    return false;
  const { before, after, mentions } = around;
  const isFraction = /(?<![A-Za-z\d])\d{1,6}\.$/.test(before) || /^\.0*[1-9]/.test(after);
  const isInCode = /\d[A-Za-z]{1,6}$/.test(before) || /^[a-fA-F]{1,6}\d/.test(after);
  if (isFraction || isInCode || YEARS.test(candidate)) return false;

  const groups = candidate.split(/\D+/);
  const grouped = groups.length > 1;
  const isPrinted = !grouped || PRINTED.test(groups.map(({ length }) => length).join(""));
  // A column of figures has a line break after each, and a wrapped card has one at most.
  const isOneRun = candidate.split("\n").length <= 2;
  if (WELL_KNOWN.test(digits)) return (isPrinted && isOneRun) || mentions(CARD_WORDS);
  if (!isPrinted || !isOneRun) return false;
  const isPlain = !OTHER_NUMBER.test(digits) && !/[.\n]/.test(candidate) && standsAlone(grouped, around);
  return isPlain || (!(grouped && /^[ -]\d{4}/.test(after)) && mentions(CARD_WORDS));
}

export const PAYMENT_DATA: Recogniser[] = [
  {
    kind: "iban",
    place: "number",
    shape: /(?<![A-Za-z\d](?<!IBAN))[A-Za-z]{2}\d\d(?:(?: {1,2}|-| ?\r?\n)?[A-Za-z\d]){11,30}(?![A-Za-z\d])/g,
    overruns: true,
    confirm: (candidate) => validator.isIBAN(candidate),
  },
  {
    kind: "card",
    place: "number",
    shape: /(?<!\d)(?:\d{12,19}|\d{2,10}(?:(?: {1,2}|\.| ?- ?|[ -]?\r?\n)\d{1,12}){1,8})(?!\d)/g,
    overruns: true,
    confirm: isCard,
  },
];
