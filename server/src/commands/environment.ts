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

/** The HTTP libraries look these up for themselves, and would never see them in the file. */
const PROXY_VARIABLE = /^(https|no)_proxy$/i;

/** The file's variables under the environment's. It also puts the file's proxy into this process's environment. */
export function environmentOf({ env = {} }: EnvironmentOptions): NodeJS.ProcessEnv {
  for (const name of Object.keys(env)) if (PROXY_VARIABLE.test(name)) process.env[name] ??= env[name];
  return { ...env, ...process.env };
}
