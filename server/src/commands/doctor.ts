import type { Command } from "commander";
import type { Finding } from "./doctor/finding.ts";
import { type EnvironmentOptions, environmentOf, environmentOption } from "./environment.ts";

interface Options extends EnvironmentOptions {
  user?: string;
  file?: string;
  json?: true;
}

const MARKS: Record<Finding["status"], string> = { ok: "ok  ", warning: "warn", failed: "FAIL" };
const INDENT = " ".repeat(22);

function render({ status, check, message, remedy, details = {} }: Finding): string {
  const rows = Object.entries(details);
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  const below = [...rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`), ...(remedy ? [remedy] : [])];
  return [`${MARKS[status]}  ${check}`.padEnd(INDENT.length) + message, ...below].join(`\n${INDENT}`);
}

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("Check the configuration, the database and the Google set-up, and say how to mend each")
    .addOption(environmentOption())
    .option("--user <email>", "with --file: whose read to examine")
    .option("--file <id>", "with --user: show what Drive reports about this file or link, beside the verdict")
    .option("--json", "print the findings as JSON")
    .action(async (options: Options, command: Command) => {
      const { parseFileLink } = await import("../google/file-link.ts");
      const { user, file: link } = options;
      const file = link === undefined ? undefined : parseFileLink(link);
      if ((user === undefined) !== (link === undefined))
        command.error("Give --user and --file together.", { exitCode: 2 });
      if (link !== undefined && !file) command.error("--file takes a Drive file id or link.", { exitCode: 2 });

      const { diagnose } = await import("./doctor/diagnose.ts");
      const findings: Finding[] = [];
      const read = user !== undefined && file ? { email: user.trim().toLowerCase(), file } : undefined;
      for await (const finding of diagnose(environmentOf(options), read)) {
        findings.push(finding);
        if (!options.json) console.log(render(finding));
      }
      if (options.json) console.log(JSON.stringify(findings, null, 2));
      if (findings.some(({ status }) => status === "failed")) process.exitCode = 1;
    });
}
