// npm runs this, perhaps on an old Node, when it installs Picket from a git URL. pnpm runs it on every install in a
// checkout, which needs no build and is known by pnpm's own folder.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

if (!existsSync("node_modules/.pnpm")) {
  const pnpm = `npx --yes ${JSON.parse(readFileSync("package.json", "utf8")).packageManager}`;
  // Under `npm install --global`, the setting would reach the install scripts of the build's own tools.
  const env = { ...process.env, npm_config_global: "false" };
  execSync(`${pnpm} install --frozen-lockfile --prod=false && ${pnpm} run prepack`, { env, stdio: ["ignore", 2, 2] });
}
