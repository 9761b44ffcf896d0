import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GOOGLEAPIS, ROOT } from "./dependencies.ts";

const SOURCE = join(ROOT, GOOGLEAPIS);

/** The copy keeps its licence, and a name and version for tools that list what is installed. Its files are CommonJS. */
function start(folder: string): void {
  const { name, version, license } = JSON.parse(readFileSync(join(SOURCE, "package.json"), "utf8"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name, version, license, type: "commonjs" }));
  cpSync(join(SOURCE, "LICENSE"), join(folder, "LICENSE"));
}

/** Copies one file of googleapis into `folder`, with its types and the files that it requires. Returns the copy's path. */
export function copyGoogleapis(path: string, folder: string): string {
  const copy = join(folder, path);
  if (existsSync(copy)) return copy;
  if (!existsSync(folder)) start(folder);
  for (const file of [path, path.replace(/\.js$/, ".d.ts")]) cpSync(join(SOURCE, file), join(folder, file));
  for (const [, required] of readFileSync(copy, "utf8").matchAll(/require\("(\.[^"]+)"\)/g)) {
    copyGoogleapis(join(dirname(path), `${required}.js`), folder);
  }
  return copy;
}
