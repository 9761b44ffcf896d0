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
