import { directoryLink, users } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { DIRECTORY_STALE_MS, directoryStatus } from "@picket/server/records/directory/status.ts";
import { syncDirectory } from "@picket/server/records/directory/sync.ts";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ANA, BO, type Company, CY, DI, useCompany } from "./company.ts";

const startCompany = useCompany();
let company: Company;
let fake: Company["fake"];
let services: Company["services"];
beforeEach(async () => {
  company = await startCompany();
  ({ fake, services } = company);
});
afterEach(() => company.close());

const goStale = () => company.advance(DIRECTORY_STALE_MS + 1000);
const lookUp = (email) => services.directory.lookUp(userIdOf(email));
const asked = (kind) => fake.requests().filter((request) => request.kind.startsWith(kind)).length;

test("a lookup finds what a sync finds, without reading the whole tree", async () => {
  const placed = async () => (await company.rows(users)).map(({ checkedAt: _, ...user }) => user);
  const synced = await placed();
  await services.db.update(users).set({ orgUnitId: null, groupIds: [], name: "" });
  for (const { id } of synced) await services.directory.lookUp(id);
  expect(await placed()).toEqual(synced);
  expect(asked("directory.orgunits.list")).toBe(0);
});

test("a fresh directory is believed; a stale one is asked about each user once, however many call", async () => {
  fake.patchUser(BO, { orgUnit: "/Off" });
  expect(await company.outcome(BO)).toBe("allowed");
  expect(asked("directory")).toBe(0);

  goStale();
  expect((await directoryStatus(services)).stale).toBe(true);
  const outcomes = await Promise.all(Array.from({ length: 20 }, () => company.outcome(BO)));
  expect(new Set([...outcomes, await company.outcome(BO)])).toEqual(new Set(["service_off"]));
  expect(asked("directory.orgunits.get")).toBe(1);
});

test("a new user in a new unit and a new group is added with all three", async () => {
  fake.patchOrgUnit("/Off/New", {});
  fake.patchUser("new@example.org", { orgUnit: "/Off/New" });
  fake.patchGroup("fresh@example.com", { members: ["new@example.org"] });
  await lookUp("new@example.org");
  expect(await company.groupsOf("new@example.org")).toEqual(["all", "fresh", "news"]);
  expect(await syncDirectory(services)).toMatchObject({ changed: 0 });
});

test("a path that now means another unit, or hangs under another, does not bring the stored one's policy", async () => {
  goStale();
  company.swapUnits();
  fake.patchOrgUnit("/Off/Deep", { path: "/On/Deep" });
  expect(await company.outcome(BO)).toBe("service_off");
  company.swapUnits();
  expect(await company.outcome(CY)).toBe("service_off");
});

test("nor does a swap in the middle of the lookup", async () => {
  goStale();
  company.intercept(/\/users\/\d+/, (answer) => answer().finally(company.swapUnits));
  expect(await company.outcome(CY)).toBe("service_off");
});

test("leaving a ruled group counts, and its deletion does not", async () => {
  fake.patchGroup("team@example.com", { members: [DI, CY] });
  await lookUp(CY);
  expect(await company.outcome(CY)).toBe("allowed");
  fake.patchGroup("team@example.com", { members: [DI] });
  await lookUp(CY);
  expect(await company.outcome(CY)).toBe("service_off");

  fake.patchGroup("pilot@example.com", { deleted: true });
  await lookUp(DI);
  expect(await company.outcome(DI)).toBe("allowed");
});

test.each(["suspended", "deleted"])("a lookup stops a user who is %s", async (status) => {
  goStale();
  fake.patchUser(BO, { [status]: true });
  expect(await company.outcome(BO)).toBe("http_401");
  expect(await company.user(BO)).toMatchObject({ status });
});

test("someone whom Google does not know is not added", async () => {
  await lookUp("stranger@example.net");
  expect(await company.rows(users)).toHaveLength(4);
});

test("a slow lookup does not undo a sync that began after it", async () => {
  company.intercept(/userKey=/, async (answer) => {
    company.advance(10);
    fake.patchUser(BO, { orgUnit: "/Off" });
    await syncDirectory(services);
    return answer();
  });
  await lookUp(BO);
  expect(await company.outcome(BO)).toBe("service_off");
});

test("when Google cannot be asked it is an outage, briefly remembered", async () => {
  goStale();
  const end = fake.fail({ on: "directory" });
  expect(await company.outcome(BO)).toBe("upstream_unavailable");
  end();
  fake.clearRequests();
  expect(await company.outcome(BO)).toBe("upstream_unavailable");
  expect(asked("directory")).toBe(0);
  company.advance(5000);
  expect(await company.outcome(BO)).toBe("allowed");
});

test("so is a directory that is not connected", async () => {
  await services.db.delete(directoryLink);
  await expect(lookUp(BO)).rejects.toMatchObject({
    code: "upstream_unavailable",
    message: expect.stringContaining("not connected"),
  });
});

test.each(["/R+D", "/C# team", "/100% remote?"])(
  "a user in %s is placed without reading the whole tree",
  async (path) => {
    fake.patchOrgUnit(path, {});
    fake.patchUser(BO, { orgUnit: path });
    await syncDirectory(services);
    const { orgUnitId } = await company.user(BO);
    await services.db.update(users).set({ orgUnitId: null });
    fake.clearRequests();
    await lookUp(BO);
    expect([(await company.user(BO)).orgUnitId, asked("directory.orgunits.list")]).toEqual([orgUnitId, 0]);
  },
);

test.each(["badRequest", "forbidden"])("a vanished user's %s fails neither a sync nor a lookup", async (goneUser) => {
  fake.setReadings({ goneUser });
  fake.patchUser(BO, { deleted: true });
  expect(await syncDirectory(services)).toMatchObject({ outcome: "synced" });
  fake.patchUser(CY, { deleted: true });
  await lookUp(CY);
  expect([(await company.user(BO)).status, (await company.user(CY)).status]).toEqual(["deleted", "deleted"]);
});

test("nobody is taken for deleted because the admin lost their rights, or because of one 403", async () => {
  fake.fail({ on: "directory.users.get", reason: "forbidden", times: 1 });
  await lookUp(BO);
  fake.patchUser(ANA, { admin: false });
  const { message } = await lookUp(BO).catch((error) => error);
  expect(message).toMatch(/will not help.*must be a Google admin/);
  expect(message).not.toContain("outage");
  expect(await company.user(BO)).toMatchObject({ status: "active" });
});

test("a group's members are read live and at any depth, and an unknown or foreign group has no list", async () => {
  const members = (address) => services.directory.groupMembers(address, new AbortController().signal);
  fake.patchGroup("team@example.com", { members: [DI, "guest@partner.example", "everyone"] });
  expect((await members("pilot@example.com")).sort()).toEqual([DI, "guest@partner.example", "team@example.com"]);
  expect([await members("none@example.com"), await members("all@partner.example")]).toEqual([undefined, undefined]);
  fake.fail({ on: "directory.members" });
  await expect(members("pilot@example.com")).rejects.toMatchObject({ code: "upstream_unavailable" });
});
