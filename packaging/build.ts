// Node does not strip types under node_modules, so a package needs JavaScript. dist/ mirrors the workspace file for
// file, which keeps true every path that the code takes from its own place: migrations, scenarios, child processes.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { manifestOf, ROOT, SHIPPED, shippedDependencies } from "./dependencies.ts";
import { copyGoogleapis } from "./googleapis.ts";

const DIST = join(ROOT, "dist");

function node(script: string, ...args: string[]): void {
  execFileSync(process.execPath, [script, ...args], { cwd: ROOT, stdio: ["ignore", 2, 2] });
}

const isData = (path: string): boolean => !/^(node_modules|package\.json|\..*|.*\.ts)$/.test(basename(path));

/** Turns imports of workspace packages and of googleapis, and paths of TypeScript files, into paths within dist/. */
function relink(file: string): void {
  const linkTo = (target: string): string => `"./${relative(dirname(file), target).replaceAll("\\", "/")}"`;
  const text = readFileSync(file, "utf8")
    .replace(/"@picket\/(\w+)(?:\/([^"]+))?"/g, (_, name: string, path = "index") =>
      linkTo(join(DIST, name, "src", `${path.replace(/\.ts$/, "")}.js`)),
    )
    .replace(/"googleapis\/([^"]+)"/g, (_, path: string) => linkTo(copyGoogleapis(path, join(DIST, "googleapis"))))
    .replace(/"(\.\.?\/[^"\s]+)\.ts"/g, '"$1.js"');
  writeFileSync(file, text);
}

if (!isDeepStrictEqual(manifestOf(".").dependencies, shippedDependencies())) {
  throw new Error("The root package.json does not list what the workspace needs. Run `pnpm run deps`.");
}
rmSync(DIST, { recursive: true, force: true });
node("admin-ui/build.ts");
cpSync(join(ROOT, "admin-ui/dist"), join(DIST, "admin-ui/dist"), { recursive: true });
for (const folder of SHIPPED) cpSync(join(ROOT, folder), join(DIST, folder), { recursive: true, filter: isData });
for (const project of ["tsconfig.json", "tsconfig.types.json"]) {
  node("node_modules/typescript/bin/tsc", "-p", `packaging/${project}`);
}
for (const file of globSync(`{${SHIPPED}}/src/**/*.{js,d.ts}`, { cwd: DIST })) relink(join(DIST, file));
