import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { BadInput } from "../input/bad-input.ts";
import { CLIENT_INFO } from "../run/client.ts";
import { installPackage } from "./install.ts";
import { prepareLaunch } from "./launch.ts";
import { fill, type Profile, type Scored } from "./profile.ts";

export interface Peer extends AsyncDisposable {
  /** Every message that came back, errors and notifications included. `args` has Picket's names. */
  call(operation: Scored, args: Record<string, unknown>): Promise<Uint8Array>;
}

/** Starts a profile's server on stdio, confined to the fake. */
export async function connectPeer(profile: Profile, googleUrl: string, token: string): Promise<Peer> {
  const script = profile.script ?? (await installPackage(profile.package ?? ""));
  const { args, env } = fill({ args: profile.args, env: profile.env }, { token, googleUrl });
  const launch = prepareLaunch([script, ...args], googleUrl, env);
  const transport = new StdioClientTransport(launch);
  let messages: unknown[] = [];
  transport.onmessage = (message) => messages.push(message);
  const client = new Client(CLIENT_INFO);
  const close = (): Promise<void> => client.close().finally(launch.cleanUp);

  try {
    await client.connect(transport);
    const offered = (await client.listTools()).tools.map(({ name }) => name);
    const lacking = Object.values(profile.tools).find(({ name }) => !offered.includes(name));
    if (lacking) throw new Error(`it has no tool ${lacking.name}, only ${offered.join(", ")}`);
  } catch (error) {
    const output = launch.lastOutput();
    await close();
    throw new BadInput(`${profile.name} cannot be scored: ${(error as Error).message}. Mend its profile.\n${output}`);
  }
  return {
    async call(operation, given) {
      messages = [];
      // A protocol error is an answer like any other, and is among the messages.
      await client.callTool(fill(profile.tools[operation] ?? { name: operation }, given)).catch(() => {});
      return Buffer.from(JSON.stringify(messages));
    },
    [Symbol.asyncDispose]: close,
  };
}
