import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { InvalidArgumentError, Option } from "commander";

export interface EnvironmentOptions {
  env?: NodeJS.ProcessEnv;
}

/** Not `--env-file`, which Node takes for its own wherever it stands. */
export function environmentOption(): Option {
  return new Option("--env <file>", "also read variables from this file; the environment wins").argParser((path) => {
    try {
      return parseEnv(new TextDecoder().decode(readFileSync(path)));
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  });
}

export const environmentOf = ({ env }: EnvironmentOptions): NodeJS.ProcessEnv => ({ ...env, ...process.env });
