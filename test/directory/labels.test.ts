import { userIdOf } from "@picket/harness/world/ids.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { DIRECTORY_SCOPES, LABELS_SCOPE } from "@picket/server/google/directory.ts";
import { readableLabels, readLabels } from "@picket/server/records/directory/labels.ts";
import { linkDirectory } from "@picket/server/records/directory/link.ts";
import { syncDirectory } from "@picket/server/records/directory/sync.ts";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, CY } from "./company.ts";

const choices = [
  { id: "pub", name: "Public" },
  { id: "con", name: "Confidential" },
];
const WORLD = {
  users: [{ email: ANA, admin: true }, { email: BO }, { email: CY }],
  groups: { "legal@example.com": ["counsel@example.com"], "counsel@example.com": [BO] },
  labels: [
    { id: "class", name: "Classification", fields: [{ id: "level", name: "Level", choices }] },
    { id: "hold", name: "Legal hold", readers: ["legal@example.com", ANA] },
    { id: "two", name: "Deal", fields: ["Us", "Them"].map((id) => ({ id, choices: [{ id: "yes" }] })) },
  ],
  files: [{ id: "memo", labels: ["implied"] }],
};

let stack: Awaited<ReturnType<typeof startTestStack>>;
beforeAll(async () => {
  stack = await startTestStack(WORLD);
});
afterAll(() => stack.close());

async function connect(...more) {
  const { sub: userId, refreshToken } = stack.fake.connect(ANA, [...DIRECTORY_SCOPES, ...more]);
  await linkDirectory(stack.services, { userId, email: ANA, refreshToken });
  return syncDirectory(stack.services);
}
beforeEach(async () => {
  stack.fake.reset();
  await connect(LABELS_SCOPE);
});

const known = () => readLabels(stack.services.db);
const readable = (email) => readableLabels(stack.services.db, userIdOf(email), ["class.level.con", "hold", "unknown"]);

test("a sync reads each label and each choice, by name", async () => {
  const { labels, unchecked } = await known();
  expect(unchecked).toBeUndefined();
  expect(Object.fromEntries(labels.map(({ id, name }) => [id, name]))).toEqual({
    class: "Classification",
    "class.level.pub": "Classification: Public",
    "class.level.con": "Classification: Confidential",
    hold: "Legal hold",
    two: "Deal",
    "two.Us.yes": "Deal: Us: yes",
    "two.Them.yes": "Deal: Them: yes",
    implied: "implied",
  });
  expect(labels.filter(({ everyoneReads }) => !everyoneReads).map(({ id }) => id)).toEqual(["hold"]);

  stack.fake.reset(parseWorld({ users: WORLD.users }));
  await syncDirectory(stack.services);
  expect(await known()).toEqual({ labels: [], unchecked: undefined });
});

test("a label is readable by those whom it names, through nested groups too, and by nobody else", async () => {
  const [ana, bo, cy] = await Promise.all([ANA, BO, CY].map(readable));
  expect([ana.length, bo.length, cy]).toEqual([3, 3, ["class.level.con", "unknown"]]);
});

test("without the scope the people still sync, labels are unchecked, and a hidden one stays hidden", async () => {
  expect(await connect()).toMatchObject({ outcome: "synced" });
  expect((await known()).unchecked).toMatch(/not given the permission.*reconnect/);
  expect(await readable(CY)).not.toContain("hold");
});

test("a Labels API that is switched off is named", async () => {
  stack.fake.fail({ on: "labels", reason: "accessNotConfigured" });
  expect(await syncDirectory(stack.services)).toMatchObject({ outcome: "synced" });
  expect((await known()).unchecked).toMatch(/Drive Labels API is not enabled/);
});

test("a label that goes while it is being read leaves the earlier list in use", async () => {
  const before = await known();
  stack.fake.fail({ on: "labels.permissions", status: 404 });
  await syncDirectory(stack.services);
  expect(await known()).toEqual(before);
});
