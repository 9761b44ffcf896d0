import { and, eq, picks, replayFacts } from "@picket/db";
import { connectUser } from "@picket/harness/stack/seed.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { OPERATIONS } from "@picket/server/rules/decision/operations.ts";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { consentedAgent, controlClient } from "../support/control.ts";
import { connectAgent } from "../support/mcp.ts";
import { startTestStack } from "../support/stack.ts";
import { ruleOf, SOURCES, VALUES } from "./arbitraries.ts";

const HOMES = { ana: "/", bo: "/Finance", cy: "/Finance/Audit", di: "/Sales" };
const PEOPLE = Object.keys(HOMES).map((name) => `${name}@example.com`);
const GROUPS = { "pilot@example.com": PEOPLE.slice(1, 3), "night@example.com": PEOPLE.slice(2) };
const access = Object.fromEntries(PEOPLE.map((email) => [email, "writer"]));
const FILES = [
  { id: "anas", owner: PEOPLE[0] },
  { id: "bos", owner: PEOPLE[1], mimeType: "text/csv" },
  { id: "partner", owner: "pat@partner.test" },
  { id: "stranger", owner: "sam@other.test" },
  { id: "finance", drive: "0AFin" },
  { id: "ops", drive: "0AOps", mimeType: "text/csv" },
];
const UNPICKED = [
  { id: "unpicked", owner: PEOPLE[0] },
  { id: "restricted", owner: PEOPLE[0], irm: "readers" },
  { id: "labelled", owner: PEOPLE[0], labels: ["secret"] },
];
const AGES = [0, 9, 10, 11, 44, 120];
const ADDRESSES = ["10.1.2.3", "10.1.2.4", "10.2.0.0", "255.255.255.255", "2001:db8::1", "ffff::1"];

// Previews judge picks for any approved agent at any allowed address, so every policy here admits this one of each.
const PROBE = { clientId: "probe", address: "192.0.2.1" };
const admitting = (list, entry) => list.map((value) => (value === "any" ? value : [...value, entry]));
const {
  maxPicks: _1,
  callsPerMinute: _2,
  filesPerDay: _3,
  create: _4,
  update: _5,
  blockedLabels,
  ...replayable
} = VALUES;
const values = {
  ...replayable,
  agents: admitting(VALUES.agents, PROBE.clientId),
  networks: admitting(VALUES.networks, `${PROBE.address}/32`),
};

const OPEN = {
  service: "on",
  apiKeys: "on",
  agents: "any",
  download: "allow",
  sources: ["my-drive", "shared-internal", "any-shared-drive"],
};
const CEILINGS = [{ orgUnit: "/Finance/Audit" }, { agent: "key" }, { agent: "claude" }, { agent: "client-1" }];
const arbitraryFile = (from) =>
  fc
    .tuple(
      fc.array(ruleOf(from, 3), { minLength: 7, maxLength: 7 }),
      fc.shuffledSubarray(Object.keys(GROUPS)),
      fc.array(
        ruleOf(from, 2).map(({ accessReason: _, ...rule }) => rule),
        { minLength: 4, maxLength: 4 },
      ),
      fc.subarray(SOURCES, { maxLength: 2 }),
    )
    .map(([rules, groups, ceilings, add]) => ({
      version: 1,
      orgUnits: Object.fromEntries(
        Object.values(HOMES).map((path, n) => [path, n === 0 ? { ...OPEN, ...rules[0] } : rules[n]]),
      ),
      groups: groups.map((group, n) => ({ group, settings: rules[4 + n] })),
      users: [{ user: PEOPLE[3], settings: { sources: { add }, ...rules[6] } }],
      ceilings: CEILINGS.map((on, n) => ({ ...on, settings: ceilings[n] })),
    }));

const arbitraryCall = fc.record({
  agent: fc.nat(PEOPLE.length * 4 - 1),
  address: fc.constantFrom(...ADDRESSES),
  operation: fc.constantFrom("list", "get", "read", "read", "download", "permissions"),
  mode: fc.constantFrom("picked", "picked", "picked", "sources"),
  file: fc.constantFrom(...[...FILES, ...UNPICKED].map(({ id }) => id)),
});

const agents = [];
const clients = new Map();

const stack = await startTestStack(
  {
    groups: GROUPS,
    orgUnits: Object.values(HOMES),
    users: PEOPLE.map((email, n) => ({ email, orgUnit: Object.values(HOMES)[n] })),
    sharedDrives: ["0AFin", "0AOps"].map((id) => ({ id, members: access })),
    files: [...FILES, ...UNPICKED].map((file) => ({ text: "a,b", access, ...file })),
    picks: Object.fromEntries(PEOPLE.map((email) => [email, FILES.map(({ id }) => id)])),
    policy: { version: 1, orgUnits: { "/": OPEN } },
  },
  { config: { trustedProxies: ["127.0.0.0/8"] } },
);
const admin = controlClient(stack);
for (const [n, email] of PEOPLE.entries()) {
  if (n !== 3) await connectUser(stack, email, "sources");
  for (const [m, { id }] of FILES.entries()) {
    const pickedAt = new Date(Date.now() - (AGES[(n + m) % AGES.length] + 0.1) * DAY_MS);
    await stack.services.db
      .update(picks)
      .set({ pickedAt })
      .where(and(eq(picks.userId, userIdOf(email)), eq(picks.fileId, id)));
  }
  agents.push({ email, token: stack.keys[email] });
  for (const [clientId, presets] of [
    [PROBE.clientId, []],
    ["client-1", []],
    [`registered-${n}`, ["claude"]],
  ])
    agents.push({ email, clientId, ...(await consentedAgent(stack, email, clientId, presets)) });
}

afterAll(async () => {
  for (const client of clients.values()) await (await client).close();
  await stack.close();
});

async function outcomeOf({ token }, address, operation, mode, file) {
  const key = `${token} ${address}`;
  if (!clients.has(key))
    clients.set(key, connectAgent(stack.mcpUrl, token, { headers: { "x-forwarded-for": address } }));
  const args = operation === "list" ? {} : { file_id: file };
  return (await (await clients.get(key)).call(OPERATIONS[operation].names[mode], args)).outcome;
}

/** With the tool of whichever access mode applies. */
async function probe(agent, operation, file) {
  const outcome = await outcomeOf(agent, PROBE.address, operation, "picked", file);
  return outcome === "action_disabled" ? outcomeOf(agent, PROBE.address, operation, "sources", file) : outcome;
}

const replay = (calls) =>
  Promise.all(
    calls.map(({ agent, address, operation, mode, file }) => outcomeOf(agents[agent], address, operation, mode, file)),
  );

async function survey() {
  const probes = agents.filter(({ clientId }) => clientId === PROBE.clientId);
  return {
    picks: await Promise.all(probes.flatMap((agent) => FILES.map(({ id }) => probe(agent, "read", id)))),
    agents: await Promise.all(agents.map((agent) => probe(agent, "list"))),
  };
}

const observed = (before, after) =>
  before.flatMap((from, n) => (from === after[n] ? [] : `${from} -> ${after[n]}`)).sort();
const predicted = ({ transitions }) =>
  transitions.flatMap(({ from, to, count }) => Array(count).fill(`${from} -> ${to}`)).sort();
const doubted = ({ cannotTell }, kind) => cannotTell.find(({ doubt }) => doubt === kind)?.count ?? 0;

/** The entries of `a` that are left when each of `b` has cancelled one. */
const minus = (a, b) =>
  b.reduce((left, entry) => (left.includes(entry) ? left.toSpliced(left.indexOf(entry), 1) : left), a);

async function apply(file) {
  // A new minute for the limits.
  stack.advance(60_000);
  await admin.policy.applyFile.mutate({ text: JSON.stringify(file) });
}

async function tryChange(before, after, calls) {
  await apply(before);
  const was = await survey();
  await stack.services.db.delete(replayFacts);
  was.calls = await replay(calls);
  const preview = await admin.policy.plan.query({ text: JSON.stringify(after) });
  await apply(after);
  const is = { ...(await survey()), calls: await replay(calls) };
  return { preview, actual: Object.fromEntries(Object.keys(is).map((key) => [key, observed(was[key], is[key])])) };
}

const someCalls = fc.array(arbitraryCall, { minLength: 40, maxLength: 40 });

test("a preview predicts what the gate does once the change is applied", { timeout: 240_000 }, async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(arbitraryFile(values), arbitraryFile(values), someCalls, async (before, after, calls) => {
      const { preview, actual } = await tryChange(before, after, calls);
      expect(predicted(preview.picks)).toEqual(actual.picks);
      expect(predicted(preview.agents)).toEqual(actual.agents);
      expect(minus(predicted(preview.calls), actual.calls)).toEqual([]);
      // All that it did not predict, it said that it could not: calls that were refused before their file was looked at.
      const unforeseen = minus(actual.calls, predicted(preview.calls));
      expect(unforeseen).toHaveLength(doubted(preview.calls, "later_stages"));
      for (const change of unforeseen)
        expect(change).toMatch(
          /^(service_off|agent_not_approved|context_blocked|action_disabled|not_picked|pick_expired) /,
        );
      for (const kind of ["picks", "agents", "calls"]) for (const { to } of preview[kind].transitions) seen.add(to);
    }),
    { seed: 6, numRuns: 25, unbiased: true, endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(
    "action_disabled agent_not_approved allowed approval_required context_blocked pick_expired reconnect_required service_off source_not_approved type_blocked".split(
      " ",
    ),
  );
});

test("where labels are blocked, it is wrong about no more calls than it says it cannot tell", async () => {
  const file = arbitraryFile({ blockedLabels, access: fc.constant("sources") });
  const calls = agents.flatMap((_, agent) =>
    ["labelled", "anas"].map((id) => ({ agent, address: PROBE.address, operation: "read", mode: "sources", file: id })),
  );
  let foreseen = 0;
  await fc.assert(
    fc.asyncProperty(file, file, async (before, after) => {
      const { preview, actual } = await tryChange(before, after, calls);
      const guess = predicted(preview.calls);
      expect(minus(guess, actual.calls).length).toBeLessThanOrEqual(doubted(preview.calls, "labels"));
      expect(minus(actual.calls, guess).length).toBeLessThanOrEqual(
        doubted(preview.calls, "labels") + doubted(preview.calls, "later_stages"),
      );
      foreseen += guess.filter((change) => change === "label_blocked -> allowed").length;
    }),
    { seed: 7, numRuns: 10, unbiased: true, endOnFailure: true },
  );
  expect(foreseen).toBeGreaterThan(0);
});

test("explain gives the gate's outcome", { timeout: 240_000 }, async () => {
  const everyAgent = await Promise.all(
    agents.map(
      async ({ email, id }) =>
        id ?? (await admin.people.agents.query({ userId: userIdOf(email) })).find(({ clientId }) => !clientId).id,
    ),
  );
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(arbitraryFile({ ...values, blockedLabels }), someCalls, async (file, calls) => {
      await apply(file);
      const onFiles = calls.filter(({ operation }) => operation !== "list");
      const explained = await Promise.all(
        onFiles.map(({ agent, address, operation, mode, file: id }) =>
          admin.explain.file.query({
            user: agents[agent].email,
            agentId: everyAgent[agent],
            address,
            file: id,
            tool: OPERATIONS[operation].names[mode],
          }),
        ),
      );
      expect(explained.map(({ reason }) => reason)).toEqual(await replay(onFiles));
      for (const { reason, checks } of explained) {
        expect(checks.filter(({ result }) => result === "failed").map(({ check }) => check)).toEqual(
          reason === "allowed" ? [] : [reason],
        );
        seen.add(reason);
      }
    }),
    { seed: 8, numRuns: 20, unbiased: true, endOnFailure: true },
  );
  expect(seen.size).toBeGreaterThanOrEqual(11);
});
