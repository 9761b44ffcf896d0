import type { Command } from "commander";
import { restartWithLeanHeap } from "../operations/heap.ts";
import { type EnvironmentOptions, environmentOf, environmentOption } from "./environment.ts";

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("Run the server, configured by its environment (see docs/setup.md)")
    .addOption(environmentOption())
    .action(async (options: EnvironmentOptions, command: Command) => {
      restartWithLeanHeap();
      const { readEnvironment } = await import("../config/environment.ts");
      const deployment = readEnvironment(environmentOf(options));
      if ("mistakes" in deployment) {
        const lines = deployment.mistakes.map((mistake) => `  - ${mistake}`);
        return command.error(["Picket cannot start:", ...lines].join("\n"), { exitCode: 2 });
      }
      const { serve } = await import("../operations/serve.ts");
      // Exiting outright leaves behind a sync in progress, which another replica or the next start takes over.
      process.exit(await serve(deployment));
    });
}
