import { type Command, Option } from "commander";
import type { Exposure } from "../records/disclosures/exposure.ts";
import { CommandError, type ControlClient, withControl } from "./client.ts";
import { refuseRepeats } from "./refuse-repeats.ts";
import { counted, printable } from "./terminal.ts";

interface Target {
  user?: string;
  file?: string;
  agent?: string;
}

const isUnheardOf = ({ picks, disclosures, shortcutTo }: Exposure): boolean =>
  picks.length + disclosures.length === 0 && !shortcutTo;

const UNHEARD_OF = "Picket has no record of this id. If you gave the file's name, give its link instead.";

function report(exposure: Exposure): string {
  const { file, name, shortcutTo, picks, disclosures, copies, unknown } = exposure;
  const section = (title: string, lines: string[]): string[] => [
    "",
    title,
    ...(lines.length > 0 ? lines : ["none"]).map((line) => `  ${printable(line)}`),
  ];
  const whose = (by: { user: string; agent: string; agentName: string | null }): string =>
    `${by.user}, ${by.agentName ?? "an agent"} (${by.agent})`;
  const given = (wanted: string): string[] =>
    disclosures
      .filter(({ level }) => level === wanted)
      .map(
        (to) =>
          `${whose(to)}: ${counted(to.calls, "call")} from ${to.first} to ${to.last}${to.revoked ? "; since revoked" : ""}`,
      );
  return [
    printable(name ? `${name} (${file})` : file),
    ...(isUnheardOf(exposure) ? [UNHEARD_OF] : []),
    ...(shortcutTo ? [`This is a shortcut. To see who read the file behind it, look up ${shortcutTo}.`] : []),
    ...section("Agents that got its content", given("content")),
    ...section("Agents that got its name", given("name")),
    ...section(
      "Copies",
      copies.map((copy) => `${copy.file} at ${copy.at} by ${whose(copy)}`),
    ),
    ...section(
      "Picks",
      picks.map(({ user, pickedAt }) => `${user} at ${pickedAt}`),
    ),
    ...(unknown.length > 0 ? section("Not known", unknown) : []),
  ].join("\n");
}

function withTarget(command: Command, run: (client: ControlClient, target: Target) => Promise<void>): void {
  command
    .addOption(new Option("--user <email>", "a person, with all their agents"))
    .addOption(new Option("--file <id>", "a Drive file's id or link"))
    .addOption(new Option("--agent <id>", "a preset such as chatgpt, a client id, or key for all keys"))
    .action((target: Target) =>
      withControl(async (client) => {
        if (Object.keys(target).length !== 1)
          throw new CommandError(2, "Give exactly one of --user, --file and --agent.");
        await run(client, target);
      }),
    );
}

export function registerIncidents(program: Command): void {
  const command = (name: string, description: string): Command =>
    refuseRepeats(program.command(name).description(description), ["user", "file", "agent"]);

  command("exposure", "show who has picked a file, which agents got its name or content, and its copies")
    .requiredOption("--file <id>", "a Drive file's id or link")
    .option("--json", "print it as JSON")
    .action(({ file, json }: { file: string; json?: boolean }) =>
      withControl(async (client) => {
        const exposure = await client.incidents.exposure.query({ file });
        console.log(json ? JSON.stringify(exposure) : report(exposure));
      }),
    );

  withTarget(
    command("freeze", "stop a person, a file or an agent product, whatever the policy says"),
    async (client, target) => {
      const { changed, warning } = await client.freezes.freeze.mutate(target);
      console.log(changed ? "Frozen, from the next call on." : "That was frozen already.");
      if (warning) console.error(warning);
      // The freeze stands either way, so a failure to look is no failure of the command.
      const exposure =
        target.file && (await client.incidents.exposure.query({ file: target.file }).catch(() => undefined));
      if (exposure && isUnheardOf(exposure)) console.error(UNHEARD_OF);
    },
  );

  withTarget(command("unfreeze", "end a freeze"), async (client, target) => {
    const { changed } = await client.freezes.unfreeze.mutate(target);
    console.log(changed ? "Unfrozen." : "That was not frozen.");
  });

  command("revoke", "end a person's sessions, agents, keys, admin tokens and Drive connection")
    .requiredOption("--user <email>", "whose to end")
    .action(({ user }: { user: string }) =>
      withControl(async (client) => {
        const ended = await client.incidents.revokeUser.mutate({ user });
        const drive = ended.wasConnected ? "Drive is disconnected" : "Drive was not connected";
        console.log(
          `Sessions ended: ${ended.sessions}. Agents and keys: ${ended.agents}. Admin tokens: ${ended.adminTokens}. ${drive}.`,
        );
        if (!ended.revokedAtGoogle)
          console.log("Picket has erased its tokens, but Google still lists Picket among this person's connections.");
      }),
    );

  command("pause", "refuse every agent's calls until someone resumes").action(() =>
    withControl(async (client) => {
      const { changed } = await client.policy.pause.mutate();
      console.log(changed ? "All agents are paused." : "All agents were paused already.");
    }),
  );

  command("resume", "end a pause").action(() =>
    withControl(async (client) => {
      const { changed } = await client.policy.resume.mutate();
      console.log(changed ? "Agents can use Drive again, as far as policy allows." : "Agents were not paused.");
    }),
  );
}
