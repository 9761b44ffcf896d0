import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { BadInput } from "../input/bad-input.ts";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "picket-harness");

/** Installs `name@version` apart from the workspace, running none of its scripts. Gives the path of its command. */
export async function installPackage(spec: string): Promise<string> {
  const folder = join(CACHE, encodeURIComponent(spec).replaceAll("%", "_"));
  if (!existsSync(folder)) {
    await mkdir(CACHE, { recursive: true });
    const draft = await mkdtemp(`${folder}-`);
    try {
      const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefix", draft];
      await promisify(execFile)("npm", ["install", ...flags, "--", spec], { cwd: draft }).catch((error: Error) => {
        throw new BadInput(
          `npm could not install ${spec}. Check its name and version, and your registry.\n${error.message}`,
        );
      });
      await rename(draft, folder);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }
  const root = join(folder, "node_modules", spec.slice(0, spec.lastIndexOf("@")));
  const { bin }: { bin?: string | Record<string, string> } = JSON.parse(
    await readFile(join(root, "package.json"), "utf8"),
  );
  const command = typeof bin === "object" ? Object.values(bin)[0] : bin;
  if (!command) throw new BadInput(`${spec} has no command. Give the profile a script instead of a package.`);
  return join(root, command);
}
