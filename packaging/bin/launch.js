import { execSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const { engines, devDependencies } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/** Runs a package's command. On a Node that is too old, it does so under the one that a checkout would install. */
export async function launch(name) {
  const cli = new URL(`../../dist/${name}/src/cli.js`, import.meta.url);
  if (Number.parseInt(process.versions.node, 10) >= Number(engines.node.replace(">=", ""))) return import(cli);

  const runtime = `node@${devDependencies.node}`;
  console.error(`Picket needs Node ${engines.node} and this is ${process.version}, so it runs on ${runtime} from npm.`);
  const node = execSync(`npx --yes --prefer-offline ${runtime} -p process.execPath`, { encoding: "utf8" }).trim();
  const child = spawn(node, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: "inherit" });
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  // A terminal's Ctrl-C has already reached the child, and a second SIGINT would cut its shutdown short.
  process.on("SIGINT", () => process.stdin.isTTY || child.kill("SIGINT"));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}
