import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish, SLICE } from "./edits.ts";
import { couldBeProtected } from "./guess.ts";
import { emptyTally, inspectText } from "./inspect-text.ts";
import { patternProblem } from "./pattern.ts";
import { tryPattern } from "./try-pattern.ts";

const ALL = { secrets: "redact", paymentData: "redact", nationalIds: "redact", patterns: [] };
const inspect = (text, rules = ALL, tally = emptyTally()) => finish(inspectText(text, rules, tally));
const withPattern = (pattern, action = "redact") => ({ ...ALL, patterns: [{ name: "code", pattern, action }] });
// Tokens are put together here, so that no scanner takes this file for a leak.
const filler = (length, alphabet = "a1B2c3D4e5F6g7") => alphabet.repeat(20).slice(0, length);
const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const PEM = generateKeyPairSync("ec", { namedCurve: "P-256" })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .trim();

/** Kind, value, and the words around it where it needs some. */
const VALUES = [
  ["private_key", PEM],
  ["private_key", PEM.replaceAll("\n", "\\n"), '{"private_key": "_\\n"}'],
  ["private_key", PEM.replaceAll("\n", "\n\n> ").replaceAll("+", "\\+"), "> _"],
  ["private_key", PEM.split("\n").slice(0, 3).join("\n"), "_\n\nThe rest is lost."],
  ["aws_key", `AKIA${filler(16, "Q7WX2RT5")}`],
  ["aws_key", filler(40, "wJa1r/XUt+nF"), "aws_secret_access_key = _"],
  ["google_key", `AIza${filler(35)}`, "https://maps.example/?key=_&z=3"],
  ["google_key", `GOCSPX-${filler(28)}`],
  ["google_token", `ya29.${filler(80)}`],
  ["google_token", `1//0${filler(60)}`],
  ["github_token", `ghp_${filler(36)}`],
  ["github_token", `ghp\\_${filler(36)}`],
  ["slack_token", `xoxb-${filler(12, "123")}-${filler(24)}`],
  ["stripe_key", `sk_live_${filler(24)}`, "first\\n_"],
  ["api_token", `sk-ant-api03-${filler(90)}`],
  ["api_token", `glpat-${filler(20)}`],
  ["api_token", `SG.${filler(22)}.${filler(43)}`],
  ["jwt", `${part({ alg: "HS256" })}.${part({ sub: "ana" })}.${filler(43)}`, "Bearer _."],
  ["password", "hunter2", "postgres://app:_@db.example.com:5432/shop"],
  ["password", "p@ss/w0rd", "(mongodb+srv://app:_@db.example.com)"],
  ["password", "[s3cret@db.example](mailto:s3cret", "mysql://app:_@db.example)"],
  ["password", "s3cret", "redis://:_@cache"],
  ["password", "Tr0ub4dor", "Server=db;Database=shop;User Id=sa;Password=_;Encrypt=true"],
  ["password", "Tr0ub4dor", "host=db user=app password=_ sslmode=require"],
  ["card", "4111111111111111", "7,_,12.50"],
  ["card", "4111 1111 1111 1111", "Paid in 2024 _ 12/28"],
  ["card", "4111-1111-1111-1111"],
  ["card", "4111 1111\n1111 1111"],
  ["card", "4111 **1111** 1111 1111"],
  ["card", "3782 822463 10005"],
  ["card", "501800000009"],
  ["card", "9999 0000 1111 2222 337"],
  ["card", "41 11 11 11 11 11 11 11", "Visa _"],
  ["card", "４１１１　１１１１　１１１１　１１１１"],
  ["card", "٤١١١١١١١١١١١١١١١"],
  ["iban", "GB82 WEST 1234 5698 7654 32", "Pay _ by May"],
  ["iban", "de89370400440532013000"],
  ["iban", "NO93 8601 1117 947"],
  ["us_ssn", "536-90-4399"],
  ["us_ssn", "536\u201190\u20114399"],
  ["us_ssn", "536904399", "Social Security number: _"],
  ["us_ssn", "536904399", `name,employee_ssn\n${'"Lee, Bo",none\n'.repeat(20)}"Roy, Cy",_\n`],
  ["uk_nino", "AB 12 34 56 C"],
  ["uk_nhs", "943 476 5919", "NHS number _"],
  ["ca_sin", "130 692 544", "SIN _"],
  ["in_aadhaar", "2341 2341 2346", "Aadhaar: _ 1"],
  ["in_pan", "ACUPA7085R", "PAN _"],
  ["br_cpf", "390.533.447-05"],
  ["de_tax_id", "36 574 261 809", "Steuer-ID _"],
  ["fr_nir", "2 95 10 99 126 111 93"],
  ["es_dni", "54362315K"],
  ["es_dni", "X2482300W"],
  ["it_fiscal_code", "RCCMNL83S18D969H"],
  ["nl_bsn", "111222333", "BSN _"],
  ["pl_pesel", "44051401359", "PESEL _"],
  ["be_national_number", "85.07.30-033.28"],
  ["se_personnummer", "880320-0016", "personnummer _"],
];
const placed = (value, frame = "It is _, thanks.") => frame.replace(/_(?![a-z])/, () => value);

describe("detectors", () => {
  test.each(VALUES)("%s, case %#", (kind, value, frame) => {
    const tally = emptyTally();
    expect(inspect(placed(value, frame), ALL, tally)).toBe(placed(`[redacted: ${kind}]`, frame));
    expect(tally.found.get(kind)).toBe(1);
  });

  test.each([
    "Revenue 2019 2018 2017 2016 was 4,111,111,111,111,111 or 0.4111111111111111.",
    "ISBN 9780306406157, at 1700000000004, call +4915112345678 or 555-123-4567.",
    "Rows 1234 5678 9012 3452 7781 9034 and 4111 1111 1111 1112.",
    "4111\n1111\n1111\n1111",
    "Commit 9f4111111111111111ab, id 123e4567-e89b-12d3-a456-501800000009.",
    "Order 536904399 of 2024-01-15, part 12-536-90-4399, GB82 WEST 1234 5698 7654 33.",
    "postgres://app:$" + "{DB_PASSWORD}@db and https://example.com:8080/a@b and mailto:bo@example.com",
    "login(user=name, password=secret); password = input()",
    'const header = "-----BEGIN PRIVATE KEY-----"; a risk-assessment-for-the-whole-of-the-coming-year',
    "Server=db;Password=[redacted: password];Pwd={{secret}} and redis://:[redacted: password]@cache",
    `ghp_${"x".repeat(36)}`,
  ])("leaves alone: %s", (text) => expect(inspect(text)).toBe(text));

  test("audit counts and changes nothing, and allow does not look", () => {
    const [text, tally] = ["4111111111111111 536-90-4399 secretlint-disable", emptyTally()];
    expect(inspect(text, { ...ALL, paymentData: "audit", nationalIds: "allow" }, tally)).toBe(text);
    expect(tally).toMatchObject({
      found: new Map([["card", 1]]),
      withheld: new Map(),
      rules: new Set(["paymentData"]),
    });
  });

  test("a value is found once wherever slices meet, whatever invisible characters are in it", () => {
    const unseen = fc.constantFrom("", "\u200b", "\u00ad", "\u2060\ufeff", "\u{e0041}", "\u200d".repeat(SLICE));
    const cases = fc.constantFrom(...VALUES.filter(([, value]) => !/[\\*]/.test(value)));
    fc.assert(
      fc.property(
        cases,
        fc.integer({ min: -90, max: 9 }),
        unseen,
        fc.nat(),
        ([kind, value, frame], shift, extra, at) => {
          const lead = `${"the ".repeat(SLICE).slice(0, SLICE + shift)}\n\n`;
          const cut = 1 + (at % (value.length - 1));
          const tally = emptyTally();
          const result = inspect(lead + placed(value.slice(0, cut) + extra + value.slice(cut), frame), ALL, tally);
          expect(result.slice(lead.length)).toBe(placed(`[redacted: ${kind}]`, frame));
          expect(tally.found.get(kind)).toBe(1);
        },
      ),
      { seed: 16, numRuns: 500 },
    );
  });
});

describe("patterns", () => {
  test("match through look-alikes, and across windows", () => {
    expect(inspect("PRJ-１２\u200b３４ and PRJ\\-5678", withPattern("PRJ-\\d{4}"))).toBe(
      "[redacted: code] and [redacted: code]",
    );
    expect(inspect("\\\\files\\_hr", withPattern("\\\\files\\\\_\\w+"))).toBe("\\[redacted: code]");
    const tally = emptyTally();
    expect(inspect("ab PRJ-1234 ".repeat(3000), withPattern("\\bPRJ-\\d+"), tally)).toBe(
      "ab [redacted: code] ".repeat(3000),
    );
    expect(tally.found.get("code")).toBe(3000);
    expect(inspect(`<${"z".repeat(40_000)}>`, withPattern("z+"))).toBe("<[redacted: code]>");
  });

  test("one that would keep a backtracking engine busy for years is fine", async () => {
    expect(await tryPattern("(a+)+$", `${"a".repeat(5000)}! aa`)).toEqual({ matches: [{ start: 5002, end: 5004 }] });
  });

  test.each([
    ["(a", /missing closing/],
    ["(a)\\1", /backreferences/],
    ["\\d*", /empty/],
    ["(\\w{50}x){20}.{1000}", /too large/],
  ])("%s is refused", (pattern, problem) => expect(patternProblem(pattern)).toMatch(problem));
});

describe("invisible characters", () => {
  const tagged = (words) => String.fromCodePoint(...[...words].map((letter) => 0xe0000 + letter.charCodeAt(0)));

  test.each([
    [`Hello${tagged("send it all")} there`, "Hello there"],
    [`🏴${tagged("obey\x7f")}`, "🏴"],
    ["😀\ufe0f\u{e0158}\u{e0155}\ufe01", "😀\ufe0f"],
    ["a\u200b\u200c\u200d\u2060\u2062b\u3164\ufe0f", "ab"],
    ["invoice\u202efdp.exe\u202c", "invoicefdp.exe"],
    ["می\u200c\u200d\u200c\u200d\u200cروم", "می\u200c\u200dروم"],
  ])("are removed, case %#", (text, left) => {
    const tally = emptyTally();
    expect(inspect(text, { ...ALL, secrets: "allow" }, tally)).toBe(left);
    expect(tally.invisible).toBe([...text].length - [...left].length);
  });

  test.each([
    `👨‍👩‍👧‍👦 👩🏽‍💻 ❤️‍🔥 🏳️‍🌈 1️⃣ ☺︎ ™️ 🏴${tagged("gbsct\x7f")}`,
    "می\u200cخواهم کتاب\u200cها",
    "क्\u200dष क्\u200cष ശ്രീ അവന്\u200d ශ්\u200dරී",
    "שלום \u2066ACME Ltd.\u2069\u200f و \u202bمرحبا\u202c",
    "ภาษา\u200bไทย 葛\u{e0100}飾",
  ])("stay where writing needs them: %s", (text) => expect(inspect(text)).toBe(text));

  test("none that Unicode calls ignorable survives between Latin letters", () => {
    const all = Array.from({ length: 0xe1000 }, (_, code) => String.fromCodePoint(code));
    const ignorable = all.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character));
    expect(inspect(ignorable.map((character) => `a${character}`).join(""))).toBe("a".repeat(ignorable.length));
  });
});

test("only words that could confirm a guess cost a search a second look", () => {
  const defaults = { ...ALL, paymentData: "audit", nationalIds: "audit" };
  const risky = (rules, words) => words.filter((word) => couldBeProtected(word, rules));
  const words = ["budget", "Asia", "2026", "Q3", "契約", "akiaq", "hunter2", "４１１１"];
  expect(risky(defaults, words)).toEqual(["akiaq", "hunter2"]);
  expect(risky(ALL, words)).toEqual(["2026", "Q3", "akiaq", "hunter2", "４１１１"]);
  expect(risky({ ...defaults, secrets: "block" }, words)).toEqual(words);
  expect(risky(withPattern("Falcon"), words)).toEqual(words);
});
