import { setImmediate } from "node:timers/promises";
import { readApart } from "@picket/server/admin/policy/read-apart.ts";
import { PolicyError } from "@picket/server/rules/policy/error.ts";
import { parseYaml } from "@picket/server/rules/policy-file/parse-yaml.ts";
import { readPolicyFile } from "@picket/server/rules/policy-file/read.ts";
import { testPolicyFile } from "@picket/server/rules/policy-tests/offline.ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";

// PICKET_FUZZ_RUNS=200000 pnpm vitest run test/policy/fuzz
const numRuns = Number(process.env.PICKET_FUZZ_RUNS ?? 1000);
const options = { timeout: 30_000 + 20 * numRuns };

const DIRECTORY = {
  domains: ["example.com"],
  orgUnits: ["/Finance"],
  groups: ["pilot@example.com"],
  users: [{ email: "cy@example.com", orgUnit: "/Sales", groups: [] }],
};

const FILE = `version: 1
orgUnits:
  /: &open { service: on, agents: any, networks: [10.0.0.0/8], pickDays: 30 }
  /Finance: { <<: *open, sources: { add: &drives ["shared-drive:0AFin"], remove: [my-drive] } }
groups:
  - group: pilot@example.com
    until: 2027-03-01
    settings: { sources: *drives, patterns: [{ name: Staff, pattern: "E-[0-9]+", action: block }] }
users:
  - { user: cy@example.com, until: 2027-02-01T17:00:00Z, settings: { service: off } }
ceilings:
  - { agent: key, settings: { networks: [10.1.0.0/16], blockedTypes: [image/*] } }
tests:
  - { user: cy@example.com, agent: key, at: 2027-01-01, file: { labels: [x] }, expect: service_off }
`;

const PIECES = [
  ...["", ":", "\n", " ", "\t", "- ", "? ", "{", "}", "[", "]", ",", '"', "|", "---\n", "%YAML 1.1\n---\n", "<<: "],
  ...["*open", "*drives", "&open ", "!t ", "!!set ", "!!omap ", "!!binary ", "!!timestamp ", "!!pairs "],
  ...["null", ".inf", "1e99", "-1", "any", "add", "until: ", "__proto__", "constructor", "\ud800", "9999-99-99"],
];

function readOrRefused(input) {
  try {
    expect(testPolicyFile(input, DIRECTORY).policy.groups).toBeInstanceOf(Array);
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    expect(error.message).toMatch(/\.$/);
  }
}

test("a damaged file is either read or refused with a message", options, () => {
  expect(testPolicyFile(FILE, DIRECTORY).results).toMatchObject([{ status: "passed" }]);
  const cut = fc.tuple(fc.nat(FILE.length), fc.nat(12), fc.constantFrom(...PIECES));
  fc.assert(
    fc.property(fc.array(cut, { maxLength: 3 }), (cuts) =>
      readOrRefused(
        cuts.reduce((text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length), FILE),
      ),
    ),
    { seed: 5, numRuns, unbiased: true },
  );
});

test("so is a file with any value in any place", options, () => {
  const pathsIn = (value) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
      : [];
  const clean = JSON.stringify(parseYaml(FILE).value);
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(JSON.parse(clean))), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const file = JSON.parse(clean);
      path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
      readOrRefused(JSON.stringify(file));
    }),
    { seed: 6, numRuns },
  );
});

test("aliases and merge keys mean what the YAML library takes them to mean", options, () => {
  const mapping = fc.dictionary(
    fc.constantFrom("a", "b", "c"),
    fc.oneof(fc.integer(), fc.string(), fc.array(fc.boolean())),
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(mapping, mapping, mapping, (first, second, own) => {
      const text = stringify({ first, second, again: [second], merged: { ...own, "<<": [first, second] } });
      expect(parseYaml(text).value).toEqual(parse(text, { merge: true }));
    }),
    { seed: 7, numRuns: numRuns / 4 },
  );
});

describe("a small file that stands for a great deal", () => {
  const times = (count, part) => Array.from({ length: count }, (_, n) => part(n));
  const FILES = [
    ["many aliases in an alias", `x: &a 1\ny: &b [${times(9800, () => "*a")}]\nz: *b`, /Unknown key "x"/],
    [
      "many merges of a large mapping",
      `x: &a {${times(2000, (n) => `k${n}: 1`)}}\ny: [${times(2000, () => "{<<: *a}")}]`,
      /too large once/,
    ],
    [
      "merges that double",
      `a0: &a0 {x: 1}\n${times(60, (n) => `a${n + 1}: &a${n + 1} {<<: [*a${n}, *a${n}]}`).join("\n")}`,
      /Unknown key "a0"/,
    ],
    ["many aliases of a long text", `x: &a ${"y".repeat(20_000)}\ny: [${times(2000, () => "*a")}]`, /too large once/],
    ["an alias of a list as a key", "x: &a [1]\n*a : 2", /key must be plain text/],
  ];

  test.each(FILES)("is refused: %s", (_, text, message) => {
    expect(() => readPolicyFile(text)).toThrow(message);
  });

  test("is read off the event loop, with the lines of its mistakes", async () => {
    let turns = 0;
    let outcome = "";
    readApart(FILES[0][1]).catch((error) => {
      outcome = error.message;
    });
    for (; !outcome; turns++) await setImmediate();
    expect(turns).toBeGreaterThan(100);
    expect(outcome).toMatch(/^line 1: .*\n.*line 2: Unknown key "y"/s);
    const { file, lineOf } = await readApart(FILE);
    expect([file, lineOf(["users", 0, "until"])]).toEqual([readPolicyFile(FILE).file, 10]);
  });
});
