import { actionOn, DETECTORS, distinctPatterns, patternId, type RuleId } from "../inspection/rules.ts";
import type { Settings } from "../policy/settings.ts";
import { accessOf, type CheckName, missingFacts, refusesContent } from "./checks.ts";
import { wordingOf } from "./descriptions.ts";
import type { Facts, Findings, Reach } from "./facts.ts";
import { OPERATIONS } from "./operations.ts";
import type { Wording } from "./wording.ts";

/** The rules that found something, as an admin would set them, such as `secrets: redact`. */
function settingsBehind(settings: Settings, found: readonly RuleId[]): string {
  const detectors = DETECTORS.filter((detector) => found.includes(detector));
  const patterns = distinctPatterns(settings).filter((pattern) => found.includes(patternId(pattern)));
  return [
    ...detectors.map((detector) => `${detector}: ${settings[detector]}`),
    ...patterns.map(({ name, action }) => `the pattern ${name}: ${action}`),
  ].join(", ");
}

const AUDIENCES: Record<Reach, string> = {
  private: "Only the user can see it.",
  internal: "It is shared with others in the Workspace.",
  outside: "People outside the Workspace can see it.",
  unknown: "Picket cannot learn everyone who can see it, which counts as outside the Workspace.",
};
const FETCHES = "A formula in this Sheet fetches a web address that it builds from cells, which could carry text out.";

function particularsOf(check: CheckName, settings: Settings, facts: Facts): string | undefined {
  const { drive, content, destination } = facts;
  if (check === "unverifiable" && typeof drive === "object")
    return `It is ${missingFacts(settings, drive).join(", ")}.`;
  if (check === "destination_not_approved")
    return `${destination?.fetches ? FETCHES : AUDIENCES[destination?.audience ?? "unknown"]} The setting is writeTo: ${settings.writeTo}.`;
  const inspected: Partial<Record<CheckName, Partial<Findings>>> = {
    sensitive_content: content,
    written_content: destination?.written,
    edited_content: destination?.existing,
  };
  const found = inspected[check]?.found;
  if (!found) return undefined;
  const refusing = found.filter((rule) => refusesContent(actionOn(settings, [rule]), facts));
  const readable = check === "sensitive_content" && actionOn(settings, found) === "redact";
  return `The setting is ${settingsBehind(settings, refusing)}.${readable ? " It can still be read, with the value redacted." : ""}`;
}

/** Why a check has refused these very facts, and what to do about it. */
export function wordingFor(check: CheckName, settings: Settings, facts: Facts): Wording {
  const { caller } = facts;
  const { actions, names } = OPERATIONS[caller.operation];
  if (check === "action_disabled" && actions.every((action) => settings[action] !== "deny")) {
    const remedy = `Call ${names[accessOf(settings, caller)]} instead.`;
    return { cause: "This user's access mode has another name for this tool.", remedy };
  }
  if (check === "service_off" && caller.paused)
    return {
      cause: "An admin has paused all agents, for the whole Workspace.",
      remedy: "A super admin can resume them.",
    };
  if (check === "drive_quota" && facts.upstream === "share_used")
    return {
      cause: "This account has used its share of the day's requests to Google's MCP server.",
      remedy: "They are renewed at midnight Pacific time. Picket's operator can raise PICKET_MCP_USER_PERCENT.",
    };
  const wording = wordingOf(check);
  const particulars = particularsOf(check, settings, facts);
  return particulars ? { ...wording, cause: `${wording.cause} ${particulars}` } : wording;
}

/** For a person: that agents read this content with values redacted, and under which settings. Null if they do not. */
export function redactionNote(settings: Settings, { content }: Facts): string | null {
  if (!content?.found || actionOn(settings, content.found) !== "redact") return null;
  const redacting = content.found.filter((rule) => actionOn(settings, [rule]) === "redact");
  return `Agents can read this file, but some sensitive values in it are hidden from them. The setting is ${settingsBehind(settings, redacting)}.`;
}
