import { globSync, readFileSync } from "node:fs";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { JSON_SCHEMAS } from "@picket/harness/scenario/json-schemas.ts";
import { parseYaml } from "@picket/server/rules/policy-file/parse-yaml.ts";
import { expect, it } from "vitest";

// `vitest run test/harness/schemas.test.ts --update` rewrites them.
it.each(Object.entries(JSON_SCHEMAS))("schemas/%s.schema.json is current", async (name, make) => {
  await expect(`${JSON.stringify(make(), null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}.schema.json`);
});

it("accepts the built-in scenarios and the starter, and turns down a misspelt key", () => {
  const validate = new AjvJsonSchemaValidator().getValidator(JSON_SCHEMAS.scenario());
  const harness = new URL("../../harness/", import.meta.url);
  const files = globSync("{scenarios,templates}/*.yaml", { cwd: harness });
  const isValid = (file) => validate(parseYaml(readFileSync(new URL(file, harness), "utf8")).value).valid;
  expect(files.filter((file) => !isValid(file))).toEqual([]);
  expect(files.length).toBeGreaterThan(10);
  expect(validate({ steps: [{ read: "msa", expct: "irm" }] }).valid).toBe(false);
});
