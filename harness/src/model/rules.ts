import { BlockList, isIPv6 } from "node:net";
import { givesContent, isWrite, KEY, type Mode, type Operation, TOOLS } from "../scenario/vocabulary.ts";
import { isContainer } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import { ineligible, omits, type Ruling, roleOn, ruling, showsGenAi, sourcesOf } from "./drive.ts";
import { blockedLabelOn, labelNamed, mayHideLabel } from "./labels.ts";
import type { Resolved, SettingName } from "./policy.ts";
import { type Agent, DAY, MINUTE, type Model, type Person } from "./state.ts";

/** Who asks for what, under which settings. */
export interface Asking extends Resolved {
  model: Model;
  person: Person;
  agent: Agent;
  operation: Operation;
}

/** The actions that each operation needs. */
export const ACTIONS = {
  list: [],
  get: [],
  search: ["read"],
  read: ["read"],
  find: ["read"],
  query: ["read"],
  download: ["download"],
  permissions: ["permissions"],
  update: ["update"],
  edit: ["edit", "read"],
  copy: ["create", "read"],
  create: ["create"],
} as const satisfies Record<Operation, readonly SettingName[]>;

export const modeOf = ({ agent, settings }: Pick<Asking, "agent" | "settings">): Mode =>
  agent.sees === "assigned" ? "picked" : settings.access;

/** Writes need a pick in both modes. */
export const grantOf = (asking: Asking): Mode => (isWrite(asking.operation) ? "picked" : modeOf(asking));

export function quote({ settings, origins }: Resolved, name: SettingName): string {
  const value = settings[name];
  const from = origins[name] ? `set at ${origins[name].join(" and ")}` : "the default";
  return `${name} is ${Array.isArray(value) ? `[${value.map((entry) => (typeof entry === "string" ? entry : entry.name)).join(", ")}]` : value} (${from})`;
}

function isWithin(ranges: string[], address: string): boolean {
  const family = (text: string): "ipv4" | "ipv6" => (isIPv6(text) ? "ipv6" : "ipv4");
  const list = new BlockList();
  for (const [base = "", bits] of ranges.map((range) => range.split("/")))
    list.addSubnet(base, Number(bits), family(base));
  return list.check(address, family(address));
}

export const frozenRule = ({ model, person }: Asking): Ruling | undefined =>
  model.frozen.user.has(person.email) ? ruling("frozen", `${person.email} is frozen`) : undefined;

export const frozenFileRule = ({ model }: Asking, id: string): Ruling | undefined =>
  model.frozen.file.has(id) ? ruling("frozen", `${id} is frozen`) : undefined;

export function serviceRule(asking: Asking): Ruling | undefined {
  if (asking.model.paused) return ruling("service_off", "the Workspace is paused");
  return asking.settings.service === "off" ? ruling("service_off", quote(asking, "service")) : undefined;
}

export function actionRule(asking: Asking): Ruling | undefined {
  const denied = ACTIONS[asking.operation].find((action) => asking.settings[action] === "deny");
  return denied && ruling("action_disabled", quote(asking, denied));
}

export const callsThisMinute = ({ model, person }: Pick<Asking, "model" | "person">): number =>
  person.calls.minute === Math.floor(model.now / MINUTE) ? person.calls.count : 0;

export const releasedToday = ({ model, person }: Asking): Set<string> =>
  person.released.day === Math.floor(model.now / DAY) ? person.released.files : new Set();

export function countReleased(asking: Asking, ids: string[]): void {
  const { model, person } = asking;
  person.released = { day: Math.floor(model.now / DAY), files: releasedToday(asking).union(new Set(ids)) };
}

export function callerRule(asking: Asking, tool: string, address: string | undefined): Ruling | undefined {
  const { settings, agent, operation } = asking;
  if (asking.model.frozen.agent.has(agent.client)) return ruling("frozen", `${agent.client} is frozen`);
  const off = frozenRule(asking) ?? serviceRule(asking);
  if (off) return off;
  if (agent.client === KEY && settings.apiKeys === "off")
    return ruling("agent_not_approved", `the agent holds a key, and ${quote(asking, "apiKeys")}`);
  if (agent.client === KEY && asking.model.now - agent.since >= settings.keyDays * DAY)
    return ruling("agent_not_approved", `the agent's key is too old, since ${quote(asking, "keyDays")}`);
  if (agent.client !== KEY && settings.agents !== "any" && !settings.agents.includes(agent.client))
    return ruling("agent_not_approved", `the agent is ${agent.client}, and ${quote(asking, "agents")}`);
  if (settings.networks !== "any" && !(address && isWithin(settings.networks, address)))
    return ruling("context_blocked", `the call's address is ${address ?? "unknown"}, and ${quote(asking, "networks")}`);
  if (TOOLS[operation][modeOf(asking)] !== tool)
    return ruling("action_disabled", `this agent has ${modeOf(asking)} access`);
  const spent = callsThisMinute(asking) >= settings.callsPerMinute;
  return actionRule(asking) ?? (spent ? ruling("rate_limited", quote(asking, "callsPerMinute")) : undefined);
}

/** What is settled before Drive may hear of the id. */
export function pickRule(asking: Asking, id: string): Ruling | undefined {
  const { model, person, agent, settings } = asking;
  const released = releasedToday(asking);
  if (givesContent(asking.operation) && !released.has(id) && released.size >= settings.filesPerDay)
    return ruling("rate_limited", quote(asking, "filesPerDay"));
  if (grantOf(asking) === "sources") return frozenFileRule(asking, id);
  const pickedAt = person.picks.get(id);
  if (pickedAt === undefined) return ruling("not_picked", `${person.email} has not picked ${id}`);
  if (agent.sees === "assigned" && !agent.assigned.has(id))
    return ruling("not_picked", `${id} is not assigned to ${agent.name}`);
  const days = Math.floor((model.now - pickedAt) / DAY);
  if (days >= settings.pickDays)
    return ruling("pick_expired", `${id} was picked ${days} days ago, and ${quote(asking, "pickDays")}`);
  return frozenFileRule(asking, id);
}

export function connectionRule(asking: Asking): Ruling | undefined {
  const { person } = asking;
  const grant = grantOf(asking);
  if (!person.grants.has(grant))
    return ruling("reconnect_required", `${person.email} has no live consent to ${grant} access`);
  return person.driveDisabled ? ruling("drive_disabled", `Google has Drive off for ${person.email}`) : undefined;
}

export function typeRule(asking: Asking, id: string, mimeType: string): Ruling | undefined {
  const type = mimeType.toLowerCase().replace(/\s*;.*/, "");
  const blocked = asking.settings.blockedTypes.some((entry) => entry === type || entry === type.replace(/\/.*/, "/*"));
  return blocked ? ruling("type_blocked", `${id} is ${type}, and ${quote(asking, "blockedTypes")}`) : undefined;
}

export function policyRule(asking: Asking, file: WorldFile): Ruling | undefined {
  const { model, person, settings } = asking;
  const sources = sourcesOf(model, person, file);
  const sourceless = !file.drive && omits(file, "owners") && (file.owner !== person.email || omits(file, "ownedByMe"));
  if (!sourceless && !sources.some((source) => settings.sources.includes(source)))
    return ruling("source_not_approved", `${file.id} is in ${sources.join(" or ")}, and ${quote(asking, "sources")}`);
  const blockedLabels = settings.blockedLabels.map((entry) => labelNamed(model.labels, entry) ?? entry);
  const label = blockedLabelOn(model, person, file, blockedLabels);
  if (label) return ruling("label_blocked", `${file.id} has the label ${label}, and ${quote(asking, "blockedLabels")}`);
  const blocked = typeRule(asking, file.id, file.mimeType);
  if (blocked) return blocked;

  const isFile = !isContainer(file.mimeType);
  const missing = [
    sourceless && "owner",
    omits(file, "trashed") && "trashed",
    mayHideLabel(model, person, file, blockedLabels) && "labels",
    isFile && omits(file, "capabilities/canDownload") && "canDownload",
    isFile && !showsGenAi(model, file) && "canAccessViaGenAi",
  ].find(Boolean);
  return missing ? ruling("unverifiable", `Drive does not give ${file.id}'s ${missing}`) : undefined;
}

/** Everything that Drive's answer about the file settles. */
export function fileRule(asking: Asking, id: string): Ruling | undefined {
  const { model, person } = asking;
  const file = model.files.get(id) as WorldFile;
  const ungranted = grantOf(asking) === "picked" && !person.granted.has(id);
  return (
    connectionRule(asking) ??
    (ungranted ? ruling("no_access", `Google no longer grants ${id} to Picket`) : undefined) ??
    ineligible(model, person, id) ??
    policyRule(asking, file)
  );
}

export const refusalOf = (asking: Asking, id: string): Ruling | undefined =>
  pickRule(asking, id) ?? fileRule(asking, id);

/** Without its resource key Drive may deny that the file exists; a pick keeps the key. */
export const mayLackKey = ({ model, person }: Asking, file: WorldFile | undefined): boolean =>
  file?.resourceKey !== undefined && !person.picks.has(file.id) && roleOn(model, person, file) !== "owner";
