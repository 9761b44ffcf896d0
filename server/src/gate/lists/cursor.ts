import { DAY_MS } from "../../platform/time.ts";
import type { Call } from "../call.ts";
import { badCursor } from "../cursor.ts";

/** So that a cursor's length says little about what is in it. */
const PAD_TO = 48;

/** `scope` is what the cursor continues: a list, or a search. */
const contextOf = ({ agent, tool }: Call, scope: string): string => `cursor:${agent.id}:${tool}:${scope}`;

/** Encrypted, and of use on any replica, but only to this agent, with this tool and scope, for a day. */
export function sealCursor(call: Call, scope: string, place: unknown): string {
  const text = JSON.stringify([call.now.getTime() + DAY_MS, place]);
  return call.gate.vault.seal(contextOf(call, scope), text + " ".repeat(PAD_TO - (Buffer.byteLength(text) % PAD_TO)));
}

export function openCursor<Place>(call: Call, scope: string, cursor: string | undefined): Place | undefined {
  if (cursor === undefined) return undefined;
  const [expiresAt, place] = JSON.parse(call.gate.vault.open(contextOf(call, scope), cursor) ?? "[0]") as [
    number,
    Place,
  ];
  if (expiresAt > call.now.getTime()) return place;
  throw badCursor();
}
