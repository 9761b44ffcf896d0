import { readFile, stat } from "node:fs/promises";
import type { Command } from "commander";
import { decodePolicyFile, MAX_FILE_BYTES, TOO_LARGE } from "../rules/policy-file/decode.ts";
import { CommandError, withControl } from "./client.ts";
import { planReport } from "./policy-report.ts";
import { counted } from "./terminal.ts";

const HAS_CHANGES = 3;

async function readText(path: string): Promise<string> {
  const unreadable = (error: Error): never => {
    throw new CommandError(2, `Cannot read ${path} (${error.message}). Give the path of a policy file.`);
  };
  if ((await stat(path).catch(unreadable)).size > MAX_FILE_BYTES) throw new CommandError(2, `${path}: ${TOO_LARGE}`);
  return decodePolicyFile(await readFile(path).catch(unreadable));
}

/** Says which file the server's line numbers are of, in the form that editors and CI logs link. */
const locatedIn =
  (path: string) =>
  (error: unknown): never => {
    if (error instanceof Error)
      error.message = error.message.replace(/^line (\d+):/gm, (_, line) => `${path}:${line}:`);
    throw error;
  };

export function registerPolicy(program: Command): void {
  const policy = program
    .command("policy")
    .description("Keep the policy as code, on the server in PICKET_URL with the admin token in PICKET_TOKEN");

  policy
    .command("get")
    .description("Print the current policy as a file")
    .action(() =>
      withControl(async (client) => {
        process.stdout.write((await client.policy.get.query()).text);
      }),
    );

  policy
    .command("plan")
    .description("Show what applying a file would change, and for whom; exit 1 if apply would refuse it")
    .argument("<file>", "a policy file, YAML or JSON")
    .option("--overwrite", "plan as for apply --overwrite")
    .option("--detailed-exitcode", "exit 3 if there are changes")
    .option("--json", "print the whole preview as JSON")
    .action((path: string, options: { overwrite?: boolean; json?: boolean; detailedExitcode?: boolean }) =>
      withControl(async (client) => {
        const plan = await client.policy.plan.query({ text: await readText(path) }).catch(locatedIn(path));
        console.log(options.json ? JSON.stringify(plan) : planReport(plan, path));
        if (plan.tests.some(({ blocks }) => blocks))
          throw new CommandError(
            1,
            "The file's tests fail, so it would not be applied. Correct the policy or the tests.",
          );
        if (plan.undone.length > 0 && !options.overwrite)
          throw new CommandError(
            1,
            "The file would undo console edits, so it would not be applied. Copy them into it, or pass --overwrite.",
          );
        if (options.detailedExitcode && plan.changes.length > 0) process.exitCode = HAS_CHANGES;
      }),
    );

  policy
    .command("apply")
    .description("Make the policy what a file says, if the file's tests pass")
    .argument("<file>", "a policy file, YAML or JSON")
    .option("--note <text>", "why, for the history")
    .option("--overwrite", "also undo edits made in the console since the last apply")
    .action((path: string, options: { note?: string; overwrite?: boolean }) =>
      withControl(async (client) => {
        const { status, revision, changes } = await client.policy.applyFile
          .mutate({ text: await readText(path), ...options })
          .catch(locatedIn(path));
        for (const { text } of changes) console.log(`  ${text}`);
        console.log(
          status === "saved"
            ? `Applied ${counted(changes.length, "change")} as revision ${revision}.`
            : `No changes. The policy is still revision ${revision}.`,
        );
      }),
    );
}
