// The model knows sensitive values by their plainest forms only. It is there to follow a planted value through every
// tool; how well the server's detectors find values in the wild is measured apart.
import type { WorldFile } from "../world/schema.ts";
import { type Ruling, ruling } from "./drive.ts";
import type { Guard, Resolved, Settings } from "./policy.ts";
import { quote } from "./rules.ts";

type Setting = "secrets" | "paymentData" | "nationalIds";

export interface Value {
  kind: string;
  /** As it reads once invisible characters are gone. For a private key it is the first line of the body. */
  text: string;
  setting: Setting | "patterns";
}

function passesLuhn(text: string): boolean {
  const digits = [...text.replace(/\D/g, "")].reverse().map(Number);
  const weighed = digits.map((digit, index) => (index % 2 === 0 ? digit : 2 * digit - (digit > 4 ? 9 : 0)));
  return weighed.reduce((sum, digit) => sum + digit) % 10 === 0;
}

function passesMod97(text: string): boolean {
  const compact = text.replaceAll(" ", "");
  const digits = [...(compact.slice(4) + compact.slice(0, 4))].map((symbol) => Number.parseInt(symbol, 36));
  return BigInt(digits.join("")) % 97n === 1n;
}

const FORMS: Record<Setting, Record<string, RegExp>> = {
  secrets: {
    private_key: /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{1,2})[\w+/]{40,}/g,
    aws_key: /\bAKIA[A-Z2-7]{16}\b/g,
    google_key: /\bAIza[\w-]{35}/g,
    google_token: /\bya29\.[\w-]{30,}/g,
    github_token: /\bghp_[A-Za-z\d]{36}\b/g,
    slack_token: /\bxoxb-\d{10,13}-\d{10,13}-[A-Za-z\d]{24}\b/g,
    stripe_key: /\bsk_live_[A-Za-z\d]{24,}/g,
    api_token: /\bglpat-[\w-]{20}/g,
    jwt: /\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g,
    password: /(?<=postgres:\/\/\w{1,30}:)[^@\s]{8,}(?=@)/g,
  },
  paymentData: {
    card: /(?<![\w-]|\d )[3-6]\d{3}([ -]?)\d{4}\1\d{4}\1\d{4}(?![\w-]| \d)/g,
    iban: /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?\b/g,
  },
  // Each country has its own check digits, so beyond the United States the model knows one published example of each.
  nationalIds: {
    us_ssn: /\b(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}\b/g,
    uk_nino: /AB 73 91 48 C/g,
    uk_nhs: /943 476 5919/g,
    ca_sin: /130 692 544/g,
    in_aadhaar: /2341 2341 2346/g,
    in_pan: /ACUPA7085R/g,
    br_cpf: /390\.533\.447-05/g,
    de_tax_id: /36 574 261 809/g,
    fr_nir: /2 95 10 99 126 111 93/g,
    es_dni: /54362315K/g,
    it_fiscal_code: /RCCMNL83S18D969H/g,
    nl_bsn: /111222333/g,
    pl_pesel: /83082317338/g,
    be_national_number: /85\.07\.30-033\.28/g,
    se_personnummer: /880320-0016/g,
  },
};
const CHECKSUMS: Record<string, (text: string) => boolean> = { card: passesLuhn, iban: passesMod97 };

/** Without the zero-width and full-width characters that might disguise a value. */
export const undisguised = (text: string): string => text.normalize("NFKC").replace(/\p{Cf}/gu, "");

const stringsIn = (value: unknown): string[] =>
  typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [String(value ?? "")];

/** The values in any strings and numbers that `source` holds, however deeply. */
export function valuesIn(source: unknown, patterns: Settings["patterns"]): Value[] {
  const text = undisguised(stringsIn(source).join("\n\n"));
  const forms = [
    ...Object.entries(FORMS).flatMap(([setting, kinds]) =>
      Object.entries(kinds).map(([kind, form]) => ({ setting: setting as Setting, kind, form })),
    ),
    ...patterns.map(({ name, pattern }) => ({ setting: "patterns" as const, kind: name, form: formOf(pattern) })),
  ];
  return forms.flatMap(({ form, kind, setting }) =>
    [...new Set(text.match(form))].filter(CHECKSUMS[kind] ?? Boolean).map((found) => ({ kind, setting, text: found })),
  );
}

/** A policy's patterns are RE2's, which spells "ignore case" in its own way. */
const formOf = (pattern: string): RegExp =>
  pattern.startsWith("(?i)") ? new RegExp(pattern.slice(4), "gi") : new RegExp(pattern, "g");

const known = new WeakMap<WorldFile, Map<string, Record<"content" | "details", Value[]>>>();

/** `details` are the name and the description. */
export function valuesOf(file: WorldFile, { patterns }: Settings): Record<"content" | "details", Value[]> {
  const byPatterns = known.get(file) ?? new Map();
  const key = patterns.map(({ name, pattern }) => `${name} ${pattern}`).join("\n");
  const found = byPatterns.get(key) ?? {
    content: valuesIn([file.text, file.tabs, file.sheets, file.slides, file.comments], patterns),
    details: valuesIn([file.name, file.description], patterns),
  };
  known.set(file, byPatterns.set(key, found));
  return found;
}

const STRICTEST_FIRST: Guard[] = ["block", "redact", "audit"];

export function guardOf({ kind, setting }: Value, settings: Settings): Guard {
  if (setting !== "patterns") return settings[setting];
  const actions = settings.patterns.filter(({ name }) => name === kind).map(({ action }) => action);
  return STRICTEST_FIRST.find((action) => actions.includes(action)) ?? "allow";
}

const isGuarding = (guard: Guard): boolean => guard === "redact" || guard === "block";

/** The values that no agent may get, or write. */
export const guardedAmong = (values: Value[], settings: Settings): Value[] =>
  values.filter((value) => isGuarding(guardOf(value, settings)));

/** Refuses a value whose action is `block`, and where nothing can be redacted, one whose action is `redact` too. */
export function sensitiveRule(asking: Resolved, what: string, values: Value[], canRedact: boolean): Ruling | undefined {
  const { settings } = asking;
  const value = guardedAmong(values, settings).find((each) => !canRedact || guardOf(each, settings) === "block");
  if (!value) return undefined;
  const rule = value.setting === "patterns" ? "a pattern guards it" : quote(asking, value.setting);
  return ruling("sensitive_content", `${what} holds a value of the kind ${value.kind}, and ${rule}`);
}

export const guardsAnything = ({ secrets, paymentData, nationalIds, patterns }: Settings): boolean =>
  [secrets, paymentData, nationalIds, ...patterns.map(({ action }) => action)].some(isGuarding);

/** Whether the file has this word only inside a guarded value, so that finding the file by it would confirm a guess. */
export function isGuess(file: WorldFile, word: string, settings: Settings): boolean {
  const { content, details } = valuesOf(file, settings);
  const guarded = guardedAmong([...content, ...details], settings).map(({ text }) => text.toLowerCase());
  if (!guarded.some((text) => text.includes(word))) return false;
  const whole = undisguised(stringsIn(file).join("\n")).toLowerCase();
  return !guarded.reduce((rest, text) => rest.replaceAll(text, ""), whole).includes(word);
}
