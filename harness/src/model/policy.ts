import { BlockList } from "node:net";
import type { Mode } from "../scenario/vocabulary.ts";

type Permission = "allow" | "ask" | "deny";
export type Guard = "allow" | "audit" | "redact" | "block";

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
  edit: "deny" as Permission,
  editFiles: "own" as "own" | "picked",
  writeTo: "internal" as "private" | "internal" | "any",
  secrets: "redact" as Guard,
  paymentData: "audit" as Guard,
  nationalIds: "audit" as Guard,
  patterns: [] as { name: string; pattern: string; action: Guard }[],
  uninspected: "allow" as "allow" | "block",
  blockedLabels: [] as string[],
  blockedTypes: [] as string[],
  pickDays: 90,
  keyDays: 365,
  maxPicks: 1000,
  callsPerMinute: 600,
  filesPerDay: 1000,
};

export type Settings = typeof DEFAULTS;
export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(DEFAULTS) as SettingName[];

type ListChange = { add?: string[]; remove?: string[] };
export type Rule = Partial<Omit<Settings, "sources" | "agents">> & {
  sources?: Settings["sources"] | ListChange;
  agents?: Settings["agents"] | ListChange;
  accessReason?: string;
};

/** A policy as its file has it. */
export interface Policy {
  version?: number;
  orgUnits?: Record<string, Rule>;
  groups?: { group: string; until?: string; settings: Rule }[];
  users?: { user: string; until?: string; settings: Rule }[];
  ceilings?: { orgUnit?: string; agent?: string; settings: Rule }[];
}

export interface Resolved {
  settings: Settings;
  /** The rules that each setting comes from, named as `rulesOf` names them; none for a default. */
  origins: Partial<Record<SettingName, string[]>>;
}

/** Who is calling, and when. Without `email` or `client`, no rule for a person or for an agent applies. */
export interface Caller {
  email?: string;
  /** In milliseconds. */
  now?: number;
  /** A preset, a client id or `key`; a list where a client goes by several. */
  client?: string | string[];
  /** The Workspace's domains; by default that of the address. */
  domains?: string[];
}

type Named = [unit: string, rule: Rule];

const ceilingName = ({ orgUnit, agent }: { orgUnit?: string; agent?: string }): string =>
  `ceiling:${orgUnit ?? `agent:${agent}`}`;

/** Every rule with its name: `/Sales`, a group's address, `user:ADDRESS`, `ceiling:/Sales` or `ceiling:agent:ID`. */
export const rulesOf = (policy: Policy): Named[] => [
  ...Object.entries(policy.orgUnits ?? {}),
  ...(policy.groups ?? []).map(({ group, settings }): Named => [group, settings]),
  ...(policy.users ?? []).map(({ user, settings }): Named => [`user:${user}`, settings]),
  ...(policy.ceilings ?? []).map((ceiling): Named => [ceilingName(ceiling), ceiling.settings]),
];

const folder = (path: string): string => `${path.toLowerCase()}/`.replace(/\/+/g, "/");

const ADDING_UP: SettingName[] = ["blockedLabels", "blockedTypes", "patterns"];

/** Each choice's values from the strictest on. No two of these lists order a pair of words differently. */
const ORDERS = [
  ["off", "on"],
  ["picked", "sources"],
  ["own", "picked"],
  ["deny", "ask", "allow"],
  ["private", "internal", "any"],
  ["block", "redact", "audit", "allow"],
];

/** Whether an entry of a list lets through all that another does. */
function covers(wide: string, entry: string, domains: string[]): boolean {
  if (wide === entry) return true;
  if (entry.startsWith("shared-drive:")) return wide === "any-shared-drive";
  if (entry.startsWith("domain:"))
    return wide === (domains.includes(entry.slice(7)) ? "shared-internal" : "shared-external");
  const [outer, inner] = [wide, entry].map((range) => /^([\d.]+|[\da-f:.]+)\/(\d+)$/i.exec(range));
  if (!outer?.[1] || !inner?.[1] || Number(outer[2]) > Number(inner[2])) return false;
  const [family, innerFamily] = [outer[1], inner[1]].map((address) => (address.includes(":") ? "ipv6" : "ipv4"));
  const range = new BlockList();
  range.addSubnet(outer[1], Number(outer[2]), family);
  return family === innerFamily && range.check(inner[1], family);
}

const isChange = (value: unknown): value is ListChange => typeof value === "object" && !Array.isArray(value);

/** A removal takes with it any wider entry that would still let the removed one through. */
function changed(list: "any" | string[], { add = [], remove = [] }: ListChange, domains: string[]): "any" | string[] {
  if (list === "any" && remove.length === 0) return list;
  const entries = new Set([...(list === "any" ? DEFAULTS.agents : list), ...add]);
  return [...entries].filter((entry) => !remove.some((gone) => covers(entry, gone, domains)));
}

/** What both a value and a ceiling let through. */
function capped(value: unknown, ceiling: unknown, domains: string[]): unknown {
  if (typeof value === "number") return Math.min(value, ceiling as number);
  if (Array.isArray(value) && Array.isArray(ceiling)) {
    const within = (list: string[], other: string[]): string[] =>
      list.filter((entry) => other.some((wide) => covers(wide, entry, domains)));
    const kept = within(value, ceiling);
    return kept.length === value.length ? value : [...new Set([...kept, ...within(ceiling, value)])];
  }
  if (Array.isArray(value) || Array.isArray(ceiling)) return Array.isArray(value) ? value : ceiling;
  const order = ORDERS.find((words) => [value, ceiling].every((word) => words.includes(word as string)));
  return order?.find((word) => word === value || word === ceiling) ?? value;
}

/**
 * Lays the rules that apply over the defaults, weakest first: OUs from the root down, groups from the last up, then the
 * person's own from the longest-lasting on. Ceilings come last, and only take away.
 */
export function resolve(policy: Policy, orgUnit: string, groups: ReadonlySet<string>, caller: Caller = {}): Resolved {
  const { email, now = Date.now(), client = [], domains = email?.split("@").slice(1) ?? [] } = caller;
  const endOf = ({ until }: { until?: string }): number => (until ? Date.parse(until) : Number.MAX_VALUE);
  const isAbove = (path: string): boolean => folder(orgUnit).startsWith(folder(path));
  const units = Object.entries(policy.orgUnits ?? {})
    .filter(([path]) => isAbove(path))
    .sort(([a], [b]) => folder(a).length - folder(b).length);
  const exceptions = rulesOf({
    groups: policy.groups?.filter((rule) => groups.has(rule.group.toLowerCase()) && now < endOf(rule)).reverse(),
    users: policy.users
      ?.filter((rule) => rule.user.toLowerCase() === email?.toLowerCase() && now < endOf(rule))
      .sort((a, b) => endOf(b) - endOf(a)),
  });
  const ceilings = rulesOf({
    ceilings: policy.ceilings?.filter(({ orgUnit: path, agent = "" }) =>
      path === undefined ? [client].flat().includes(agent) : isAbove(path),
    ),
  });

  const { settings, origins }: Resolved = { settings: { ...DEFAULTS }, origins: {} };
  for (const [unit, rule] of [...units, ...exceptions, ...ceilings])
    for (const name of SETTING_NAMES) {
      const [was, given] = [settings[name], rule[name]];
      if (given === undefined) continue;
      const addsUp = ADDING_UP.includes(name);
      let value: unknown = isChange(given) ? changed(was as string[], given, domains) : given;
      if (addsUp) value = [was, given].flat();
      else if (unit.startsWith("ceiling:")) {
        value = capped(was, value, domains);
        if (value === was) continue;
      }
      Object.assign(settings, { [name]: value });
      origins[name] = [...(addsUp || isChange(given) ? (origins[name] ?? []) : []), unit];
    }
  return { settings, origins };
}

/** The policy with some settings of one rule changed. `unit` is as `rulesOf` names it. Null removes a setting. */
export function withSettings(policy: Policy, unit: string, change: Record<string, unknown>): Policy {
  const edited = (rule: Rule | undefined): Rule =>
    Object.fromEntries(Object.entries({ ...rule, ...change }).filter(([, value]) => value !== null));
  if (unit.startsWith("/")) {
    const path = Object.keys(policy.orgUnits ?? {}).find((known) => folder(known) === folder(unit)) ?? unit;
    return { ...policy, orgUnits: { ...policy.orgUnits, [path]: edited(policy.orgUnits?.[path]) } };
  }
  const [, prefix, name = unit] = /^(user|ceiling:agent|ceiling):(.*)/.exec(unit) ?? [];
  const section = prefix === undefined ? "groups" : prefix === "user" ? "users" : "ceilings";
  const field = prefix === "ceiling" ? "orgUnit" : (prefix?.replace("ceiling:", "") ?? "group");
  const rules: { settings: Rule }[] = [...(policy[section] ?? [])];
  const found = rulesOf({ [section]: rules }).findIndex(([other]) => other.toLowerCase() === unit.toLowerCase());
  rules[found < 0 ? rules.length : found] = {
    [field]: name,
    ...rules[found],
    settings: edited(rules[found]?.settings),
  };
  return { ...policy, [section]: rules };
}
