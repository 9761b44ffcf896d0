import { once } from "node:events";
import type { Command } from "commander";
import { BadInput } from "../input/bad-input.ts";
import { wholeNumber } from "../input/options.ts";

// What the commands that serve until they are stopped have in common.

export interface ServingOptions {
  world?: string;
  port: number;
  latency: number;
  json?: boolean;
}

export function addServingOptions(command: Command, usualPort: number): Command {
  return command
    .option("--world <file>", "a world in YAML or JSON; the built-in company by default")
    .option("--port <n>", "the port on 127.0.0.1; 0 picks a free one", wholeNumber(0, 65_535), usualPort)
    .option("--latency <ms>", "added to each Drive request", wholeNumber(0, 600_000), 0)
    .option("--json", "print one line of JSON once ready, and nothing else");
}

export function explainPortError(error: unknown): never {
  const { syscall, message } = error as NodeJS.ErrnoException;
  if (syscall !== "listen") throw error;
  throw new BadInput(`Cannot ${message}. Stop what is using that port, or choose another with --port.`);
}

/** Each listener fires once, so the same signal again ends the process on the spot. */
export const toldToStop = (): Promise<unknown> => Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
