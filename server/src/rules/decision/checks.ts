import { inNetworks } from "../../platform/network.ts";
import { actionOn, type ContentAction, type RuleId, withholds } from "../inspection/rules.ts";
import type { Access, Settings } from "../policy/settings.ts";
import type { CallerFacts, Facts, FileFacts } from "./facts.ts";
import { OPERATIONS } from "./operations.ts";
import { approvesSource } from "./source.ts";

/** True passes, false refuses, and null means that the check does not apply. */
type Check = (settings: Settings, facts: Facts) => boolean | null;

export const MAX_CALLS_UNDER_WAY = 256;
export const MAX_WAITING_APPROVALS = 50;

export function accessOf(settings: Settings, caller: Pick<CallerFacts, "assignedOnly">): Access {
  return caller.assignedOnly ? "picked" : settings.access;
}

export function blocksType(settings: Settings, mimeType: string): boolean {
  if (settings.blockedTypes.length === 0) return false;
  const type = mimeType.replace(/\s*;.*/s, "").toLowerCase();
  return settings.blockedTypes.some((entry) =>
    entry.endsWith("/*") ? type.startsWith(entry.slice(0, -1)) : type === entry,
  );
}

function needsPick(settings: Settings, { caller, pick }: Facts): boolean {
  return (
    pick !== "exempt" && (accessOf(settings, caller) === "picked" || OPERATIONS[caller.operation].effect === "write")
  );
}

/** A repeat of a write sends nothing, so it asks nothing. */
function asks(settings: Settings, { caller, approval, upstream }: Facts): boolean {
  if (upstream === "asks") return true;
  const { actions, effect } = OPERATIONS[caller.operation];
  return effect !== "find" && approval !== "repeat" && actions.some((action) => settings[action] === "ask");
}

const takesContent = ({ caller }: Facts): boolean => OPERATIONS[caller.operation].effect === "content";

function onItem(check: (file: FileFacts, settings: Settings) => boolean | null): Check {
  return (settings, { drive }) => (typeof drive === "object" ? check(drive, settings) : null);
}

/** Folders and shortcuts have no content, and what Drive says about downloading them means nothing. */
function onContent(check: (file: FileFacts) => boolean): Check {
  return onItem((file) => (file.kind === "file" ? check(file) : null));
}

/** The facts that a check needs and that Drive left out, under Drive's own names. */
export function missingFacts({ blockedLabels }: Pick<Settings, "blockedLabels">, file: FileFacts): string[] {
  const missing: string[] = [];
  if (file.trashed === null) missing.push("trashed");
  if (file.source === null) missing.push("the owner");
  // Folders and shortcuts have neither content nor labels.
  if (file.kind !== "file") return missing;
  if (file.canDownload === null) missing.push("capabilities.canDownload");
  if (file.canAccessViaGenAi === null) missing.push("capabilities.canAccessViaGenAi");
  if (!blockedLabels.every((label) => file.labels?.asked.includes(label)))
    missing.push("the blocked labels, which this user may not read");
  return missing;
}

/** Whether a rule's action refuses this call. A mark can stand for a value in text, but not in a file's own bytes. */
export function refusesContent(action: ContentAction, { caller: { operation } }: Facts): boolean {
  return operation === "download" || OPERATIONS[operation].effect === "write" ? withholds(action) : action === "block";
}

const carriesNothing = (settings: Settings, facts: Facts, found: readonly RuleId[] | undefined): boolean | null =>
  found ? !refusesContent(actionOn(settings, found), facts) : null;

const atMost = (count: number | undefined, limit: number): boolean | null =>
  count === undefined ? null : count <= limit;

/** In the order in which they run. No setting reaches the eligibility rules, `drive_disabled` to `flagged`. */
export const CHECKS = {
  frozen: (_, { caller }) => !caller.frozen,
  service_off: (settings, { caller }) => settings.service === "on" && !caller.paused,
  agent_not_approved: ({ agents, apiKeys }, { caller: { agent } }) => {
    if (agent.kind === "any") return null;
    if (agent.kind === "key") return apiKeys === "on";
    return (
      agents === "any" || agents.includes(agent.clientId) || agent.presets.some((preset) => agents.includes(preset))
    );
  },
  key_too_old: ({ keyDays }, { caller: { agent } }) => (agent.kind === "key" ? (agent.ageDays ?? 0) < keyDays : null),
  context_blocked: ({ networks }, { caller: { address } }) =>
    networks === "any" || address === "any" ? null : address !== null && inNetworks(networks, address),
  action_disabled: (settings, { caller }) =>
    (caller.toolAccess === null || caller.toolAccess === accessOf(settings, caller)) &&
    OPERATIONS[caller.operation].actions.every((action) => settings[action] !== "deny"),
  rate_limited: (settings, { caller: { usage } }) =>
    usage && usage.calls <= settings.callsPerMinute && usage.files <= settings.filesPerDay,
  calls_under_way: (_, { caller }) => atMost(caller.usage?.callsUnderWay, MAX_CALLS_UNDER_WAY),

  not_picked: (settings, facts) => (needsPick(settings, facts) ? facts.pick !== "none" : null),
  pick_expired: (settings, facts) =>
    needsPick(settings, facts) && typeof facts.pick === "object" ? facts.pick.ageDays < settings.pickDays : null,
  file_frozen: (_, { frozen, pick }) => (pick === "exempt" && !frozen ? null : !frozen),

  reconnect_required: (_, { drive }) => drive !== "disconnected",
  drive_quota: (_, { drive }) => drive !== "over_quota",
  drive_disabled: (_, { drive }) => drive !== "disabled",
  no_access: (_, { drive }) => (drive === "reachable" ? null : drive !== "missing"),
  trashed: onItem((file) => file.trashed !== true),
  cse: onContent((file) => !file.encrypted),
  // About the item and not the role, so its owner is refused too.
  irm: onContent((file) => !file.restricted),
  caa: onContent((file) => !file.restrictedInContext && file.canDownload !== false),
  flagged: onItem((file) => file.canAccessViaGenAi !== false && !file.abusive),
  source_not_approved: onItem(({ source }, { sources }) => source && approvesSource(sources, source)),
  label_blocked: onItem(({ labels }, { blockedLabels }) =>
    labels === null || blockedLabels.length === 0 ? null : !labels.found.some((label) => blockedLabels.includes(label)),
  ),
  type_blocked: onItem((file, settings) => !blocksType(settings, file.mimeType)),
  // The checks above refuse what is known to be wrong; this one refuses what they could not know.
  unverifiable: onItem((file, settings) => missingFacts(settings, file).length === 0),

  // Otherwise a copy would carry content out from under its source's rules, or to people whom it was not shared with.
  copy_source: (_, { destination }) => destination?.copy?.sameSource ?? null,
  copy_folder: (_, { destination }) =>
    destination?.copy ? destination.copy.sameFolder || !destination.copy.sharedFolder : null,
  own_file: ({ editFiles }, { destination }) =>
    destination?.madeByAgent === undefined ? null : editFiles === "picked" || destination.madeByAgent,
  destination_not_approved: ({ writeTo }, { destination }) => {
    if (!destination?.audience) return null;
    if (writeTo === "any") return true;
    return !destination.fetches && (destination.audience === "private" || destination.audience === writeTo);
  },
  written_content: (settings, facts) => carriesNothing(settings, facts, facts.destination?.written?.found),
  // An edit beside a value could take away the word that gives it away, and the next read would then show it.
  edited_content: (settings, facts) => carriesNothing(settings, facts, facts.destination?.existing?.found),
  room_for_picks: ({ maxPicks }, { caller }) => atMost(caller.usage?.picks, maxPicks),

  room_to_ask: (_, { caller }) => atMost(caller.usage?.waitingApprovals, MAX_WAITING_APPROVALS),
  approval_required: (settings, facts) => (asks(settings, facts) ? (facts.approval ?? "pending") !== "pending" : null),
  approval_denied: (settings, facts) => (asks(settings, facts) ? facts.approval === "granted" : null),

  drive_role: (_, facts) => (takesContent(facts) ? null : !facts.content?.withheld),
  // Metadata has shown no restriction, so what withholds the content is a rule about the gateway's context.
  drive_releases: (_, facts) => (takesContent(facts) ? !facts.content?.withheld : null),
  content_type: (settings, { content }) => (content?.type ? !blocksType(settings, content.type) : null),
  sensitive_content: (settings, facts) => carriesNothing(settings, facts, facts.content?.found),
  inspectable: ({ uninspected }, { content }) => (content?.uninspected ? uninspected === "allow" : null),
} satisfies Record<string, Check>;

export type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];
