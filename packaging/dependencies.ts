import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT: string = join(import.meta.dirname, "..");

/** The workspace packages that run in an installed package. The console is in it too, but only as built files. */
export const SHIPPED = ["db", "server", "harness"] as const;

/** Picket uses a few of its thousands of files. The build copies those, and the package does not depend on the rest. */
export const GOOGLEAPIS = "server/node_modules/googleapis";

interface Manifest {
  dependencies?: Record<string, string>;
}

export const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));

/** npm knows nothing of pnpm's workspace, so the root manifest must itself list all that the shipped packages need. */
export function shippedDependencies(): Record<string, string> {
  const all = new Map<string, string>();
  for (const folder of [...SHIPPED, GOOGLEAPIS]) {
    for (const [name, range] of Object.entries(manifestOf(folder).dependencies ?? {})) {
      if (range.startsWith("workspace:") || name === "googleapis") continue;
      const other = all.get(name) ?? range;
      if (other !== range) throw new Error(`${folder} needs ${name}@${range} and another package ${other}. Use one.`);
      all.set(name, range);
    }
  }
  return Object.fromEntries([...all].sort(([a], [b]) => a.localeCompare(b, "en")));
}
