import type { Controls } from "../fake/controls.ts";
import type { World, WorldInput } from "../world/schema.ts";

export interface PicketOptions {
  /** A world, or the path of a world file. By default it is the demo's company. */
  world?: WorldInput | World | string | undefined;
  /** A policy, its YAML text, or the path of a policy file. It takes the place of the world's own. */
  policy?: object | string | undefined;
}

/** One call of a tool, as the audit log has it. */
export interface RecordedCall {
  time: Date;
  user: string;
  agent: string;
  tool: string;
  fileId: string | null;
  /** `allowed`, or the reason why not. */
  outcome: string;
}

/** A real Picket beside the fake Google, both on loopback, for the tests of an agent. */
export interface Picket extends AsyncDisposable {
  url: string;
  mcpUrl: string;
  /** Changes files, people and Drive's behaviour in the fake Google. */
  readonly google: Controls;
  /** An OAuth access token. `client` is a preset or a client id, and by default the first that policy approves. */
  tokenFor(email: string, client?: string): Promise<string>;
  /** Picks files as the person would. A file that Picket refuses is not picked, and its outcome says why. */
  pick(email: string, fileIds: string[]): Promise<{ fileId: string; outcome: string }[]>;
  /** Answers every request that is waiting for this person, and gives their number. */
  approve(email: string, answer?: "once" | "always" | "deny"): Promise<number>;
  /** Every call since the start or the last reset, oldest first. */
  calls(): Promise<RecordedCall[]>;
  /** Puts Picket and Google back as they started. Addresses and tokens go on working. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

/** Throws `BadInput` for a mistake in the world or the policy. */
export async function startPicket(options: PicketOptions = {}): Promise<Picket> {
  // Loaded here, so that a program which wants only the fake never loads the server.
  return (await import("./open-picket.ts")).openPicket(options);
}
