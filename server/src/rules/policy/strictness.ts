import { BlockList } from "node:net";
import { CONTENT_ACTIONS, type Pattern, stricter } from "../inspection/rules.ts";
import type { SettingKey, Settings, SettingValue } from "./settings.ts";

/** How the values of one setting compare. `domains` are the Workspace's own. */
interface Order<Value> {
  /** Whether `value` lets anything through that `limit` does not. */
  exceeds(value: Value, limit: Value, domains: readonly string[]): boolean;
  /** What both let through. Asked only when `value` exceeds `limit`. */
  narrow(value: Value, limit: Value, domains: readonly string[]): Value;
}

type Covers = (wide: string, entry: string, domains: readonly string[]) => boolean;

const ranked = <Value>(...strictestFirst: Value[]): Order<Value> => ({
  exceeds: (value, limit) => strictestFirst.indexOf(value) > strictestFirst.indexOf(limit),
  narrow: (_, limit) => limit,
});

const amount: Order<number> = { exceeds: (value, limit) => value > limit, narrow: (_, limit) => limit };

function coveredBy(list: string[], covers: Covers | undefined, domains: readonly string[]): (entry: string) => boolean {
  const exact = new Set(list);
  return (entry) => exact.has(entry) || (covers !== undefined && list.some((wide) => covers(wide, entry, domains)));
}

function allowList<Value extends "any" | string[]>(covers?: Covers): Order<Value> {
  return {
    exceeds: (value, limit, domains) =>
      Array.isArray(limit) && !(Array.isArray(value) && value.every(coveredBy(limit, covers, domains))),
    narrow(value, limit, domains) {
      if (!Array.isArray(value) || !Array.isArray(limit)) return limit;
      const both = [
        ...value.filter(coveredBy(limit, covers, domains)),
        ...limit.filter(coveredBy(value, covers, domains)),
      ];
      return [...new Set(both)] as Value;
    },
  };
}

const blockList = (covers?: Covers): Order<string[]> => ({
  exceeds: (value, limit, domains) => !limit.every(coveredBy(value, covers, domains)),
  narrow: (value, limit) => [...new Set([...value, ...limit])],
});

const coversSource: Covers = (wide, entry, domains) => {
  if (entry.startsWith("shared-drive:")) return wide === "any-shared-drive";
  if (!entry.startsWith("domain:")) return false;
  return wide === (domains.includes(entry.slice("domain:".length)) ? "shared-internal" : "shared-external");
};

const coversRange: Covers = (wide, entry) => {
  const [[outer = "", outerBits], [inner = "", innerBits]] = [wide.split("/"), entry.split("/")];
  if (outer.includes(":") !== inner.includes(":") || Number(outerBits) > Number(innerBits)) return false;
  const family = outer.includes(":") ? "ipv6" : "ipv4";
  const range = new BlockList();
  range.addSubnet(outer, Number(outerBits), family);
  return range.check(inner, family);
};

const toggle = ranked<Settings["service"]>("off", "on");
const permission = ranked<Settings["read"]>("deny", "ask", "allow");

const contentAction = ranked(...CONTENT_ACTIONS.toReversed());

/** Those of the limit's patterns that the value lacks, or treats more mildly. */
function missingPatterns(value: Pattern[], limit: Pattern[]): Pattern[] {
  const held = Map.groupBy(value, ({ pattern }) => pattern);
  return limit.filter(
    ({ pattern, action }) => !held.get(pattern)?.some((own) => stricter(own.action, action) === own.action),
  );
}

const ORDERS: { [Key in SettingKey]: Order<Settings[Key]> } = {
  service: toggle,
  access: ranked("picked", "sources"),
  // Users consent on the strength of these words, so any others count as going beyond them.
  accessReason: { exceeds: (value, limit) => value !== limit, narrow: (_, limit) => limit },
  sources: allowList(coversSource),
  agents: allowList(),
  apiKeys: toggle,
  networks: allowList(coversRange),
  read: permission,
  download: permission,
  permissions: permission,
  create: permission,
  edit: permission,
  editFiles: ranked("own", "picked"),
  writeTo: ranked("private", "internal", "any"),
  update: permission,
  blockedLabels: blockList(),
  blockedTypes: blockList((wide, entry) => wide.endsWith("/*") && entry.startsWith(wide.slice(0, -1))),
  secrets: contentAction,
  paymentData: contentAction,
  nationalIds: contentAction,
  patterns: {
    exceeds: (value, limit) => missingPatterns(value, limit).length > 0,
    narrow: (value, limit) => [...value, ...missingPatterns(value, limit)],
  },
  uninspected: ranked("block", "allow"),
  pickDays: amount,
  maxPicks: amount,
  callsPerMinute: amount,
  filesPerDay: amount,
};

export const orderOf = (key: SettingKey): Order<SettingValue> => ORDERS[key] as Order<SettingValue>;
