import { PolicyError, type ReadFile, readPolicyFile } from "@picket/server";
import { policyAfter } from "../model/change.ts";
import type { Policy } from "../model/policy.ts";
import type { Scenario } from "./schema.ts";
import { frozenBy, isCall, isFileStep, objectOf, type Step } from "./steps.ts";
import { KEY, PRESETS } from "./vocabulary.ts";

export type Report = (path: readonly PropertyKey[], message: string) => void;

export function withoutTests({ file }: ReadFile): Policy {
  const { tests: _, orgUnits = {}, groups = [], ...rest } = file;
  return { ...rest, orgUnits, groups };
}

/** A policy in its usual spelling. Its tests are left out, since steps go on to change what they assert. */
export function checkPolicy(policy: object, report: (message: string, path: PropertyKey[]) => void): Policy {
  try {
    return withoutTests(readPolicyFile(policy));
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    // A message begins with its place, as in "groups > #2 > settings: ".
    const pathIn = (message: string): PropertyKey[] =>
      message
        .split(": ")[0]
        ?.split(" > ")
        .map((key) => (key.startsWith("#") ? Number(key.slice(1)) - 1 : key)) ?? [];
    for (const { message } of error.problems) report(message, pathIn(message));
    return { version: 1 };
  }
}

/** Reports each name that leads nowhere, since a misspelt one would make a step pass for the wrong reason. */
export function checkReferences({ world, agents, defaults, steps }: Scenario, report: Report): void {
  const known = {
    file: new Set(world.files.map(({ id }) => id)),
    user: new Set(world.users.map(({ email }) => email)),
    agent: new Set([KEY, ...PRESETS, ...Object.keys(agents)]),
    group: new Set(Object.keys(world.groups)),
    OU: new Set(["/", ...world.orgUnits].map((path) => path.toLowerCase())),
  };
  const need = (kind: keyof typeof known, name: unknown, path: PropertyKey[]): void => {
    if (typeof name !== "string" || known[kind].has(kind === "OU" ? name.toLowerCase() : name)) return;
    const names = [...known[kind]];
    const choice = names.length > 0 && names.length <= 12 ? `use one of: ${names.join(", ")}` : "check its spelling";
    report(
      path,
      `There is no ${kind} ${name}. Add it to ${kind === "agent" ? "`agents`" : "the world"}, or ${choice}.`,
    );
  };
  const needUnits = ({ orgUnits = {}, groups = [], users = [], ceilings = [] }: Policy, path: PropertyKey[]): void => {
    for (const unit of Object.keys(orgUnits)) need("OU", unit, [...path, "orgUnits", unit]);
    for (const [index, { group }] of groups.entries()) need("group", group.toLowerCase(), [...path, "groups", index]);
    for (const [index, { user }] of users.entries()) need("user", user.toLowerCase(), [...path, "users", index]);
    for (const [index, { orgUnit }] of ceilings.entries()) need("OU", orgUnit, [...path, "ceilings", index]);
  };

  need("user", defaults.user, ["defaults", "user"]);
  need("agent", defaults.agent, ["defaults", "agent"]);
  let policy = world.policy as Policy;
  needUnits(policy, ["world", "policy"]);
  for (const { step, path } of steps) {
    const at = (...keys: PropertyKey[]): PropertyKey[] => [...path, ...keys];
    const { user, agent } = step as Step<"read">;
    need("user", user, at("user"));
    need("agent", agent, at("agent"));
    if (isFileStep(step) || step.verb === "pick" || step.verb === "unpick") need("file", objectOf(step), at(step.verb));
    else if (step.verb === "revoke") need("agent", step.revoke, at("revoke"));
    else if (step.verb === "join" || step.verb === "leave") need("group", objectOf(step), at(step.verb));
    else if (step.verb === "freeze" || step.verb === "unfreeze") need(...frozenBy(step), at(step.verb));
    else if (step.verb === "move") {
      need("user", step.move, at("move"));
      need("OU", step.to, at("to"));
    } else if (step.verb === "policy") {
      need("OU", step.orgUnit, at("orgUnit"));
      need("group", step.group, at("group"));
      need("user", step.person, at("person"));
      if (step.ceiling?.startsWith("/")) need("OU", step.ceiling, at("ceiling"));
      policy = checkPolicy(policyAfter(policy, step), (message) => report(at("policy"), message));
      if ("version" in step.policy) needUnits(policy, at("policy"));
    } else if (isCall(step)) {
      if (step.as) known.file.add(step.as);
      const named = ["call", "search", "find", "create"].includes(step.verb) ? undefined : objectOf(step);
      if (!String(named).includes("/") && !(step.verb === "list" && (named === "all" || named === "root")))
        need("file", named, at(step.verb));
      const folder = step.verb === "call" ? undefined : step.with?.folder_id;
      if (folder !== "root" && !String(folder).includes("/")) need("file", folder, at("with", "folder_id"));
      for (const id of step.verb === "find" ? [step.with?.file_ids ?? []].flat() : [])
        if (!String(id).includes("/")) need("file", id, at("with", "file_ids"));
      for (const key of ["shows", "hides"] as const)
        for (const [index, id] of (step[key] ?? []).entries()) need("file", id, at(key, index));
    }
  }
}
