import { applyPolicyFile, PolicyError } from "@picket/server";
import { BadInput } from "../input/bad-input.ts";
import { createModel } from "../model/state.ts";
import { underPolicy } from "../scenario/load.ts";
import { adminOf, connectUser, syncNow } from "../stack/seed.ts";
import type { Stack } from "../stack/stack.ts";
import type { TeamPolicy } from "../team/policy-file.ts";
import type { World } from "../world/schema.ts";

/** Applies a team's policy as the newest revision, after giving the directory whatever the policy names and it lacks. */
export async function adoptPolicy(stack: Stack, world: World, { policy, path }: TeamPolicy): Promise<void> {
  const { fake, services } = stack;
  const wider = underPolicy(world, policy);
  for (const unit of wider.orgUnits) if (!world.orgUnits.includes(unit)) fake.patchOrgUnit(unit, {});
  for (const group of Object.keys(wider.groups)) if (!(group in world.groups)) fake.patchGroup(group, {});
  for (const { email } of wider.users.slice(world.users.length)) fake.patchUser(email, {});
  await syncNow(services);

  const change = { source: policy, author: adminOf(world).email, note: "The policy file that the demo was given" };
  await applyPolicyFile(services, change).catch((error: unknown) => {
    throw error instanceof PolicyError ? new BadInput([{ file: path, path: "", message: error.message }]) : error;
  });
  for (const { email, grants } of createModel({ world: wider, agents: {} }).people.values())
    if (grants.has("sources")) await connectUser(stack, email, "sources");
  fake.clearRequests();
}
