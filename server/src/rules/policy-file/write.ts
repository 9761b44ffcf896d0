import { Document, isMap, Pair, Scalar, visit, YAMLMap } from "yaml";
import { formatTime } from "../policy/describe.ts";
import { labelFinder } from "../policy/labels.ts";
import { foldName, type Names, named } from "../policy/names.ts";
import type { Policy } from "../policy/policy.ts";
import { type Rule, SETTING_KEYS } from "../policy/settings.ts";
import { DELETED, indexByName } from "./bind.ts";

/** The file that binds back to this policy, given the same names. */
export function writePolicyFile(policy: Policy, names: Names, heading: string): string {
  const document = new Document({ version: 1 }, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${heading}`;
  const indexes = {
    orgUnit: indexByName(names.orgUnit.values()),
    group: indexByName(names.group.values()),
    user: indexByName(names.user.values()),
  };

  const find = labelFinder(names.labels ?? []);
  function labelName(id: string): string {
    const name = find(id).find((label) => label.id === id)?.name;
    const [meant, ...others] = name ? find(name) : [];
    return name && meant?.id === id && others.length === 0 ? name : id;
  }
  function inTableOrder(rule: Rule): Rule {
    const readable = { ...rule, blockedLabels: rule.blockedLabels?.map(labelName) };
    return Object.fromEntries(
      SETTING_KEYS.flatMap((key) => (readable[key] === undefined ? [] : [[key, readable[key]]])),
    );
  }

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
  const time = (at: string | undefined): string | undefined => at && formatTime(at);
  const timed = (kind: "group" | "user", id: string, until: string | undefined, settings: Rule): unknown => {
    const { name, remark } = refer(kind, id);
    return entry({ [kind]: name, until: time(until), settings: inTableOrder(settings) }, remark, false);
  };
  const sections = {
    groups: policy.groups.map(({ groupId, until, settings }) => timed("group", groupId, until, settings)),
    users: policy.users?.map(({ userId, until, settings }) => timed("user", userId, until, settings)),
    ceilings: policy.ceilings?.map(({ kind, id, settings }) => {
      if (kind === "agentCeiling") return entry({ agent: id, settings: inTableOrder(settings) }, null, false);
      const { name, remark } = refer("orgUnit", id);
      return entry({ orgUnit: name, settings: inTableOrder(settings) }, remark, false);
    }),
    tests: policy.tests?.map(({ subject, action, agent, address, at, file, expect }) => {
      const { name, remark } = refer(subject.kind, subject.id);
      return entry(
        {
          [subject.kind]: name,
          action,
          agent,
          address,
          at: time(at),
          file: file && { ...file, labels: file.labels?.map(labelName) },
          expect,
        },
        remark,
        true,
      );
    }),
  };
  for (const [title, entries] of Object.entries(sections))
    if (entries?.length) document.set(title, document.createNode(entries));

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
