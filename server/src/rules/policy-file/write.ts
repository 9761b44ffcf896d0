import { Document, isMap, Pair, Scalar, visit, YAMLMap } from "yaml";
import { foldName, type Names, named } from "../policy/names.ts";
import type { Policy } from "../policy/policy.ts";
import { type Rule, SETTING_KEYS } from "../policy/settings.ts";
import { DELETED, indexByName } from "./bind.ts";

const inTableOrder = (rule: Rule): Rule =>
  Object.fromEntries(SETTING_KEYS.flatMap((key) => (rule[key] === undefined ? [] : [[key, rule[key]]])));

/** The file that binds back to this policy, given the same names. */
export function writePolicyFile(policy: Policy, names: Names, heading: string): string {
  const document = new Document({ version: 1 }, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${heading}`;
  const indexes = {
    orgUnit: indexByName(names.orgUnit.values()),
    group: indexByName(names.group.values()),
    user: indexByName(names.user.values()),
  };

  function refer(kind: keyof typeof indexes, id: string): { name: string; remark: string | null } {
    const { name, deleted } = named(names, { kind, id });
    return {
      name: indexes[kind].get(foldName(name))?.id === id ? name : DELETED + id,
      remark: deleted ? ` ${name} is deleted in Google.` : null,
    };
  }

  const orgUnits = new YAMLMap();
  orgUnits.items = Object.entries(policy.orgUnits)
    .map(([id, rule]) => ({ ...refer("orgUnit", id), rule }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(
      ({ name, remark, rule }) =>
        new Pair(
          Object.assign(new Scalar(name), { commentBefore: remark }),
          document.createNode(inTableOrder(rule), { aliasDuplicateObjects: false }),
        ),
    );
  document.set("orgUnits", orgUnits);

  const entry = (value: object, remark: string | null, flow: boolean): unknown =>
    Object.assign(document.createNode(value, { flow, aliasDuplicateObjects: false }), { commentBefore: remark });
  const groups = policy.groups.map(({ groupId, settings }) => {
    const { name, remark } = refer("group", groupId);
    return entry({ group: name, settings: inTableOrder(settings) }, remark, false);
  });
  const tests = (policy.tests ?? []).map(({ subject, action, agent, address, file, expect }) => {
    const { name, remark } = refer(subject.kind, subject.id);
    return entry({ [subject.kind]: name, action, agent, address, file, expect }, remark, true);
  });
  if (groups.length > 0) document.set("groups", document.createNode(groups));
  if (tests.length > 0) document.set("tests", document.createNode(tests));

  visit(document, {
    // Older YAML parsers stumble over a bare colon between brackets.
    Scalar(key, scalar) {
      if (key !== "key" && String(scalar.value).includes(":")) scalar.type = "QUOTE_DOUBLE";
    },
    Seq(_, list) {
      list.flow = list.items.length <= 6 && !list.items.some(isMap);
    },
  });
  return document.toString({ lineWidth: 0 });
}
