import type { Command } from "commander";
import { isLoopback } from "../sign-in/oauth/identify-client.ts";

export function registerStdio(program: Command): void {
  program
    .command("stdio")
    .description("Bridge a stdio MCP client to the server in PICKET_URL, with the key in PICKET_KEY")
    .action(async (_options: unknown, command: Command) => {
      const refuse = (message: string): never => command.error(message, { exitCode: 2 });
      const url = URL.parse(process.env.PICKET_URL?.trim() ?? "");
      // The key travels in a header, so plain HTTP may not leave this machine.
      if (!url || (url.protocol !== "https:" && !isLoopback(url.href)))
        return refuse("Set PICKET_URL to the server's https address, such as https://picket.example.com.");
      const key = process.env.PICKET_KEY?.trim() ?? "";
      if (!/^[!-~]+$/.test(key)) return refuse(`Set PICKET_KEY to a key. You can make one at ${url.origin}/agents.`);
      const { bridgeStdio } = await import("./stdio-bridge.ts");
      await bridgeStdio(url.origin, key);
    });
}
