import type { Command } from "commander";

/** Commander keeps the last of a repeated option, so the first person or file would silently be left out. */
export function refuseRepeats(command: Command, options: string[]): Command {
  const seen = new Set<string>();
  for (const name of options)
    command.on(`option:${name}`, () => {
      if (seen.has(name))
        command.error(`Give --${name} once, and run the command again for the next.`, { exitCode: 2 });
      seen.add(name);
    });
  return command;
}
