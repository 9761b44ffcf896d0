// The console bundles this file, so it imports nothing that runs.
import type { Pattern } from "../inspection/rules.ts";

/** An entry of any list as text, by which it is compared and shown. */
export const entryText = (entry: string | Pattern): string =>
  typeof entry === "string" ? entry : `${entry.name} (${entry.action} /${entry.pattern}/)`;
