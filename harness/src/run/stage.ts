import { createKey } from "@picket/server";
import { markWorld } from "../leaks/markers.ts";
import type { ToolCall } from "../model/prediction.ts";
import { type Agent, createModel, type Model, type Person } from "../model/state.ts";
import type { Scenario } from "../scenario/schema.ts";
import { KEY } from "../scenario/vocabulary.ts";
import { CREDENTIAL_DAYS, type Credential, seedClient } from "../stack/credentials.ts";
import { type Stack, startStack } from "../stack/stack.ts";
import { userIdOf } from "../world/ids.ts";
import type { World } from "../world/schema.ts";
import { type Clients, openClients } from "./client.ts";
import type { ScratchDatabase } from "./database.ts";

/** Short, so that a scenario in which Drive stalls is over soon. */
const STALL_DEADLINE_MS = 2000;
/** A matrix makes more requests of Google's MCP server in a moment than a person does in a day. */
const NO_ALLOWANCE_LIMIT = { dailyRequests: 1e9, userPercent: 100 };

/** One scenario under way: the real server, the fake, the clients, and the model that follows them. */
export interface Stage extends AsyncDisposable {
  scenario: Scenario;
  /** With its markers. */
  world: World;
  stack: Stack;
  clients: Clients;
  model: Model;
  credentialOf(person: Person, agent: Agent): Promise<Credential>;
  /** Drive's ids for the files that steps have made, by the names that `as` gave them. */
  made: Map<string, string>;
  /** The last cursor received, and each user's latest request for approval. */
  cursor?: string;
  approvals: Map<string, string>;
  auditedUpTo: number;
  /** Told of each call before it is made. */
  onCall?: ((model: Model, call: ToolCall) => void) | undefined;
}

async function makeCredential(stack: Stack, { email }: Person, agent: Agent): Promise<Credential> {
  const userId = userIdOf(email);
  if (agent.client !== KEY) return seedClient(stack.services, email, agent);
  const { key, agentId } = await createKey(stack.services, {
    userId,
    name: agent.name,
    sees: agent.sees,
    days: CREDENTIAL_DAYS,
  });
  return { agentId, secret: key };
}

const stalls = ({ steps }: Scenario): boolean =>
  steps.some(
    ({ step }) =>
      step.verb === "drive" &&
      (step.drive === "stalled" || (typeof step.drive === "object" && step.drive.effect === "stall")),
  );

export async function openStage(scenario: Scenario, database: ScratchDatabase): Promise<Stage> {
  const world = markWorld(scenario.world);
  const model = createModel({ ...scenario, world });
  await database.reset();
  const stack = await startStack({
    world,
    database,
    now: () => new Date(model.now),
    deadlineMs: stalls(scenario) ? STALL_DEADLINE_MS : undefined,
    // The harness stands where a proxy would, so that a step can say where its call comes from.
    config: { trustedProxies: ["127.0.0.1/32"], upstream: model.upstream, allowance: NO_ALLOWANCE_LIMIT },
  });
  const clients = openClients(stack.mcpUrl);
  const known = new Map<Agent, Credential>();
  return {
    scenario,
    world,
    stack,
    clients,
    model,
    made: new Map(),
    approvals: new Map(),
    auditedUpTo: 0,
    async credentialOf(person, agent) {
      const credential = known.get(agent) ?? (await makeCredential(stack, person, agent));
      known.set(agent, credential);
      return credential;
    },
    async [Symbol.asyncDispose]() {
      await clients.close();
      await stack.close();
    },
  };
}
