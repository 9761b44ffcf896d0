import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { Command, CommanderError } from "commander";
import { registerDemo } from "./demo/command.ts";
import { registerFake } from "./fake/command.ts";
import { BadInput } from "./input/bad-input.ts";
import { upstreamOption, wholeNumber } from "./input/options.ts";

const FAILED = 1;
const BAD_INPUT = 2;

// The search goes upwards, so it finds the root of a checkout and of an installed package alike.
const manifest = findPackageJSON("../../", import.meta.url) as string;

const each = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const exitWith = (passed: boolean): void => {
  process.exitCode = passed ? 0 : FAILED;
};

const program = new Command("picket-harness")
  .description("Replays scenarios against the real Picket server and a fake Google, and proves that nothing leaks")
  .version(JSON.parse(readFileSync(manifest, "utf8")).version)
  .exitOverride();

// Each command's code is loaded only when it runs.
program
  .command("run")
  .description("replay scenarios; the built-in ones by default")
  .argument("[paths...]", "scenario files, or folders of them")
  .option("--policy <file>", "run under this policy file, run its tests, and name the rules that no scenario exercised")
  .option("--require-coverage", "with --policy: fail if no scenario exercised one of its rules")
  .addOption(upstreamOption())
  .option("--name <text>", "only scenarios with this in their name; may be repeated", each)
  .option("--tag <tag>", "only scenarios with this tag; may be repeated", each)
  .option("--junit <file>", "write a JUnit report")
  .option("--html <file>", "write a self-contained HTML report")
  .option("--json <file>", "write a JSON report")
  .option("--bail", "stop at the first failure")
  .option("--list", "check the files and list the scenarios, without running them")
  .action(async (paths, options) => exitWith(await (await import("./commands/run.ts")).run(paths, options)));

program
  .command("init")
  .description("write a starter scenario and a CI workflow")
  .argument("[folder]", "the root of your repository", ".")
  .option("--policy <file>", "start from this policy file's OUs, groups, drives and rules")
  .option("--force", "replace files that exist")
  .action(async (folder, options) => (await import("./commands/init.ts")).init(folder, options));

program
  .command("walk")
  .description("take random steps in random worlds, and shrink any disagreement with the model to a scenario")
  .option("--steps <n>", "how many in all", wholeNumber(1), 1000)
  .option("--seed <n>", "repeat an earlier walk (default: a new one)", wholeNumber(0))
  .addOption(upstreamOption())
  .option("--out <file>", "where a failure is written (default: walk-SEED.yaml)")
  .action(async ({ seed = randomInt(1e9), ...options }) =>
    exitWith(await (await import("./commands/walk.ts")).walk({ seed, ...options })),
  );

program
  .command("scorecard")
  .description("show what Picket and other Drive MCP servers expose of ineligible files")
  .argument("[profiles...]", "profile files, or the name of a shipped one, such as piotr-agier")
  .option("--json <file>", "write every call's result")
  .action(async (profiles, options) =>
    exitWith(await (await import("./commands/scorecard.ts")).scorecard(profiles, options)),
  );

registerDemo(program);
registerFake(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof BadInput) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander ends bad usage with 1, which here means a failed check.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
