import { basename, dirname, extname, isAbsolute, join } from "node:path";
import { parseYaml } from "@picket/server";
import { z } from "zod";
import { BadInput } from "../input/bad-input.ts";
import { problemsOf } from "../input/parse-input.ts";
import { parseInputText, readInputText } from "../input/read-input.ts";
import { type Policy, rulesOf } from "../model/policy.ts";
import { labelsFor } from "../team/labels.ts";
import { domainOf } from "../world/addresses.ts";
import { loadWorld, parseWorld, worldSchemaAt } from "../world/load.ts";
import type { World } from "../world/schema.ts";
import { expandMatrix, OPEN_POLICY } from "./matrix.ts";
import { checkPolicy, checkReferences, type Report } from "./references.ts";
import { type Draft, type Scenario, scenarioShape } from "./schema.ts";
import { checkAs, isCall, stepSchema } from "./steps.ts";

const MAX_STEPS = 100_000;

function draftSchemaAt(baseDir: string): z.ZodType<Draft> {
  const world = z
    .unknown()
    .transform((given, context) =>
      typeof given === "string" ? given : checkAs(worldSchemaAt(baseDir), given, context),
    );
  return scenarioShape(world, stepSchema);
}

/** Under a team's policy, a world gains the OUs, groups, people and labels that the policy names and it lacks. */
export function underPolicy(world: World, policy: Policy): World {
  const groups = Object.fromEntries((policy.groups ?? []).map(({ group }) => [group.toLowerCase(), []]));
  const capped = (policy.ceilings ?? []).flatMap(({ orgUnit }) => orgUnit ?? []);
  const orgUnits = [...world.orgUnits, ...Object.keys(policy.orgUnits ?? {}), ...capped];
  // A world with no labels is left so while the policy names them by id, since Picket then takes any id.
  const byName = rulesOf(policy).some(([, rule]) => rule.blockedLabels?.some((entry) => /[^\w.-]/.test(entry)));
  const labels = byName || world.labels.length > 0 ? labelsFor(policy, world.labels) : [];
  const known = new Set(world.users.flatMap(({ email, aliases = [] }) => [email, ...aliases]));
  const strangers = [...new Set(policy.users?.map(({ user }) => user.toLowerCase())).difference(known)];
  const users = [...world.users, ...strangers.map((email) => ({ email }))];
  const domains = [...new Set([...world.domains, ...strangers.map(domainOf)])].filter((one) => one !== world.domain);
  return parseWorld({ ...world, policy, orgUnits, users, domains, labels, groups: { ...groups, ...world.groups } });
}

async function worldOf({ world }: Draft, baseDir: string): Promise<World> {
  if (typeof world === "string") return loadWorld(isAbsolute(world) ? world : join(baseDir, world));
  return world ?? parseWorld({ users: [{ email: "admin@example.com" }] });
}

/** Parsed again only when a line is wanted. The parser turns down huge files, which then have no lines. */
function linesOf(text: string): Scenario["lineOf"] {
  let lineOf: Scenario["lineOf"] | undefined;
  return (path) => {
    try {
      lineOf ??= parseYaml(text).lineOf;
    } catch {
      lineOf = () => undefined;
    }
    return lineOf(path);
  };
}

/** One scenario for each of the file's readings. `policy` replaces the world's. Throws `BadInput`. */
export async function parseScenario(text: string, file: string, policy?: Policy): Promise<Scenario[]> {
  const baseDir = dirname(file);
  const draft = parseInputText(text, draftSchemaAt(baseDir), file);
  const lineOf = linesOf(text);
  const issues = new Map<string, z.core.$ZodIssue>();
  const report: Report = (path, message) =>
    issues.set(`${path.join()} ${message}`, { code: "custom", path: [...path], message });
  const stopIfBad = (): void => {
    if (issues.size > 0) throw new BadInput(problemsOf([...issues.values()], (path) => ({ file, line: lineOf(path) })));
  };

  if (!draft.world && !draft.matrix) report([], "A scenario needs a `world` or a `matrix`. Add one.");
  let world = await worldOf(draft, baseDir);
  if (policy) world = underPolicy(world, policy);
  else if (world.policy)
    world.policy = checkPolicy(world.policy, (message, path) => report(["world", "policy", ...path], message));
  const home = draft.matrix?.orgUnit ?? "/";
  if (!["/", ...world.orgUnits].some((path) => path.toLowerCase() === home.toLowerCase()))
    report(["matrix", "orgUnit"], `There is no OU ${home}. Add it to the world, or run under a policy that names it.`);
  stopIfBad();

  const matrix = draft.matrix && expandMatrix(world, draft.matrix, baseDir);
  if (matrix)
    matrix.world.policy = checkPolicy(matrix.world.policy as Policy, (message) =>
      report(["matrix", "states"], message),
    );
  const scenario: Scenario = {
    name: draft.name ?? basename(file, extname(file)),
    description: draft.description,
    tags: draft.tags,
    upstream: draft.upstream,
    agents: draft.agents,
    defaults: draft.defaults,
    file,
    lineOf,
    world: matrix?.world ?? { ...world, policy: world.policy ?? OPEN_POLICY },
    steps: [...(matrix?.steps ?? []), ...draft.steps.map((step, index) => ({ step, path: ["steps", index] }))],
  };
  for (const name of Object.keys(draft.matrix?.states ?? {}))
    if (!matrix?.steps.some(({ path, preparation }) => path[2] === name && !preparation))
      report(
        ["matrix", "states", name],
        "No role fits any of these locations. An owner's file is in my-drive, and nobody else's is.",
      );
  if (!scenario.steps.some(({ step }) => isCall(step) || step.verb === "tools" || step.verb === "pick"))
    report(["steps"], "No step makes a call, so nothing would be checked. Add one, such as `read`.");
  if (scenario.steps.length > MAX_STEPS) report(["steps"], `There are over ${MAX_STEPS} steps. Split the scenario.`);
  else checkReferences(scenario, report);
  stopIfBad();

  return (draft.readings ?? [{}]).map((readings, index, all) => {
    return {
      ...scenario,
      name: all.length > 1 ? `${scenario.name}, reading ${index + 1}` : scenario.name,
      world: { ...scenario.world, readings: { ...scenario.world.readings, ...readings } },
    };
  });
}

export const loadScenario = async (file: string, policy?: Policy): Promise<Scenario[]> =>
  parseScenario(await readInputText(file), file, policy);
