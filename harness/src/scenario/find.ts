import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BadInput } from "../input/bad-input.ts";
import { readInputText } from "../input/read-input.ts";
import type { Policy } from "../model/policy.ts";
import { loadScenario } from "./load.ts";
import type { Scenario } from "./schema.ts";

export const BUILT_IN = fileURLToPath(new URL("../../scenarios", import.meta.url));

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const found: string[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (entry.isDirectory()) found.push(...(await filesAt(inner)));
    else if (/\.(ya?ml|json)$/i.test(entry.name) && isScenario(entry.name, await readInputText(inner)))
      found.push(inner);
  }
  return found.sort();
}

/** A folder also holds worlds, policies and reports. The test is loose, so that a broken scenario is not passed over. */
function isScenario(name: string, text: string): boolean {
  const isWorld = /^users:/m.test(text) && !/^(steps|matrix):/m.test(text);
  return !name.endsWith(".schema.json") && !isWorld && /(^|[{,])\s*["']?(steps|matrix|world)["']?\s*:/im.test(text);
}

/** The scenarios in these files and folders. Throws one `BadInput` with the problems of them all. */
export async function findScenarios(paths: string[], policy?: Policy): Promise<Scenario[]> {
  const files = new Set((await Promise.all(paths.map(filesAt))).flat());
  const loaded = await Promise.allSettled([...files].map((file) => loadScenario(file, policy)));
  const errors = loaded.flatMap((result) => (result.status === "rejected" ? [result.reason as unknown] : []));
  const unexpected = errors.find((error) => !(error instanceof BadInput));
  if (unexpected) throw unexpected;
  if (errors.length > 0) throw new BadInput((errors as BadInput[]).flatMap(({ problems }) => problems));
  return loaded.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

export interface Filter {
  /** Any part of a name, in any case. */
  name?: string[] | undefined;
  tag?: string[] | undefined;
}

export const matches = ({ name, tag }: Filter, scenario: Scenario): boolean =>
  (name?.some((part) => scenario.name.toLowerCase().includes(part.toLowerCase())) ?? true) &&
  (tag?.some((wanted) => scenario.tags.includes(wanted)) ?? true);
