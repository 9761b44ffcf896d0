import { decide } from "@picket/server/rules/decision/decide.ts";
import { plainFacts } from "@picket/server/rules/decision/plain-file.ts";
import { ANY_READER } from "@picket/server/rules/decision/questions.ts";
import fc from "fast-check";

const toggle = fc.constantFrom("on", "on", "on", "off");
const permission = fc.constantFrom("allow", "ask", "deny");

export const OCCASION = { now: new Date("2027-02-01"), domains: ["example.com"] };

export const SOURCES = [
  "my-drive",
  "shared-internal",
  "shared-external",
  "any-shared-drive",
  "domain:partner.test",
  "domain:example.com",
  "shared-drive:0AFin",
  "shared-drive:0AOps",
];
export const RANGES = ["10.0.0.0/8", "10.1.0.0/16", "10.1.2.3/32", "0.0.0.0/0", "2001:db8::/32", "ffff::/16"];

export const VALUES = {
  service: toggle,
  access: fc.constantFrom("picked", "picked", "sources"),
  sources: fc.subarray(SOURCES),
  agents: fc.oneof(fc.constant("any"), fc.subarray(["claude", "cursor", "client-1", "client-2"])),
  apiKeys: toggle,
  networks: fc.oneof(fc.constant("any"), fc.subarray(RANGES, { maxLength: 3 })),
  read: permission,
  download: permission,
  permissions: permission,
  create: permission,
  update: permission,
  blockedLabels: fc.subarray(["secret", "legal"]),
  blockedTypes: fc.subarray(["image/*", "image/png", "text/csv"]),
  pickDays: fc.constantFrom(10, 11, 45, 200),
  maxPicks: fc.constantFrom(10, 1000, 5000),
  callsPerMinute: fc.constantFrom(100, 600, 9000),
  filesPerDay: fc.constantFrom(100, 1000, 9000),
};

const changeOf = (entries) =>
  fc
    .tuple(fc.shuffledSubarray(entries, { minLength: 1, maxLength: 3 }), fc.nat(3))
    .map(([some, cut]) => ({ add: some.slice(0, cut), remove: some.slice(cut) }));

export const CHANGES = { sources: changeOf(SOURCES), agents: changeOf(["claude", "cursor", "client-1"]) };

/** A rule that sets a few of these values. */
export const ruleOf = (values, maxLength = 5) =>
  fc
    .subarray(Object.keys(values), { maxLength: Math.min(maxLength, Object.keys(values).length) })
    .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, values[key]]))))
    .map((rule) => ({ ...rule, ...(rule.access === "sources" && { accessReason: "Research" }) }));

const unit = fc.record({
  parent: fc.nat(),
  name: fc.constantFrom("Sales", "R&D: EMEA", "Büro #", "yes", "[x]", "経理"),
  rule: ruleOf(VALUES),
});

/** A random OU tree with groups, and a policy on them. */
export const arbitraryWorkspace = fc
  .tuple(ruleOf(VALUES), fc.array(unit, { minLength: 1, maxLength: 10 }), fc.array(ruleOf(VALUES), { maxLength: 4 }))
  .map(([rootRule, units, groupRules]) => {
    const tree = [{ id: "root", name: "/", deleted: false, chain: ["root"] }];
    const parents = {};
    const policy = {
      orgUnits: { root: rootRule },
      groups: groupRules.map((settings, n) => ({ groupId: `g${n}`, settings })),
    };
    for (const [n, { parent, name, rule }] of units.entries()) {
      const [above, id] = [tree[parent % tree.length], `u${n}`];
      tree.push({
        id,
        name: `${above.name.replace(/\/$/, "")}/${name}${n}`,
        deleted: false,
        chain: [...above.chain, id],
      });
      parents[id] = above.id;
      policy.orgUnits[id] = rule;
    }
    const groups = policy.groups.map(({ groupId: id }) => [id, { id, name: `${id}@example.com`, deleted: false }]);
    const orgUnit = new Map(tree.map((each) => [each.id, each]));
    return { policy, parents, names: { orgUnit, group: new Map(groups), user: new Map(), domains: ["example.com"] } };
  });

const MORE = {
  ...VALUES,
  keyDays: fc.constantFrom(7, 400),
  secrets: fc.constantFrom("allow", "audit", "redact", "block"),
  writeTo: fc.constantFrom("private", "internal", "any"),
  agents: fc.oneof(VALUES.agents, CHANGES.agents),
};
const sources = fc.option(fc.oneof(VALUES.sources, CHANGES.sources, CHANGES.sources), { nil: undefined, freq: 3 });
const fullRule = fc
  .tuple(ruleOf(MORE, 3), sources)
  .map(([rule, list]) => ({ ...rule, ...(list && { sources: list }) }));
const ceilingRule = fullRule.map(({ accessReason: _, ...rule }) =>
  Object.fromEntries(
    Object.entries(rule).map(([key, value]) => [
      key,
      value.remove ? { remove: [...value.add, ...value.remove] } : value,
    ]),
  ),
);
const until = fc.constantFrom(undefined, "2027-01-15T00:00:00.000Z", "2027-03-01T17:00:00.000Z");
const some = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });

/** The same with people, list changes, exceptions, rules that end, and ceilings. */
export const arbitraryFullWorkspace = fc
  .tuple(
    arbitraryWorkspace,
    some(fc.record({ settings: fullRule, until }), 18),
    some(fc.tuple(fc.nat(), fc.subarray(["g0", "g1", "g2", "g3"], { maxLength: 2 })), 6),
    some(ceilingRule, 4),
  )
  .map(([{ policy, names }, rules, homes, ceilings]) => {
    const units = [...names.orgUnit.values()];
    const open = { service: "on", apiKeys: "on", agents: "any" };
    const user = new Map(
      homes.map(([home, groups], n) => {
        const placement = {
          orgUnitIds: units[home % units.length].chain,
          groupIds: groups.filter((id) => names.group.has(id)),
          userId: `p${n}`,
        };
        return [`p${n}`, { id: `p${n}`, name: `p${n}@example.com`, deleted: false, placement }];
      }),
    );
    const on = [
      ["orgUnitCeiling", "root"],
      ["orgUnitCeiling", "u0"],
      ["agentCeiling", "key"],
      ["agentCeiling", "claude"],
    ];
    return {
      names: { ...names, user },
      policy: {
        orgUnits: Object.fromEntries(units.map(({ id }, n) => [id, { ...rules[n].settings, ...(n === 0 && open) }])),
        groups: policy.groups.map(({ groupId }, n) => ({ groupId, ...rules[11 + n] })),
        users: [
          { userId: "p0", ...rules[15] },
          { userId: "p0", ...rules[16], until: "2027-02-10T00:00:00.000Z" },
          { userId: "p1", ...rules[17] },
        ],
        ceilings: on.map(([kind, id], n) => ({ kind, id, settings: ceilings[n] })),
      },
    };
  });

const probe = fc.record({
  operation: fc.constantFrom("get", "read", "download", "permissions", "update", "create"),
  agent: fc.constantFrom(
    { kind: "key" },
    ...["claude", "client-1", "other"].map((clientId) => ({ kind: "oauth", clientId, presets: [] })),
  ),
  address: fc.constantFrom("10.1.2.3", "10.1.9.9", "10.9.9.9", "8.8.8.8", "2001:db8::1"),
  usage: fc.record({ calls: fc.constantFrom(1, 1, 500, 5000), files: fc.constantFrom(0, 0, 500, 5000) }),
  pick: fc.constantFrom("none", { ageDays: 0 }, { ageDays: 0 }, { ageDays: 40 }, { ageDays: 100 }),
  mimeType: fc.constantFrom("text/plain", "text/csv", "image/png", "image/gif"),
  found: fc.subarray(["secret", "legal"], { maxLength: 1 }),
  // Shared drives are left out, since an OU admin may add those.
  source: fc.constantFrom(
    { kind: "my-drive" },
    ...["example.com", "partner.test", "other.test"].map((domain) => ({
      kind: "shared",
      domain,
      internal: domain === "example.com",
    })),
  ),
});

export const PROBES = fc
  .sample(probe, { seed: 2, numRuns: 400 })
  .map(({ pick, mimeType, found, source, ...caller }) => ({
    caller: { ...ANY_READER, ...caller },
    pick,
    drive: { ...plainFacts(mimeType, source, []), labels: { asked: ["secret", "legal"], found } },
  }));

export const reach = (settings, facts) => ({ allowed: 2, approval_required: 1 })[decide(settings, facts).outcome] ?? 0;
