import type { Command } from "commander";
import { type EnvironmentOptions, environmentOf, environmentOption } from "./environment.ts";
import { restartWithLeanHeap } from "./replica/heap.ts";

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("Run the server, configured by its environment (see docs/setup.md)")
    .addOption(environmentOption())
    .action(async (options: EnvironmentOptions, command: Command) => {
      restartWithLeanHeap();
      await import("../platform/quick-schemas.ts");
      await import("../agent/quick-guards.ts");
      const { readEnvironment } = await import("../platform/config/environment.ts");
      const deployment = readEnvironment(environmentOf(options));
      if ("mistakes" in deployment) {
        const lines = deployment.mistakes.map((mistake) => `  - ${mistake}`);
        return command.error(["Picket cannot start:", ...lines].join("\n"), { exitCode: 2 });
      }
      const { serve } = await import("./replica/run.ts");
      // Exiting outright leaves behind a sync in progress, which another replica or the next start takes over.
      process.exit(await serve(deployment));
    });
}
