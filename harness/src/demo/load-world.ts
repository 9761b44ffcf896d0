import { hash } from "node:crypto";
import { basename, dirname } from "node:path";
import { DAY_MS, policyFileSchema } from "@picket/server";
import { plainWords } from "../input/parse-input.ts";
import { readInput } from "../input/read-input.ts";
import { worldSchemaAt } from "../world/load.ts";
import type { World } from "../world/schema.ts";
import { loadCompany, person } from "./company.ts";
import { LAB_NOTEBOOK } from "./history/incident.ts";

export interface DemoWorld {
  world: World;
  builtIn: boolean;
  /** Tells whether stored data came from this world, wherever its file has moved to. */
  fingerprint: string;
}

/** Spreads the company's edits over the last two months, and gives one contractor an exception that soon ends. */
function forToday(world: World): World {
  const today = Math.floor(Date.now() / DAY_MS) * DAY_MS;
  const timeOf = (index: number): string => new Date(today - (1.4 + ((index * 7) % 60)) * DAY_MS).toISOString();
  const files = [...world.files, ...LAB_NOTEBOOK].map((file, index) => ({ ...file, modifiedTime: timeOf(index) }));
  const until = new Date(today + 5 * DAY_MS).toISOString();
  const users = [{ user: person("ingrid"), until, settings: { service: "on" } }];
  return { ...world, files, policy: { ...(world.policy as object), users } };
}

export async function loadDemoWorld(file: string | undefined): Promise<DemoWorld> {
  if (file === undefined) return { world: forToday(await loadCompany()), builtIn: true, fingerprint: "built-in" };
  const schema = worldSchemaAt(dirname(file)).superRefine(({ policy }, context) => {
    const issues =
      policy === undefined ? [] : (policyFileSchema.safeParse(policy, { error: plainWords }).error?.issues ?? []);
    for (const issue of issues) context.addIssue({ ...issue, path: ["policy", ...issue.path] });
  });
  const world = await readInput(file, schema);
  const portable = JSON.stringify(world, (key, value) => (key === "path" ? basename(String(value)) : value));
  return { world, builtIn: false, fingerprint: hash("sha256", portable) };
}
