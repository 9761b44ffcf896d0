import type { ServerResponse } from "node:http";
import type { Limits } from "../gate/limits/limits.ts";
import type { AgentRequest } from "../gate/run-call.ts";

/** An answer on its way to an agent, from the request until it has been sent or the connection has gone. */
export interface Reply extends Pick<AgentRequest, "onHangUp" | "holdAnswer"> {
  onEnd(listener: () => void): void;
  /** One answer of a batch. Its `end` says that it has been sent. */
  part(): Reply & { end(): void };
}

export function openReply(outgoing: ServerResponse, { answers, deadlineMs }: Limits): Reply {
  function open(): Reply & { end(): void } {
    let listeners: (() => void)[] | undefined = [];
    const onEnd = (listener: () => void): void => void (listeners ? listeners.push(listener) : listener());
    return {
      onEnd,
      onHangUp: (listener) => onEnd(() => outgoing.destroyed && !outgoing.writableFinished && listener()),
      holdAnswer(owner, bytes) {
        const handBack = answers.take(owner, bytes);
        if (!handBack) return false;
        // An agent that does not read its answer would hold the room for good.
        const drop = setTimeout(() => outgoing.destroy(), deadlineMs);
        onEnd(() => {
          clearTimeout(drop);
          handBack();
        });
        return true;
      },
      part() {
        const part = open();
        onEnd(part.end);
        return part;
      },
      end() {
        const told = listeners ?? [];
        listeners = undefined;
        for (const listener of told) listener();
      },
    };
  }

  const reply = open();
  if (outgoing.destroyed) reply.end();
  else outgoing.once("close", reply.end);
  return reply;
}
