import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { readInput } from "../input/read-input.ts";

/** Writes are left out: a scorecard is about what a server gives away. */
export const SCORED = ["list", "search", "get", "read", "download", "permissions"] as const;
export type Scored = (typeof SCORED)[number];

const toolSchema = z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()) });

const profileSchema = z
  .strictObject({
    name: z.string(),
    note: z.string().optional(),
    package: z
      .string()
      .regex(
        /^(@[\w.-]+\/)?\w[\w.-]*@\d+\.\d+\.\d+[\w.-]*$/,
        "Give an npm package with its exact version, such as name@1.2.3.",
      )
      .optional(),
    script: z.string().optional(),
    args: z.array(z.string()).default([]),
    env: z.record(z.string(), z.string()).default({}),
    tools: z
      .partialRecord(z.enum(SCORED), toolSchema)
      .refine((tools) => Object.keys(tools).length > 0, `Map at least one of: ${SCORED.join(", ")}.`),
  })
  .refine(
    (profile) => (profile.package === undefined) !== (profile.script === undefined),
    "Give either `package` or `script`.",
  );

/** How to start another Drive MCP server, and which of its tools does what. */
export type Profile = z.output<typeof profileSchema>;

export async function loadProfile(nameOrPath: string): Promise<Profile> {
  const shipped = fileURLToPath(new URL(`../../profiles/${encodeURIComponent(nameOrPath)}.yaml`, import.meta.url));
  const path = existsSync(shipped) ? shipped : nameOrPath;
  const profile = await readInput(path, profileSchema);
  return { ...profile, script: profile.script && resolve(dirname(path), profile.script) };
}

/** Replaces each `{name}` in the strings of `template`. */
export const fill = <Value>(template: Value, values: Record<string, unknown>): Value =>
  JSON.parse(JSON.stringify(template), (_, value) =>
    typeof value === "string"
      ? value.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole))
      : value,
  );
