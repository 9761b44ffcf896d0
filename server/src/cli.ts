import { Command, CommanderError } from "commander";
import { VERSION } from "./platform/version.ts";

const BAD_INPUT = 2;

const loadIncidents = async (): Promise<(program: Command) => void> =>
  (await import("./commands/incidents.ts")).registerIncidents;

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ["serve", async () => (await import("./commands/serve.ts")).registerServe],
  ["doctor", async () => (await import("./commands/doctor.ts")).registerDoctor],
  ["stdio", async () => (await import("./commands/stdio.ts")).registerStdio],
  ["audit", async () => (await import("./commands/audit.ts")).registerAudit],
  ["policy", async () => (await import("./commands/policy.ts")).registerPolicy],
  ["explain", async () => (await import("./commands/explain.ts")).registerExplain],
  ...["exposure", "freeze", "unfreeze", "revoke", "pause", "resume"].map((name) => [name, loadIncidents] as const),
]);

const program = new Command("picket")
  .description("A policy gateway between AI agents and Google Drive")
  .version(VERSION)
  .exitOverride();

// Only the named command is loaded. Help and mistakes need them all.
const [, , word = ""] = process.argv;
const named = COMMANDS.get(word);
const needed = word === "--version" ? [] : named ? [named] : new Set(COMMANDS.values());
for (const load of needed) (await load())(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  // Commander ends bad usage with 1, which here means a failed check.
  const badUsage = error.exitCode !== 0 && error.code.startsWith("commander.") && error.code !== "commander.error";
  process.exitCode = badUsage ? BAD_INPUT : error.exitCode;
}
