import type { accessRequests, Db } from "@picket/db";
import { approvesAgent } from "../../records/agents/list.ts";
import { agentNames } from "../../records/agents/names.ts";
import { sourceNames } from "../../records/sources/names.ts";
import { approvedBy } from "../../rules/policy/lists.ts";
import type { Placement, Policy } from "../../rules/policy/policy.ts";
import { type Agent, type Occasion, resolveSettings } from "../../rules/policy/resolve.ts";

/** Something that a person can ask for: the service, keys, a source or a client. */
export type Wanted = Pick<typeof accessRequests.$inferSelect, "key" | "entry" | "presets">;

export function agentOf({ key, entry, presets }: Wanted): Agent {
  if (key === "agents") return { kind: "oauth", clientId: entry, presets };
  return { kind: key === "apiKeys" ? "key" : "any" };
}

/** Whether the policy gives it to this person now. */
export function isGiven(wanted: Wanted, policy: Policy, placement: Placement, occasion: Occasion): boolean {
  const agent = agentOf(wanted);
  const settings = resolveSettings(policy, placement, { ...occasion, agent });
  if (wanted.key === "sources") return approvedBy("sources", settings.sources, occasion.domains)(wanted.entry);
  return wanted.key === "agents" ? approvesAgent(settings, agent) : settings[wanted.key] === "on";
}

/** Adds to each row what people call the thing that it wants. */
export async function withLabels<Row extends Wanted>(db: Db, rows: Row[]): Promise<(Row & { label: string })[]> {
  const entries = (key: string): string[] => rows.flatMap((row) => (row.key === key ? row.entry : []));
  const [source, agent] = await Promise.all([sourceNames(db, entries("sources")), agentNames(db, entries("agents"))]);
  function labelOf({ key, entry }: Wanted): string {
    if (key === "sources") return source(entry) ?? "A shared drive";
    return key === "agents" ? agent(entry) : { service: "Using agents", apiKeys: "Using keys" }[key];
  }
  return rows.map((row) => ({ ...row, label: labelOf(row) }));
}
