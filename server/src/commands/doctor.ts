import type { Command } from "commander";
import type { FileRef } from "../google/drive.ts";
import type { Finding } from "./doctor/finding.ts";
import { type EnvironmentOptions, environmentOf, environmentOption } from "./environment.ts";

interface Options extends EnvironmentOptions {
  user?: string;
  file?: string;
  probe?: true;
  labelled?: string;
  yes?: true;
  json?: true;
}

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("Check the configuration, the database and the Google set-up, and say how to mend each")
    .addOption(environmentOption())
    .option("--user <email>", "with --file or --probe: whose Drive to examine")
    .option("--file <id>", "show what Drive reports about this file or link, beside the verdict on a read")
    .option("--probe", "test Picket's assumptions about Google, with scratch files in that person's Drive")
    .option("--labelled <id>", "with --probe: a file that they have picked, with a label that they may not read")
    .option("--yes", "with --probe: do not ask first")
    .option("--json", "print the findings as JSON")
    .action(async (options: Options, command: Command) => {
      const misuse = (message: string): never => command.error(message, { exitCode: 2 });
      const { parseFileLink } = await import("../google/file-link.ts");
      const fileAt = (option: "file" | "labelled"): FileRef | undefined => {
        const link = options[option];
        return link === undefined
          ? undefined
          : (parseFileLink(link) ?? misuse(`--${option} takes a Drive file id or link.`));
      };
      const [file, labelled] = [fileAt("file"), fileAt("labelled")];
      const email = options.user?.trim().toLowerCase();
      const env = environmentOf(options);

      if (options.probe) {
        if (!email || file) return misuse("Give --probe with --user, and without --file.");
        const { probeCommand } = await import("./doctor/probe-command.ts");
        process.exitCode = await probeCommand(env, { email, labelled, yes: options.yes, json: options.json });
        return;
      }
      if (labelled || options.yes) misuse("--labelled and --yes go with --probe.");
      if ((email === undefined) !== (file === undefined)) misuse("Give --user together with --file or --probe.");

      const [{ diagnose }, { render }] = await Promise.all([
        import("./doctor/diagnose.ts"),
        import("./doctor/finding.ts"),
      ]);
      const findings: Finding[] = [];
      for await (const finding of diagnose(env, email !== undefined && file ? { email, file } : undefined)) {
        findings.push(finding);
        if (!options.json) console.log(render(finding));
      }
      if (options.json) console.log(JSON.stringify(findings, null, 2));
      if (findings.some(({ status }) => status === "failed")) process.exitCode = 1;
    });
}
