import { JSON_SCHEMAS } from "@picket/harness/scenario/json-schemas.ts";
import { expect, it } from "vitest";

// `vitest run test/harness/schemas.test.ts --update` rewrites them.
it.each(Object.entries(JSON_SCHEMAS))("schemas/%s.schema.json is current", async (name, make) => {
  await expect(`${JSON.stringify(make(), null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}.schema.json`);
});
