import type { Drive } from "../google/drive.ts";
import { dayOf } from "../platform/time.ts";
import type { Asker } from "../records/picks/find.ts";
import { accessOf } from "../rules/decision/checks.ts";
import type { CallerFacts } from "../rules/decision/facts.ts";
import { OPERATIONS } from "../rules/decision/operations.ts";
import type { Access, Settings } from "../rules/policy/settings.ts";
import type { Gate } from "./gate.ts";
import type { Subject } from "./subject.ts";

/** Drive as one user, agent and tool may see it at one moment. Calls and people's questions both look through one. */
export interface View {
  services: Gate;
  subject: Subject;
  settings: Settings;
  caller: CallerFacts;
  asker: Asker;
  now: Date;
  /** Which grant serves it. Writes use the narrow one in both modes, since the wide one only reads. */
  grant: Access;
  /** Undefined when that grant is missing or has ended. */
  drive: Drive | undefined;
  signal: AbortSignal;
}

export function openView(parts: Omit<View, "asker" | "grant" | "drive">, agentId: string | undefined): View {
  const { services, subject, settings, caller, now, signal } = parts;
  const grant = OPERATIONS[caller.operation].effect === "write" ? "picked" : accessOf(settings, caller);
  const stamp = subject.grants?.[grant];
  const drive = stamp
    ? services.drives.open({ userId: subject.id, access: grant, stamp }, settings, signal)
    : undefined;
  return { ...parts, asker: { userId: subject.id, agentId, day: dayOf(now) }, grant, drive };
}
