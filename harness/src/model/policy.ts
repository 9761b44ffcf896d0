import type { Mode } from "../scenario/vocabulary.ts";

type Permission = "allow" | "ask" | "deny";

/** Each setting's documented default. */
const DEFAULTS = {
  service: "off" as "on" | "off",
  access: "picked" as Mode,
  sources: ["my-drive", "shared-internal"],
  agents: ["claude", "chatgpt", "cursor", "vscode", "local"] as "any" | string[],
  apiKeys: "off" as "on" | "off",
  networks: "any" as "any" | string[],
  read: "allow" as Permission,
  download: "deny" as Permission,
  permissions: "deny" as Permission,
  create: "deny" as Permission,
  update: "deny" as Permission,
  blockedLabels: [] as string[],
  blockedTypes: [] as string[],
  pickDays: 90,
  maxPicks: 1000,
  callsPerMinute: 600,
  filesPerDay: 1000,
};

export type Settings = typeof DEFAULTS;
export type SettingName = keyof Settings;
export type Rule = Partial<Settings> & { accessReason?: string };
export const SETTING_NAMES = Object.keys(DEFAULTS) as SettingName[];

/** A policy as its file has it. */
export interface Policy {
  version?: number;
  orgUnits?: Record<string, Rule>;
  groups?: { group: string; settings: Rule }[];
}

export interface Resolved {
  settings: Settings;
  /** The OUs and groups that each setting comes from; none for a default. */
  origins: Partial<Record<SettingName, string[]>>;
}

/** Every rule with its OU's path or its group's address. */
export const rulesOf = (policy: Policy): [unit: string, rule: Rule][] => [
  ...Object.entries(policy.orgUnits ?? {}),
  ...(policy.groups ?? []).map(({ group, settings }): [string, Rule] => [group, settings]),
];

const folder = (path: string): string => `${path.toLowerCase()}/`.replace(/\/+/g, "/");

/** Lays the rules that apply over the defaults, weakest first: OUs from the root down, then groups from the last up. */
export function resolve(policy: Policy, orgUnit: string, groups: ReadonlySet<string>): Resolved {
  const units = Object.entries(policy.orgUnits ?? {})
    .filter(([path]) => folder(orgUnit).startsWith(folder(path)))
    .sort(([a], [b]) => folder(a).length - folder(b).length);
  const memberships = rulesOf({ groups: policy.groups }).filter(([group]) => groups.has(group.toLowerCase()));

  const { settings, origins }: Resolved = { settings: { ...DEFAULTS }, origins: {} };
  for (const [unit, rule] of [...units, ...memberships.reverse()])
    for (const name of SETTING_NAMES) {
      if (rule[name] === undefined) continue;
      const adds = name === "blockedLabels" || name === "blockedTypes";
      Object.assign(settings, { [name]: adds ? [...settings[name], ...rule[name]] : rule[name] });
      origins[name] = [...(adds ? (origins[name] ?? []) : []), unit];
    }
  return { settings, origins };
}

/** The policy with some settings of one OU's or group's rule changed. Null removes a setting. */
export function withSettings(policy: Policy, unit: string, change: Record<string, unknown>): Policy {
  const changed = (rule: Rule | undefined): Rule =>
    Object.fromEntries(Object.entries({ ...rule, ...change }).filter(([, value]) => value !== null));
  if (unit.startsWith("/")) {
    const path = Object.keys(policy.orgUnits ?? {}).find((known) => folder(known) === folder(unit)) ?? unit;
    return { ...policy, orgUnits: { ...policy.orgUnits, [path]: changed(policy.orgUnits?.[path]) } };
  }
  const groups = [...(policy.groups ?? [])];
  const found = groups.findIndex(({ group }) => group.toLowerCase() === unit.toLowerCase());
  groups[found < 0 ? groups.length : found] = { group: unit, settings: changed(groups[found]?.settings) };
  return { ...policy, groups };
}
