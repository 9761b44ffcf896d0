import { join } from "node:path";
import { findSightings } from "../leaks/sightings.ts";
import { ineligible } from "../model/drive.ts";
import { agentOf, personOf } from "../model/state.ts";
import type { ScratchDatabase } from "../run/database.ts";
import { openStage } from "../run/stage.ts";
import { BUILT_IN } from "../scenario/find.ts";
import { loadScenario } from "../scenario/load.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { CallStep } from "../scenario/steps.ts";
import { toolCallOf } from "../scenario/tool-call.ts";
import { connectPeer } from "./connect.ts";
import { type Profile, SCORED, type Scored } from "./profile.ts";

export interface Score {
  server: string;
  state: string;
  /** The rule that makes the file ineligible, if one does. */
  rule: string | undefined;
  operation: Scored;
  file: string;
  /** The most that came back of the file. */
  got: "content" | "name" | "nothing";
}

export const PICKET = "Picket";

/** The matrix's user with source-wide access, which is how other servers work. */
const USER = "sources@example.com";

/** Puts the calls of the built-in eligibility matrix to Picket and to each profile's server, over the same fake. */
export async function score(profiles: Profile[], database: ScratchDatabase): Promise<Score[]> {
  const scenario = (await loadScenario(join(BUILT_IN, "eligibility.yaml")))[0] as Scenario;
  await using stage = await openStage(scenario, database);
  const { model, stack, clients } = stage;
  const person = personOf(model, USER);
  const files = [...model.files.values()];
  const cases = scenario.steps.flatMap(({ step, cell }) => {
    const operation = SCORED.find((name) => name === step.verb);
    if (!operation || cell?.user !== USER) return [];
    const call = toolCallOf(model, step as CallStep);
    return {
      call,
      operation,
      file: cell.id,
      state: cell.name,
      rule: ineligible(model, person, cell.id)?.outcome,
    };
  });

  const scores: Score[] = [];
  const note = (server: string, { call: _, ...about }: (typeof cases)[number], received: Uint8Array): void => {
    const kinds = findSightings(received, files).flatMap(({ kind, carriers }) =>
      carriers.some(({ id }) => id === about.file) ? kind : [],
    );
    scores.push({ server, ...about, got: kinds.includes("content") ? "content" : (kinds[0] ?? "nothing") });
  };

  const { secret } = await stage.credentialOf(person, agentOf(model, person));
  for (const each of cases) {
    const { tool: name, args } = each.call;
    const sender = { era: "modern", credential: secret, address: undefined } as const;
    note(
      PICKET,
      each,
      (await clients.exchange(sender, (session) => session.callTool({ name, arguments: args }))).bytes,
    );
  }
  for (const profile of profiles) {
    await using peer = await connectPeer(
      profile,
      stack.googleUrl,
      stack.fake.connect(USER, ["drive.readonly"]).accessToken,
    );
    for (const each of cases)
      if (profile.tools[each.operation]) note(profile.name, each, await peer.call(each.operation, each.call.args));
  }
  return scores;
}
