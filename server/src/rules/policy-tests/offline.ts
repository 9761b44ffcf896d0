import { foldName, type Names } from "../policy/names.ts";
import type { Policy } from "../policy/policy.ts";
import { bindPolicyFile } from "../policy-file/bind.ts";
import { type PolicyInput, readPolicyFile } from "../policy-file/read.ts";
import { runPolicyTest, type TestResult } from "./run.ts";

/** A directory with no ids: paths and addresses stand for them. */
export interface PlainDirectory {
  domains: string[];
  /** Paths. Their ancestors, and the users' OUs, need not be listed. */
  orgUnits: string[];
  groups: string[];
  /** `groups` includes those that a user is in through another group. */
  users: { email: string; orgUnit: string; groups: string[] }[];
}

function namesOf({ domains, orgUnits, groups, users }: PlainDirectory): Names {
  const names: Names = { orgUnit: new Map(), group: new Map(), user: new Map(), domains };
  const addOrgUnit = (path: string): readonly string[] => {
    const steps = path.split("/").filter(Boolean);
    const name = `/${steps.join("/")}`;
    const id = `/${foldName(name)}`;
    const chain = [...(steps.length > 0 ? addOrgUnit(steps.slice(0, -1).join("/")) : []), id];
    if (!names.orgUnit.has(id)) names.orgUnit.set(id, { id, name, deleted: false, chain });
    return chain;
  };
  for (const path of ["/", ...orgUnits]) addOrgUnit(path);
  for (const name of groups) names.group.set(foldName(name), { id: foldName(name), name, deleted: false });
  for (const user of users) {
    const placement = {
      orgUnitIds: addOrgUnit(user.orgUnit),
      groupIds: user.groups.map(foldName),
      userId: foldName(user.email),
    };
    names.user.set(foldName(user.email), { id: foldName(user.email), name: user.email, deleted: false, placement });
  }
  return names;
}

/** Runs a policy file's tests with no server. The policy's ids are the paths and addresses, in lower case. */
export function testPolicyFile(
  source: PolicyInput,
  directory: PlainDirectory,
  now: Date = new Date(),
): { policy: Policy; results: (TestResult & { line: number | undefined })[] } {
  const read = readPolicyFile(source);
  const names = namesOf(directory);
  const { policy } = bindPolicyFile(read, names);
  const results = (policy.tests ?? []).map((test) => runPolicyTest(policy, test, names, now));
  return { policy, results: results.map((result, index) => ({ ...result, line: read.lineOf(["tests", index]) })) };
}
