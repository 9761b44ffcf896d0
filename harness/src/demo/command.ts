import type { Command } from "commander";
import { addServingOptions, type ServingOptions } from "../fake/listen.ts";
import { upstreamOption } from "../input/options.ts";
import type { Upstream } from "../scenario/vocabulary.ts";

export interface DemoOptions extends ServingOptions {
  upstream: Upstream;
  policy?: string;
  data?: string;
  databaseUrl?: string;
}

export function registerDemo(program: Command): void {
  addServingOptions(program.command("demo"), 8080)
    .description("run the real server beside the fake Google, on loopback")
    .option("--policy <file>", "run under this policy file, in place of the world's")
    .addOption(upstreamOption())
    .option("--data <dir>", "where to keep the data; .picket/demo by default, or nowhere with --world or --policy")
    .option("--database-url <url>", "keep it in this Postgres database instead")
    .action(async (options: DemoOptions) => (await import("./run.ts")).runDemo(options));
}
