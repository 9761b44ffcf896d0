import { agentFacts } from "../records/agents/facts.ts";
import { type Agent, type CallerRow, findNextCaller, type Person } from "../records/calls/caller.ts";
import { DIRECTORY_STALE_MS } from "../records/directory/status.ts";
import { isFrozen } from "../records/freezes/frozen.ts";
import type { AgentFacts, CallerFacts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { ToolIdentity } from "../rules/decision/operations.ts";
import type { Placement } from "../rules/policy/policy.ts";
import { resolveSettings } from "../rules/policy/resolve.ts";
import type { Settings } from "../rules/policy/settings.ts";
import type { Gate } from "./gate.ts";

/** The first stage's facts: who is calling, with which tool, and under which settings. */
export interface Caller {
  person: Person;
  agent: Agent;
  placement: Placement;
  settings: Settings;
  /** The same person's settings with another agent, whose ceilings may differ. */
  settingsWith(agent: AgentFacts): Settings;
  callerFacts: CallerFacts;
  now: Date;
}

/** A person's question about what a call would get. */
export interface Question {
  userId: string;
  /** One of the person's live agents; left out, any approved agent that sees all their picks. */
  agentId?: string | undefined;
  /** Left out, a read in whichever access mode applies. */
  tool?: ToolIdentity | undefined;
  /** Left out, any allowed one. */
  address?: string | undefined;
}

export type CallerServices = Pick<Gate, "database" | "now" | "policies" | "directory">;

/** Stands in where a question names no agent. No pick is assigned to its id. */
const ANY_AGENT: Agent = {
  id: "00000000-0000-0000-0000-000000000000",
  clientId: null,
  presets: [],
  assignedOnly: false,
  createdAt: 0,
  lastUsedAt: null,
};

/** Undefined when the directory must be asked first: a guess could be an ancestor's looser policy. */
function placementOf({ id, orgUnitIds, groupIds, placedAt }: Person, now: Date): Placement | undefined {
  return orgUnitIds && placedAt !== null && now.getTime() - placedAt <= DIRECTORY_STALE_MS
    ? { orgUnitIds, groupIds, userId: id }
    : undefined;
}

/** Reads a person, and reads again after a live lookup if their place is in doubt. `callerOf` reports a failed one. */
export async function withPlacement<Row extends CallerRow>(
  { now, directory }: CallerServices,
  read: (again: boolean) => Promise<Row | undefined>,
): Promise<Row | undefined> {
  const row = await read(false);
  if (!row || placementOf(row.person, now())) return row;
  try {
    await directory.lookUp(row.person.id);
  } catch (error) {
    if (error instanceof Failure) return row;
    throw error;
  }
  return read(true);
}

export async function callerOf(
  services: CallerServices,
  { person, agent, callNumber }: CallerRow,
  tool: ToolIdentity,
  address: string | null,
): Promise<Caller> {
  const now = services.now();
  const placement = placementOf(person, now);
  if (!placement) {
    throw new Failure(
      "upstream_unavailable",
      "Picket cannot tell which policy applies to this user, because Google's directory could not be read. If trying again does not help, a Workspace admin must check the directory sync.",
    );
  }
  const policy = await services.policies.at(person.policyRevision);
  const settingsWith = (facts: AgentFacts): Settings =>
    resolveSettings(policy, placement, { now, domains: person.domains, agent: facts });
  const callerFacts = {
    ...tool,
    paused: person.paused,
    frozen: isFrozen(person, agent) || undefined,
    agent: agent ? agentFacts(agent, now) : ({ kind: "any" } as const),
    assignedOnly: agent?.assignedOnly ?? false,
    address,
    usage: { calls: callNumber, files: 0 },
  };
  return {
    person,
    agent: agent ?? ANY_AGENT,
    placement,
    settings: settingsWith(callerFacts.agent),
    settingsWith,
    callerFacts,
    now,
  };
}

/** The caller that a person's next call would have. Nothing is counted toward their limits, and Drive is not asked. */
export async function nextCaller(services: CallerServices, question: Question): Promise<Caller> {
  const { userId, agentId = "", tool = { operation: "read", toolAccess: null }, address = "any" } = question;
  const row = await withPlacement(services, () => findNextCaller(services.database, userId, agentId, services.now()));
  if (!row)
    throw new Failure(
      "invalid_arguments",
      "This account is suspended or deleted, so none of its agents can connect. Restore it in Google's Admin console first.",
    );
  if (agentId && !row.agent)
    throw new Failure("invalid_arguments", "That agent is not connected for this user. Choose one that is.");
  return callerOf(services, row, tool, address);
}
