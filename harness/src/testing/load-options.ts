import { loadCompany } from "../demo/company.ts";
import type { Policy } from "../model/policy.ts";
import { underPolicy } from "../scenario/load.ts";
import { OPEN_POLICY } from "../scenario/matrix.ts";
import { loadTeamPolicy, parseTeamPolicy } from "../team/policy-file.ts";
import { loadWorld, parseWorld } from "../world/load.ts";
import type { World } from "../world/schema.ts";
import type { PicketOptions } from "./picket.ts";

/** Every policy's text says `version:`, and no likely path does. */
const isPath = (policy: object | string): policy is string =>
  typeof policy === "string" && !/\n|version"?\s*:/.test(policy);

async function policyOf(given: object | string): Promise<Policy> {
  return (isPath(given) ? await loadTeamPolicy(given) : parseTeamPolicy(given, "policy")).policy;
}

/** The world that the options describe, with its policy in place. */
export async function worldFor({ world: given, policy }: PicketOptions): Promise<World> {
  const world = await (given === undefined
    ? loadCompany()
    : typeof given === "string"
      ? loadWorld(given)
      : parseWorld(given));
  return underPolicy(world, await policyOf(policy ?? world.policy ?? OPEN_POLICY));
}
