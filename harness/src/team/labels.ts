import { labelNamed } from "../model/labels.ts";
import { type Policy, rulesOf } from "../model/policy.ts";
import type { WorldLabel } from "../world/labels.ts";

const BY_IDS = /^(?<name>[\w-]+)\.(?<field>[\w-]+)\.(?<choice>[\w-]+)$/;
const BY_NAMES = /^(?<name>.+?):\s*(?<choice>.+)$/;

const idFrom = (name: string): string => name.trim().replace(/[^\w-]/gu, (symbol) => `_${symbol.codePointAt(0)}`);

/** These labels, and one more label or choice for each that the policy blocks and they lack. */
export function labelsFor(policy: Policy, given: WorldLabel[]): WorldLabel[] {
  const labels = structuredClone(given);
  for (const entry of rulesOf(policy).flatMap(([, rule]) => rule.blockedLabels ?? [])) {
    if (labelNamed(labels, entry)) continue;
    const { name = entry, field = "level", choice } = (BY_IDS.exec(entry) ?? BY_NAMES.exec(entry))?.groups ?? {};
    const id = labelNamed(labels, name) ?? idFrom(name);
    const label = labels.find((known) => known.id === id) ?? { id, name };
    if (!labels.includes(label)) labels.push(label);
    if (choice === undefined) continue;
    label.fields ??= [];
    const list = label.fields.find((known) => known.id === field) ?? { id: field, choices: [] };
    if (!label.fields.includes(list)) label.fields.push(list);
    list.choices.push({ id: idFrom(choice), name: choice });
  }
  return labels;
}
