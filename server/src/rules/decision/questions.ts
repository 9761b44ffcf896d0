import type { CallerFacts } from "./facts.ts";

/** The plainest call: a read by any approved agent that sees all picks, from any allowed address, within limits. */
export const ANY_READER: CallerFacts = {
  operation: "read",
  toolAccess: null,
  paused: false,
  agent: { kind: "any" },
  assignedOnly: false,
  address: "any",
  usage: null,
};
