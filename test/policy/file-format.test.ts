import { diffPolicies } from "@picket/server/rules/policy/diff.ts";
import { PolicyError } from "@picket/server/rules/policy/error.ts";
import { bindPolicyFile } from "@picket/server/rules/policy-file/bind.ts";
import { readPolicyFile } from "@picket/server/rules/policy-file/read.ts";
import { writePolicyFile } from "@picket/server/rules/policy-file/write.ts";
import { testPolicyFile } from "@picket/server/rules/policy-tests/offline.ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arbitraryWorkspace } from "./arbitraries.ts";

const DIRECTORY = {
  domains: ["example.com"],
  orgUnits: ["/Finance/Audit", "/Büro"],
  groups: ["pilot@example.com"],
  users: [{ email: "cy@example.com", orgUnit: "/Contractors", groups: [] }],
};

const CLEAN = `version: 1
orgUnits:
  /: { service: on, apiKeys: on, agents: [claude], pickDays: 30 }
  /Finance: { sources: [my-drive, "shared-drive:0AFin"], download: ask }
  /Büro: { blockedTypes: [image/*] }
  /Contractors: { service: off }
groups:
  - group: pilot@example.com
    settings: { service: on }
tests:
  - { user: cy@example.com, action: read, file: { source: my-drive }, expect: service_off }
`;

const policyOf = (source) => testPolicyFile(source, DIRECTORY).policy;

function problemsOf(source) {
  try {
    policyOf(source);
  } catch (error) {
    if (error instanceof PolicyError) return error.message;
    throw error;
  }
  throw new Error("The file was accepted.");
}

test("a file binds to its rules", () => {
  expect(policyOf(CLEAN)).toEqual({
    orgUnits: {
      "/": { service: "on", apiKeys: "on", agents: ["claude"], pickDays: 30 },
      "/finance": { sources: ["my-drive", "shared-drive:0AFin"], download: "ask" },
      "/büro": { blockedTypes: ["image/*"] },
      "/contractors": { service: "off" },
    },
    groups: [{ groupId: "pilot@example.com", settings: { service: "on" } }],
    tests: [
      {
        subject: { kind: "user", id: "cy@example.com" },
        action: "read",
        file: { source: "my-drive" },
        expect: "service_off",
      },
    ],
  });
});

const windows = `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`;

test.each([
  ["CRLF and a byte order mark", Buffer.from(windows)],
  ["the same, already decoded", windows],
  ["carriage returns alone", CLEAN.replaceAll("\n", "\r")],
  ["a quoted version", CLEAN.replace("version: 1", 'version: "1"')],
  ["UTF-16LE", Buffer.from(windows, "utf16le")],
  ["UTF-16BE", Buffer.from(windows, "utf16le").swap16()],
  [
    "other letter case",
    CLEAN.replace("/Finance", "/FINANCE")
      .replace("/Büro", "/BÜRO")
      .replace("pilot@", "Pilot@")
      .replace("cy@ex", "Cy@EX"),
  ],
  [
    "capitalised values",
    CLEAN.replace(": ask", ": Ask")
      .replace("[claude]", "[Claude]")
      .replace('[my-drive, "shared-d', '[My-Drive, "Shared-D'),
  ],
  ["decomposed accents", CLEAN.normalize("NFD")],
  ["booleans", CLEAN.replaceAll(": on", ": true").replace(": off", ": false")],
  ["trailing and missing slashes", CLEAN.replace("/Finance:", "/Finance/:").replace("/Contractors", "Contractors")],
  ["a quoted number and a lone entry", CLEAN.replace("30", '"30"').replace("[claude]", "claude")],
  ["a repeated entry", CLEAN.replace("[claude]", "[claude, claude]")],
  ["an OU with nothing under it", CLEAN.replace("groups:", "  /Finance/Audit:\ngroups:")],
  [
    "anchors and merge keys",
    CLEAN.replace("{ service: on, ", "{ <<: &open { service: on }, ").replace(
      "settings: { service: on }",
      "settings: *open",
    ),
  ],
  ["JSON", JSON.stringify(readPolicyFile(CLEAN).file, null, "\t")],
  ["a parsed object", readPolicyFile(CLEAN).file],
])("%s gives the same policy", (_, source) => {
  expect(policyOf(source)).toEqual(policyOf(CLEAN));
});

describe("a mistake is reported with its line and its remedy", () => {
  test.each([
    ["download: ask", "downlod: ask", /^line 4: .*Unknown key "downlod"\. The nearest match is "download"/],
    ["orgUnits:", "orgunits:", /^line 2: Unknown key "orgunits"\. The nearest match is "orgUnits"/],
    ["source: my", "sorce: my", /^line 11: .*nearest match is "source"/],
    ["/Finance:", "/Finanse:", /^line 4: Unknown OU "\/Finanse"\. The nearest match is "\/Finance"/],
    ["pilot@", "pilots@", /^line 8: Unknown group .* nearest match is "pilot@example.com"/],
    ["cy@", "si@", /^line 11: Unknown user .* nearest match is "cy@example.com"/],
    [": ask", ": alow", /^line 4: .*nearest match is "allow"/],
    ["service_off", "service-off", /^line 11: .*nearest match is "service_off"/],
    ["/Contractors", "/finance/", /^line 6: "\/finance\/" is the same OU as "\/Finance"/],
    ["/Contractors", "/Finance", /^line 6: "\/Finance" is already set on line 4/],
    ["service: off", "service: off, service: on", /^line 6: "service" is already set/],
    ["tests:", "  - { group: PILOT@example.com, settings: {} }\ntests:", /^line 10: .*the same group/],
    ["download: ask", "access: sources", /^line 4: .*add an accessReason/],
    ["download: ask", "download: true", /^line 4: .*Use one of allow, ask, deny/],
    ["download: ask", "networks: [10.0.0.1]", /^line 4: .*CIDR/],
    ["download: ask", "blockedLabels: null", /^line 4: .*Give a list/],
    ["[claude]", "[claude, any]", /^line 3: .*any by itself/],
    ["30", "0", /^line 3: .*from 1 to 36500/],
    ["version: 1", "version:\u00a01", /^line 1: .*no-break spaces/],
    ["version: 1", "version: 2", /^line 1: .*version: 1/],
    ["  /Büro", "\t/Büro", /^line 5: This is not valid YAML/],
    ["groups:", "---\ngroups:", /^line 7: .*more than one document/],
    ["/Contractors", "__proto__", /__proto__/],
  ])("%s as %j", (right, wrong, message) => {
    expect(problemsOf(CLEAN.replace(right, wrong))).toMatch(message);
  });

  test.each([
    ["an empty file", "# nothing\n", /empty/],
    ["Windows-1252", Buffer.from(CLEAN, "latin1"), /^line 5: .*Save the file as UTF-8/],
    ["a huge file", `# ${"x".repeat(3 << 20)}`, /larger than 2 MB/],
    ["deep nesting", `version: ${"[".repeat(50)}${"]".repeat(50)}`, /nests more than 16/],
    ["endless nesting", `version: ${"[".repeat(50_000)}`, /not valid YAML|nests more than/],
    ["an alias to itself", "version: &a [*a]", /nests more than 16/],
    [
      "aliases that multiply",
      `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`,
      /alias/,
    ],
  ])("%s", (_, source, message) => {
    expect(problemsOf(source)).toMatch(message);
  });
});

test("a file's tests run with no server", () => {
  const cases = [
    ["file: { source: 'shared-drive:0AFin' }", "allowed"],
    ["file: { source: shared-internal }", "source_not_approved"],
    ["file: { picked: false }", "not_picked"],
    ["file: { pickedDaysAgo: 30 }", "pick_expired"],
    ["action: download", "approval_required"],
    ["action: create", "action_disabled"],
    ["action: list, agent: key", "allowed"],
    ["agent: cursor", "agent_not_approved"],
  ];
  const lines = cases.map(([given]) => `  - { orgUnit: /Finance/Audit, ${given}, expect: allowed }\n`);
  const { results } = testPolicyFile(CLEAN + lines.join(""), DIRECTORY);
  expect(results.slice(1).map(({ actual, status, line }) => [actual, status, line])).toEqual(
    cases.map(([, actual], n) => [actual, actual === "allowed" ? "passed" : "failed", 12 + n]),
  );
});

test("any policy, written and read again, is the same policy", () => {
  fc.assert(
    fc.property(arbitraryWorkspace, fc.string({ unit: "grapheme", minLength: 1 }), ({ policy, names }, words) => {
      const accessReason = `Why:\n${words.replaceAll("\uFFFD", "")} #1`;
      const stored = { ...policy, orgUnits: { ...policy.orgUnits, root: { ...policy.orgUnits.root, accessReason } } };
      const { policy: again } = bindPolicyFile(readPolicyFile(writePolicyFile(stored, names, "Heading")), names);
      expect(diffPolicies(stored, again)).toEqual([]);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("list changes, ends and ceilings are read as people type them", () => {
  const file = (list, until, ceilings) => `version: 1
orgUnits: { /: { sources: ${list} } }
users: [{ user: cy@example.com, until: ${until}, settings: { read: ask } }]
ceilings: [${ceilings}]`;
  const clean = [
    "{ remove: [my-drive] }",
    "2027-03-01T00:00:00Z",
    "{ agent: key, settings: { read: ask, create: deny } }",
  ];
  const typed = (at, text) => file(...clean.with(at, text));
  for (const [at, text] of [
    [0, "{ add: , remove: My-Drive }"],
    [1, "2027-03-01"],
    [1, "2027-03-01 01:00+01:00"],
    [1, "2027-03-01 00:00 UTC"],
    [2, "{ agent: Key, settings: { read: ask } }, { agent: key, settings: { create: deny } }"],
  ])
    expect(policyOf(typed(at, text))).toEqual(policyOf(file(...clean)));
  for (const [at, text, message] of [
    [0, "{ remov: [my-drive] }", /^line 2: .*nearest match is "remove"/],
    [0, "{ add: [mydrive] }", /^line 2: .*nearest match is "my-drive"/],
    [0, "{ add: [my-drive], remove: [my-drive] }", /^line 2: .*both added and removed/],
    [1, "2027-03-01T17:00:00", /^line 3: .*with its zone/],
    [1, "2027-02-30", /^line 3: .*Give a date/],
    [1, "", /^line 3: .*Give a date/],
    [2, "{ agent: key, settings: { sources: { add: [my-drive] } } }", /^line 4: .*only tightens/],
    [2, "{ agent: key, orgUnit: /, settings: {} }", /^line 4: .*either orgUnit or agent/],
    [2, "{ agent: key, until: 2027-03-01, settings: {} }", /^line 4: .*Unknown key "until"/],
  ])
    expect(problemsOf(typed(at, text))).toMatch(message);
});
