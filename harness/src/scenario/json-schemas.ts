import { z } from "zod";
import { worldSchema } from "../world/schema.ts";
import { scenarioShape } from "./schema.ts";
import { STEPS } from "./steps.ts";

const publish = (schema: z.ZodType, title: string): object => ({
  title,
  ...z.toJSONSchema(schema, { target: "draft-7", io: "input", reused: "ref" }),
});

/** For editors. They know the shape of a file, and not whether its names lead anywhere. */
export const JSON_SCHEMAS = {
  scenario: (): object =>
    publish(scenarioShape(z.union([z.string(), worldSchema]), z.union(Object.values(STEPS))), "Picket scenario"),
  world: (): object => publish(worldSchema, "Picket world"),
};
