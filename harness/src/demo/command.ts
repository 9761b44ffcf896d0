import type { Command } from "commander";
import { addServingOptions, type ServingOptions } from "../fake/listen.ts";

export interface DemoOptions extends ServingOptions {
  data?: string;
  databaseUrl?: string;
}

export function registerDemo(program: Command): void {
  addServingOptions(program.command("demo"), 8080)
    .description("run the real server beside the fake Google, on loopback")
    .option("--data <dir>", "where to keep the data; .picket/demo by default, or nowhere with --world")
    .option("--database-url <url>", "keep it in this Postgres database instead")
    .action(async (options: DemoOptions) => (await import("./run.ts")).runDemo(options));
}
