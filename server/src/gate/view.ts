import { accessOf } from "../decision/checks.ts";
import type { CallerFacts } from "../decision/facts.ts";
import { OPERATIONS } from "../decision/operations.ts";
import { dayOf } from "../flow/time.ts";
import type { Drive } from "../google/drive.ts";
import type { Asker } from "../picks/find.ts";
import type { Access, Settings } from "../policy/settings.ts";
import type { Services } from "../services.ts";
import type { Subject } from "./subject.ts";

/** Drive as one user, agent and tool may see it at one moment. Calls and people's questions both look through one. */
export interface View {
  services: Services;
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
