import { createTRPCClient, httpLink, isTRPCClientError, type TRPCClient } from "@trpc/client";
import { CommanderError } from "commander";
import type { AppRouter } from "../admin/router.ts";

export type ControlClient = TRPCClient<AppRouter>;

export interface ControlTarget {
  /** The server's origin. */
  url: string;
  headers: Record<string, string>;
}

const FAILED = 1;
const BAD_INPUT = 2;

/** Ends a command with its message on stderr. Exit code 1 is a failed check, and 2 is bad input. */
export class CommandError extends CommanderError {
  constructor(exitCode: typeof FAILED | typeof BAD_INPUT, message: string) {
    super(exitCode, "picket.command", message);
  }
}

function controlTarget(): ControlTarget {
  const { env } = process;
  const url = URL.parse(env.PICKET_URL?.trim() ?? "");
  if (!url || !/^https?:$/.test(url.protocol))
    throw new CommandError(BAD_INPUT, "Set PICKET_URL to the server's address, such as https://picket.example.com.");
  const token = env.PICKET_TOKEN?.trim();
  if (!token || !/^[!-~]+$/.test(token))
    throw new CommandError(BAD_INPUT, "Set PICKET_TOKEN to an admin token. A super admin creates one under Settings.");
  return { url: url.origin, headers: { authorization: `Bearer ${token}` } };
}

export function controlClient({ url, headers }: ControlTarget): ControlClient {
  return createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/trpc`, headers, methodOverride: "POST" })] });
}

/** What the server turned down as asked is bad input; a conflict, an outage or a fault is a failure. */
export function answerError(status: number, message: string): CommandError {
  return new CommandError([400, 401, 403, 404, 413].includes(status) ? BAD_INPUT : FAILED, message);
}

export function noAnswerError({ url }: ControlTarget): CommandError {
  return new CommandError(FAILED, `No answer from Picket at ${url}. Check PICKET_URL, and that the server is running.`);
}

/** Runs a command against the server in PICKET_URL. What goes wrong becomes a line on stderr and an exit code. */
export async function withControl(
  action: (client: ControlClient, target: ControlTarget) => Promise<void>,
): Promise<void> {
  try {
    const target = controlTarget();
    await action(controlClient(target), target).catch((error: unknown) => {
      if (!isTRPCClientError<AppRouter>(error)) throw error;
      throw error.data ? answerError(error.data.httpStatus, error.message) : noAnswerError(target);
    });
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(error.message);
    process.exitCode = error.exitCode;
  }
}
