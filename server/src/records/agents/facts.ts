import { DAY_MS } from "../../platform/time.ts";
import type { AgentFacts } from "../../rules/decision/facts.ts";

/** What the decision knows of a stored agent. `createdAt` is in milliseconds. */
export function agentFacts(
  { clientId, presets, createdAt }: { clientId: string | null; presets: readonly string[]; createdAt: number },
  now: Date,
): AgentFacts {
  if (clientId !== null) return { kind: "oauth", clientId, presets };
  return { kind: "key", ageDays: Math.floor((now.getTime() - createdAt) / DAY_MS) };
}
