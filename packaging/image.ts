// Fills the folder given with what the server's image holds, from a finished build: the server, its console and the
// packages that they need, at the lockfile's versions. The harness and its fake Google stay out.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./dependencies.ts";

const CARRIED = [
  "dist/server",
  "dist/db",
  "dist/admin-ui",
  "dist/googleapis",
  "packaging/bin/launch.js",
  "packaging/bin/picket.js",
];

/** dist/ has what is used of the first two. tRPC asks for TypeScript, but only to check types. */
const UNUSED = ["@picket", "googleapis", "typescript", "@typescript", ".bin"];

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name an empty folder for the image's files: node packaging/image.ts FOLDER");
const image = resolve(folder);
const { name, version, type, engines, packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

// Hoisting puts the packages of the server and of the database in one node_modules, where all of dist/ finds them.
const deploy = ["--filter", "@picket/server", "deploy", "--prod", "--config.node-linker=hoisted", image];
execFileSync("npx", ["--yes", packageManager, ...deploy], { cwd: ROOT, stdio: ["ignore", 2, 2] });
for (const path of readdirSync(image)) if (path !== "node_modules") rmSync(join(image, path), { recursive: true });
for (const path of UNUSED) rmSync(join(image, "node_modules", path), { recursive: true, force: true });

for (const path of CARRIED) cpSync(join(ROOT, path), join(image, path), { recursive: true });
writeFileSync(join(image, "package.json"), `${JSON.stringify({ name, version, type, engines }, null, 2)}\n`);
