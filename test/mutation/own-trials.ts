import { globSync, readFileSync } from "node:fs";
import type { OwnTrial } from "./trial.ts";

/** The races and the asides, each with the source of its file. */
export const OWN_TRIALS: { name: string; source: string; run: OwnTrial }[] = [];

for (const file of ["races.ts", ...globSync("asides/*.ts", { cwd: import.meta.dirname }).sort()]) {
  const url = new URL(file, import.meta.url);
  const [kind, source] = [file === "races.ts" ? "Race" : "Aside", readFileSync(url, "utf8")];
  for (const [name, run] of Object.entries<OwnTrial>((await import(url.href)).default))
    OWN_TRIALS.push({ name: `${kind}: ${name}`, source, run });
}
