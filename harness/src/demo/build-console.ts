import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

/** An installed package has no builder, because it comes with the console built. */
const BUILDER = join(import.meta.dirname, "../../../admin-ui/build.ts");

/** Builds the console if it is missing or stale, in a process of its own, so that Vite's memory is given back. */
export async function buildConsole(): Promise<void> {
  if (!existsSync(BUILDER)) return;
  await promisify(execFile)(process.execPath, [BUILDER]).catch((error: Error) => {
    console.error(`The console could not be built, so its pages may be missing or old. ${error.message}`);
  });
}
