import type { DriveSession } from "../drive.ts";
import { attempt } from "../rest/attempt.ts";
import { UNITS } from "../rest/parameters.ts";
import { cannotAsk, confirmationIn } from "./confirmation.ts";
import { type McpServer, type Result, rpc, type Sending } from "./rpc.ts";
import type { ArgumentsOf, ToolName } from "./tools.ts";

export interface McpSession extends DriveSession {
  /** Takes one request from the day's allowance before it is sent; throws to stop it. */
  countRequest(): Promise<void>;
}

export interface ToolRequest extends Partial<Omit<Sending, "token">> {
  /** What the same request costs over REST, so that a person's limit for the minute means the same here. */
  units: number;
  /** Puts Google's question to the person, and throws unless they have said yes. */
  confirm(question: string): Promise<void>;
}

export type CallTool = <Name extends ToolName>(
  name: Name,
  args: ArgumentsOf<Name>,
  request: ToolRequest,
) => Promise<Result>;

/** Calls Google's tools for one user: counted, with their token, and again where that is safe. */
export function toolCaller(server: McpServer, session: McpSession): CallTool {
  return async (name, args, { units, confirm, signal = session.signal, ...limits }) => {
    const send = (more?: Record<string, unknown>): Promise<Result> =>
      attempt(session, { signal, writes: units === UNITS.edit }, async (token) => {
        session.spend(units);
        await session.countRequest();
        return rpc(server, "tools/call", { name, arguments: args, ...more }, { ...limits, token, signal });
      });

    const first = await send();
    if (first.resultType === "complete") return first;
    const { question, yes } = confirmationIn(first);
    await confirm(question);
    const second = await send(yes);
    if (second.resultType !== "complete") throw cannotAsk();
    return second;
  };
}
