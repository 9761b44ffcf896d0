import { dirname } from "node:path";
import type { z } from "zod";
import { parseInput } from "../input/parse-input.ts";
import { readInput } from "../input/read-input.ts";
import { completeWorld } from "./complete-world.ts";
import { type World, type WorldInput, worldSchema } from "./schema.ts";

/** The whole check of a world, for use inside another schema. `baseDir` is where its `path` keys start. */
export function worldSchemaAt(baseDir: string): z.ZodType<World, WorldInput> {
  return worldSchema.transform((draft, context) =>
    completeWorld(draft, baseDir, (path, message) => context.addIssue({ code: "custom", path, message })),
  );
}

/** Throws `BadInput`. */
export function parseWorld(value: unknown, baseDir: string = process.cwd()): World {
  return parseInput(value, worldSchemaAt(baseDir));
}

/** Reads a YAML or JSON world. Throws `BadInput`, with the line of each mistake. */
export function loadWorld(path: string): Promise<World> {
  return readInput(path, worldSchemaAt(dirname(path)));
}
