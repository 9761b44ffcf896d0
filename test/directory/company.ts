import { type Database, directoryLink, groups, orgUnits, users, workspace } from "@picket/db";
import { openTestDatabase } from "@picket/db/testing";
import { saveTables } from "@picket/harness/run/database.ts";
import { afterAll, beforeAll, vi } from "vitest";
import { rawCall } from "../support/load.ts";
import { startTestStack } from "../support/stack.ts";

export const [ANA, BO, CY, DI] = ["ana", "bo", "cy", "di"].map((name) => `${name}@example.com`);

/** Bo is in a unit where the service is on, Cy where it is off, and Di too but for a group. */
const WORLD = {
  domain: "example.com",
  domains: ["example.org"],
  orgUnits: ["/On/Deep", "/Off", "/Empty"],
  users: [
    { email: ANA, admin: true },
    { email: BO, orgUnit: "/On/Deep" },
    { email: CY, orgUnit: "/Off" },
    { email: DI, orgUnit: "/Off" },
  ],
  groups: {
    "pilot@example.com": ["team@example.com"],
    "team@example.com": [DI, "pilot@example.com"],
    "all@example.com": ["everyone"],
    "news@example.com": ["all@example.com"],
  },
  policy: {
    version: 1,
    orgUnits: { "/": { service: "on", apiKeys: "on" }, "/On": { pickDays: 30 }, "/Off": { service: "off" } },
    groups: [{ group: "pilot@example.com", settings: { service: "on" } }],
  },
};

export type Company = Awaited<ReturnType<typeof startCompany>>;

/** Gives a function that starts the company afresh. A file's tests share one database, which each leaves empty. */
export function useCompany() {
  let database: Database;
  let empty: () => Promise<void>;
  beforeAll(async () => {
    database = await openTestDatabase();
    empty = await saveTables(database.db);
  });
  afterAll(() => database?.close());
  return () => startCompany({ ...database, close: empty });
}

async function startCompany(database) {
  const stack = await startTestStack(WORLD, { database });
  const { db } = stack.services;
  const rows = (table) => db.select().from(table).orderBy(table.id);
  return {
    ...stack,
    rows,
    /** How a call by this person's agent ends. */
    outcome: async (email) => (await rawCall(stack.mcpUrl, stack.keys[email], "drive_list_picked_files")).outcome,
    user: async (email) => (await rows(users)).find((user) => user.email === email),
    async groupsOf(email) {
      const [{ groupIds }, all] = await Promise.all([this.user(email), rows(groups)]);
      return all.flatMap(({ id, email }) => (groupIds.includes(id) ? email.split("@")[0] : [])).sort();
    },
    copy: () => Promise.all([users, orgUnits, groups, workspace].map(rows)),
    link: async () => (await rows(directoryLink))[0],

    /** Runs `action` around each matching request to Google: `answer` makes the reply, which `action` returns. */
    intercept(pattern, action, times = 1) {
      const { answer } = stack.fake;
      let left = times;
      vi.spyOn(stack.fake, "answer").mockImplementation((request) =>
        pattern.test(request.url.href) && left-- > 0 ? action(() => answer(request)) : answer(request),
      );
    },
    swapUnits() {
      for (const [from, path] of [
        ["/On", "/Spare"],
        ["/Off", "/On"],
        ["/Spare", "/Off"],
      ])
        stack.fake.patchOrgUnit(from, { path });
    },
  };
}
