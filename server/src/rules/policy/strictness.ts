import { BlockList, SocketAddress } from "node:net";
import { CONTENT_ACTIONS, type Pattern, stricter } from "../inspection/rules.ts";
import { labelOfChoice } from "./labels.ts";
import { approvedBy } from "./lists.ts";
import type { SettingKey, Settings, SettingValue } from "./settings.ts";

/** How the values of one setting compare. `domains` are the Workspace's own. */
interface Order<Value> {
  /** Whether `value` lets anything through that `limit` does not. */
  exceeds(value: Value, limit: Value, domains: readonly string[]): boolean;
  /** What both let through. Asked only when `value` exceeds `limit`. */
  narrow(value: Value, limit: Value, domains: readonly string[]): Value;
}

/** Says of any entry whether the list has it, or a wider one. Lists can be long, so none is searched entry by entry. */
type Covering = (list: string[], domains: readonly string[]) => (entry: string) => boolean;

const ranked = <Value>(...strictestFirst: Value[]): Order<Value> => ({
  exceeds: (value, limit) => strictestFirst.indexOf(value) > strictestFirst.indexOf(limit),
  narrow: (_, limit) => limit,
});

const amount: Order<number> = { exceeds: (value, limit) => value > limit, narrow: (_, limit) => limit };

function allowList<Value extends "any" | string[]>(covering: Covering): Order<Value> {
  return {
    exceeds: (value, limit, domains) =>
      value !== limit && Array.isArray(limit) && !(Array.isArray(value) && value.every(covering(limit, domains))),
    narrow(value, limit, domains) {
      if (!Array.isArray(value) || !Array.isArray(limit)) return limit;
      const both = [...value.filter(covering(limit, domains)), ...limit.filter(covering(value, domains))];
      return [...new Set(both)] as Value;
    },
  };
}

const blockList = (covering: Covering): Order<string[]> => ({
  exceeds: (value, limit, domains) => value !== limit && !limit.every(covering(value, domains)),
  narrow: (value, limit) => [...new Set([...value, ...limit])],
});

const coveringBy =
  (wider: (entry: string) => string): Covering =>
  (list) => {
    const entries = new Set(list);
    return (entry) => entries.has(entry) || entries.has(wider(entry));
  };

function rangeOf(entry: string): { address: string; bits: number; family: "ipv4" | "ipv6" } {
  const [address = "", bits] = entry.split("/");
  return { address, bits: Number(bits), family: address.includes(":") ? "ipv6" : "ipv4" };
}

/** A range lies in another if its first address does, and the other is at least as large. */
const coveringRanges: Covering = (list) => {
  const bySize = new Map<string, ReturnType<typeof rangeOf> & { ranges: BlockList }>();
  for (const range of list.map(rangeOf)) {
    const alike = bySize.get(`${range.family} ${range.bits}`) ?? { ...range, ranges: new BlockList() };
    bySize.set(`${range.family} ${range.bits}`, alike);
    alike.ranges.addSubnet(range.address, range.bits, range.family);
  }
  return (entry) => {
    const { address, bits, family } = rangeOf(entry);
    const first = new SocketAddress({ address, family });
    return bySize.values().some((wide) => wide.family === family && wide.bits <= bits && wide.ranges.check(first));
  };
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
  sources: allowList((list, domains) => approvedBy("sources", list, domains)),
  agents: allowList((list, domains) => approvedBy("agents", list, domains)),
  apiKeys: toggle,
  networks: allowList(coveringRanges),
  read: permission,
  download: permission,
  permissions: permission,
  create: permission,
  edit: permission,
  editFiles: ranked("own", "picked"),
  writeTo: ranked("private", "internal", "any"),
  update: permission,
  secrets: contentAction,
  paymentData: contentAction,
  nationalIds: contentAction,
  patterns: {
    exceeds: (value, limit) => missingPatterns(value, limit).length > 0,
    narrow: (value, limit) => [...value, ...missingPatterns(value, limit)],
  },
  uninspected: ranked("block", "allow"),
  blockedLabels: blockList(coveringBy(labelOfChoice)),
  blockedTypes: blockList(coveringBy((type) => type.replace(/\/.*/, "/*"))),
  keyDays: amount,
  pickDays: amount,
  maxPicks: amount,
  callsPerMinute: amount,
  filesPerDay: amount,
};

export const orderOf = (key: SettingKey): Order<SettingValue> => ORDERS[key] as Order<SettingValue>;
