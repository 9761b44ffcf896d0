import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { loadCompany, person } from "../demo/company.ts";
import { scopeName } from "./app.ts";
import { GOOGLE_ROUTES } from "./routes.ts";
import { startTestFake } from "./testing.ts";

const folder = process.env.PICKET_DISCOVERY_DIR;
const routes = GOOGLE_ROUTES.filter((route) => route.api);
const ANA = person("ana");

test("every method of the fake's APIs has a scope", () => {
  expect(routes.filter(({ api }) => api.scopes.length === 0)).toEqual([]);
});

if (folder) await againstDiscovery();
else
  console.warn(
    "The fake was not compared with Google's discovery documents. Set PICKET_DISCOVERY_DIR: see docs/fake-google.md.",
  );

async function againstDiscovery() {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const documents = { drive: read("drive-v3.json"), directory: read("admin-directory_v1.json") };
  const world = await loadCompany();
  const google = await startTestFake(world);
  afterAll(() => google[Symbol.asyncDispose]());

  /** Requests that between them reach every kind of file in the company, by the kind of route. */
  const perFile = (rest, query, init) => world.files.map(({ id }) => [`files/${id}${rest}`, query, init]);
  const admin = (path, query) => [[`/admin/directory/v1/${path}`, query]];
  const [drives, customer] = [{ supportsAllDrives: "true" }, { customer: "my_customer", maxResults: "5" }];
  const samples = {
    "drive.files.get": perFile("", { ...drives, includeLabels: "restricted" }),
    "drive.files.list": [["files", { ...drives, includeItemsFromAllDrives: "true", pageSize: "20" }]],
    "drive.files.listLabels": perFile("/listLabels"),
    "drive.files.copy": perFile("/copy", drives, { method: "POST" }),
    "drive.files.update": perFile("", drives, { method: "PATCH", body: '{"description":"x"}' }),
    "drive.files.create": [["files", {}, { method: "POST" }]],
    "drive.permissions.list": perFile("/permissions", drives),
    "drive.comments.list": perFile("/comments"),
    "drive.about.get": [["about"]],
    "directory.orgunits.list": admin("customer/my_customer/orgunits", { type: "allIncludingParent" }),
    "directory.orgunits.get": admin("customer/my_customer/orgunits/Finance/Audit"),
    "directory.domains.list": admin("customer/my_customer/domains"),
    "directory.customers.get": admin("customers/my_customer"),
    "directory.users.list": admin("users", customer),
    "directory.users.get": admin(`users/${ANA}`),
    "directory.groups.list": admin("groups", customer),
    "directory.groups.get": admin(`groups/${person("all")}`),
    "directory.members.list": Object.keys(world.groups).flatMap((group) => admin(`groups/${group}/members`)),
    "directory.members.hasMember": admin(`groups/${person("all")}/hasMember/${ANA}`),
  };

  describe.each(routes.filter(({ kind }) => kind.split(".")[0] in documents))("$kind at $path", ({ kind, api }) => {
    const [service, resource, name] = kind.split(".");
    const { resources, schemas, servicePath } = documents[service];
    const method = resources[resource].methods[name === "media" ? "get" : name];
    const resolve = (schema) => (schema.$ref ? schemas[schema.$ref] : schema);

    function fieldPaths(schema) {
      const { items, properties = {} } = resolve(schema);
      if (items) return fieldPaths(items);
      return Object.entries(properties).flatMap(([key, inner]) => [
        key,
        ...fieldPaths(inner).map((path) => `${key}/${path}`),
      ]);
    }

    function mismatches(value, schema, path) {
      if (!schema) return [`${path} is not Google's`];
      const { type, format, items, properties, additionalProperties } = resolve(schema);
      const actual = Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
      const pattern = { int64: /^\d+$/, "date-time": /^\d{4}-\d\d-\d\dT[\d:.]+Z$/ }[format];
      if (actual !== type || pattern?.test(value) === false) return [`${path} is not ${format ?? type}`];
      if (typeof value !== "object") return [];
      return Object.entries(value).flatMap(([key, inner]) =>
        mismatches(inner, items ?? properties?.[key] ?? additionalProperties, `${path}/${key}`),
      );
    }

    test("has Google's verb, path and parameters, and no scope that Google's lacks", () => {
      const plain = (path) => path.replace(/\{[^}]+\}|:\w+\+?/g, "_");
      const paths = [`/${servicePath}${method.path}`, method.mediaUpload?.protocols.simple.path ?? ""];
      expect([api.method, paths.map(plain).includes(plain(api.path))]).toEqual([method.httpMethod, true]);
      const parameters = Object.entries(method.parameters ?? {})
        .filter(([, { location }]) => location === "query")
        .map(([key, { type }]) => key + ({ boolean: "?", integer: "#" }[type] ?? ""));
      expect(api.parameters.split(" ").filter(Boolean).sort()).toEqual(parameters.sort());
      expect(method.scopes.map(scopeName)).toEqual(expect.arrayContaining(api.scopes));
    });

    if (!api.masks) return;

    test("takes every field of Google's in a mask, and no other", () => {
      const pathsOf = (mask) =>
        mask === true
          ? []
          : [...mask]
              .filter(([key]) => key !== "ANY")
              .flatMap(([key, inner]) => [key, ...pathsOf(inner).map((path) => `${key}/${path}`)]);
      expect(pathsOf(api.masks.shape).sort()).toEqual(fieldPaths(method.response).sort());
    });

    test("answers in Google's schema", async () => {
      const ask = google.as(ANA, ...api.scopes);
      const answers = await Promise.all(
        samples[kind].map(([path, query, init]) => ask(path, { ...query, fields: "*" }, init)),
      );
      const successes = answers.filter(({ status }) => status === 200);
      expect(successes.length).toBeGreaterThan(0);
      expect([...new Set(successes.flatMap(({ json }) => mismatches(json, method.response, "")))]).toEqual([]);
    });
  });
}
