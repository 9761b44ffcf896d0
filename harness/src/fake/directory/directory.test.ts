import { expect, test } from "vitest";
import { groupIdOf, orgUnitIdOf, userIdOf } from "../../world/ids.ts";
import { startTestFake } from "../testing.ts";

const [ANA, BO] = ["ana@x.com", "bo@x.com"];
const world = {
  orgUnits: ["/R&D/Lab 1", "/Sales"],
  users: [
    { email: ANA, admin: true },
    { email: BO, orgUnit: "/R&D/Lab 1" },
  ],
  groups: {
    "outer@x.com": ["inner@x.com", "pat@other.com"],
    "inner@x.com": [BO, "outer@x.com"],
    "all@x.com": ["everyone"],
  },
};
const SCOPES = ["user", "orgunit", "group", "domain"].map((name) => `admin.directory.${name}.readonly`);

function directoryOf(google, email = ANA, scopes = SCOPES) {
  const ask = google.as(email, ...scopes);
  return (path, query) => ask(`/admin/directory/v1/${path}`, query);
}

test("only an admin with the right scope may read", async () => {
  await using google = await startTestFake(world);
  expect((await directoryOf(google, BO)(`users/${BO}`)).outcome).toBe("forbidden");
  expect((await directoryOf(google, ANA, SCOPES.slice(1))(`users/${BO}`)).outcome).toBe("insufficientPermissions");
  expect((await directoryOf(google)("users")).outcome).toBe("badRequest");
  expect((await directoryOf(google)("users", { customer: "my_customer", maxResults: "501" })).status).toBe(400);
});

test("only allIncludingParent lists the root, and a move changes paths but not ids", async () => {
  await using google = await startTestFake(world);
  const ask = directoryOf(google);
  const paths = async (query) =>
    (await ask("customer/my_customer/orgunits", query)).json.organizationUnits.map((unit) => unit.orgUnitPath).sort();
  expect(await paths()).toEqual(["/R&D", "/Sales"]);
  google.fake.patchOrgUnit("/R&D", { path: "/Sales/Research" });
  expect(await paths({ type: "all" })).toEqual(["/Sales", "/Sales/Research", "/Sales/Research/Lab 1"]);
  expect(await paths({ type: "allIncludingParent" })).toContain("/");
  expect((await ask("customer/my_customer/orgunits/sales/research/lab 1")).json.orgUnitId).toBe(
    orgUnitIdOf("/R&D/Lab 1"),
  );
  expect((await ask(`users/${BO}`)).json.orgUnitPath).toBe("/Sales/Research/Lab 1");
  expect(() => google.fake.patchOrgUnit("/Sales", { path: "/Sales/Research/Sales" })).toThrow("inside the unit itself");
  expect(() => google.fake.patchOrgUnit("/Sales", { deleted: true })).toThrow("still holds");
});

test("groups nest, even in a loop", async () => {
  await using google = await startTestFake(world);
  const ask = directoryOf(google);
  const types = async (group, query) =>
    (await ask(`groups/${group}/members`, query)).json.members.map((member) => member.type);
  expect(await types("all@x.com")).toEqual(["CUSTOMER"]);
  expect(await types(groupIdOf("outer@x.com"))).toEqual(["GROUP", "USER"]);
  expect(await types("outer@x.com", { includeDerivedMembership: "true" })).toEqual(["GROUP", "USER", "USER", "GROUP"]);
  expect((await ask("groups", { userKey: BO, fields: "groups/email" })).json).toEqual({
    groups: [{ email: "inner@x.com" }],
  });
  expect((await ask("groups", { userKey: ANA })).json).not.toHaveProperty("groups");
  expect((await ask(`groups/outer@x.com/hasMember/${BO}`)).json).toEqual({ isMember: true });
});

test("a renamed user keeps their id, and an address that is used again gets a new one", async () => {
  await using google = await startTestFake(world);
  const ask = directoryOf(google);
  google.fake.patchUser(BO, { email: "rob@x.com" });
  expect((await ask("groups/inner@x.com/members")).json.members[0]).toMatchObject({
    id: userIdOf(BO),
    email: "rob@x.com",
  });
  google.fake.patchUser("rob@x.com", { deleted: true });
  expect((await ask(`users/${userIdOf(BO)}`)).outcome).toBe("notFound");
  google.fake.patchUser(BO, {});
  expect((await ask(`users/${BO}`)).json.id).not.toBe(userIdOf(BO));
});
