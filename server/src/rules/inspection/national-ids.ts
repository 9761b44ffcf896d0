import { validate as isBelgianNumber } from "stdnum/lib/cjs/be/nn.js";
import { validate as isCpf } from "stdnum/lib/cjs/br/cpf.js";
import { validate as isSin } from "stdnum/lib/cjs/ca/sin.js";
import { validate as isGermanTaxId } from "stdnum/lib/cjs/de/idnr.js";
import { validate as isDni } from "stdnum/lib/cjs/es/dni.js";
import { validate as isNie } from "stdnum/lib/cjs/es/nie.js";
import { validate as isNir } from "stdnum/lib/cjs/fr/nir.js";
import { validate as isNino } from "stdnum/lib/cjs/gb/nino.js";
import { validate as isAadhaar } from "stdnum/lib/cjs/in/aadhaar.js";
import { validate as isPan } from "stdnum/lib/cjs/in/pan.js";
import { validate as isFiscalCode } from "stdnum/lib/cjs/it/codicefiscale.js";
import { validate as isBsn } from "stdnum/lib/cjs/nl/bsn.js";
import { validate as isPesel } from "stdnum/lib/cjs/pl/pesel.js";
import { validate as isPersonnummer } from "stdnum/lib/cjs/se/personnummer.js";
import type { Recogniser } from "./recogniser.ts";

interface NationalId {
  kind: string;
  shape: RegExp;
  /** Takes the number without its separators. */
  validate(compact: string): { isValid: boolean };
  /** A way of writing it that little else shares. Written any other way, it needs one of its words nearby. */
  distinctive?: RegExp;
  words: RegExp;
}

/** Abbreviations stand alone, though a column may be called `employee_ssn`. */
const words = (abbreviations: string, phrases: string): RegExp =>
  new RegExp(`(?<![a-z])(?:${abbreviations})s?(?![a-z])|${phrases}`, "i");

const IDS: NationalId[] = [
  {
    kind: "us_ssn",
    shape: /\d{3}[ .-]?\d\d[ .-]?\d{4}/,
    // It has no checksum. Those that begin with 9 are taxpayers' numbers, which serve in its place.
    validate: (compact) => ({ isValid: /^(?!000|666)\d{3}(?!00)\d\d(?!0000)/.test(compact) }),
    distinctive: /^[0-8]\d\d-\d\d-/,
    words: words("ssn|itin|ss ?#|ss no", "social[ _]?sec|soc\\.? sec|taxpayer id"),
  },
  {
    kind: "uk_nino",
    shape: /[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/,
    validate: isNino,
    distinctive: /^/,
    words: words("nino", "national insurance"),
  },
  {
    kind: "uk_nhs",
    shape: /\d{3}[ -]?\d{3}[ -]?\d{4}/,
    validate: (compact) => ({
      isValid: [...compact].reduce((sum, digit, at) => sum + Number(digit) * (10 - at), 0) % 11 === 0,
    }),
    words: words("nhs", "national health"),
  },
  {
    kind: "ca_sin",
    shape: /\d{3}[ -]?\d{3}[ -]?\d{3}/,
    validate: isSin,
    words: words("sin|nas", "social insurance|assurance sociale"),
  },
  {
    kind: "in_aadhaar",
    shape: /\d{4}[ -]?\d{4}[ -]?\d{4}/,
    validate: isAadhaar,
    words: words("uid|uidai", "aadh?aa?r|आधार"),
  },
  { kind: "in_pan", shape: /[A-Z]{5}\d{4}[A-Z]/, validate: isPan, words: words("pan", "permanent account|income tax") },
  {
    kind: "br_cpf",
    shape: /\d{3}\.?\d{3}\.?\d{3}-?\d\d/,
    validate: isCpf,
    distinctive: /\..*-/,
    words: words("cpf", "pessoas? f[ií]sica"),
  },
  {
    kind: "de_tax_id",
    shape: /\d\d ?\d{3} ?\d{3} ?\d{3}/,
    validate: isGermanTaxId,
    words: words("idnr|tin", "steuer|identifikationsnummer|tax[ _]?id"),
  },
  {
    kind: "fr_nir",
    shape: /[12] ?\d\d ?\d\d ?(?:\d\d|2[AB]) ?\d{3} ?\d{3} ?\d\d/,
    validate: isNir,
    distinctive: /^\d \d\d \d\d /,
    words: words("nir|insee|s[ée]cu", "s[ée]curit[ée] sociale|social security"),
  },
  {
    kind: "es_dni",
    shape: /(?:\d\d\.?\d{3}\.?\d{3}|[XYZ]-?\d{7})-?[A-Z]/,
    validate: (compact) => (/^\d/.test(compact) ? isDni : isNie)(compact),
    distinctive: /^/,
    words: words("dni|nie|nif", "identidad"),
  },
  {
    kind: "it_fiscal_code",
    shape: /[A-Z]{6}\d\d[A-Z]\d\d[A-Z][A-Z\d]{3}[A-Z]/,
    validate: isFiscalCode,
    distinctive: /^/,
    words: words("cf", "codice fiscale"),
  },
  {
    kind: "nl_bsn",
    shape: /\d{4}[ .]?\d\d[ .]?\d{3}/,
    validate: isBsn,
    words: words("bsn", "burgerservice|sofi-?nummer"),
  },
  { kind: "pl_pesel", shape: /\d{11}/, validate: isPesel, words: words("pesel", "ewidencyjny") },
  {
    kind: "be_national_number",
    shape: /\d\d\.?\d\d\.?\d\d-?\d{3}\.?\d\d/,
    validate: isBelgianNumber,
    distinctive: /\..*-/,
    words: words("insz|niss", "rijksregister|registre national|national number"),
  },
  {
    kind: "se_personnummer",
    shape: /(?:19|20)?\d{6}-?\d{4}/,
    validate: (compact) => isPersonnummer(`${compact.slice(-10, -4)}-${compact.slice(-4)}`),
    words: words("pnr", "person(?:nummer|nr)"),
  },
];

const recogniserOf = ({ kind, shape, validate, distinctive, words }: NationalId): Recogniser => ({
  kind,
  place: "number",
  shape: new RegExp(String.raw`(?<![A-Za-z\d](?<!SSN)|\d[.-])${shape.source}(?![A-Za-z\d]|[.-]\d)`, "g"),
  // The validators cost far more than a look at the words nearby.
  confirm: (candidate, { mentions }) =>
    (distinctive?.test(candidate) || mentions(words)) && validate(candidate.replace(/[ .-]/g, "")).isValid,
});

export const NATIONAL_IDS: Recogniser[] = IDS.map(recogniserOf);
