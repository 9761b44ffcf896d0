import { and, eq, picks } from "@picket/db";
import type { Examined } from "../../gate/examine.ts";
import type { Gate } from "../../gate/gate.ts";
import { inspectFiles, type Question } from "../../gate/inspect.ts";
import type { FileRef } from "../../google/drive.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { loadNames } from "../../records/revisions/load-names.ts";
import { type Admin, reaches } from "../../records/roles/admin.ts";
import { accessOf } from "../../rules/decision/checks.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { OPERATIONS } from "../../rules/decision/operations.ts";
import type { Reason } from "../../rules/decision/reasons.ts";
import { sourceEntry } from "../../rules/decision/source.ts";
import { readTrace, type TraceStep } from "../../rules/decision/trace.ts";
import { WORDING } from "../../rules/decision/wording.ts";
import { named } from "../../rules/policy/names.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import { rulesFor } from "../../rules/policy/resolve.ts";
import { type EffectiveSetting, effectiveSettings } from "./effective.ts";

export interface Explanation {
  reason: Reason | "allowed";
  /** Null when allowed. */
  cause: string | null;
  remedy: string | null;
  user: { id: string; email: string; orgUnit: string };
  tool: string;
  file: {
    id: string;
    /** The name that the user's pick holds; never one from Drive. */
    name: string | null;
    /** The id is a shortcut that passed, and the checks, source and type are its target's. */
    viaShortcut: boolean;
    /** Null unless the checks got as far as Drive. `source` is the narrowest entry that would approve it. */
    source: string | null;
    mimeType: string | null;
  };
  revision: number;
  paused: boolean;
  checks: TraceStep[];
  settings: EffectiveSetting[];
}

/** The gate's own verdict, with its reasons laid out. Asking is audited first, so that a failure hides no question. */
export async function explain(services: Gate, admin: Admin, question: Question, ref: FileRef): Promise<Explanation> {
  const { db } = services;
  const { userId, agentId } = question;
  const operation = question.tool?.operation ?? "read";
  await recordEvent(db, {
    time: services.now(),
    event: "explain",
    actor: admin.actor,
    userId,
    agentId,
    fileId: ref.id,
    detail: { operation },
  });

  const { subject, placement, settings, files } = await inspectFiles(services, question, [ref]);
  // A live lookup on the way may have found that the person has moved.
  if (!reaches(admin, placement.orgUnitIds))
    throw new Failure("invalid_arguments", "This person is no longer in your subtree. Ask a super admin.");
  const { verdict, facts, viaShortcut = false } = files[0] as Examined;
  if (verdict.outcome === "undecided") throw new Error("A file was left undecided.");
  const policy = await services.policies.at(subject.policyRevision);
  const orgUnit = { kind: "orgUnit" as const, id: placement.orgUnitIds.at(-1) ?? ROOT_ORG_UNIT };
  const [names, [pick]] = await Promise.all([
    loadNames(db, [orgUnit, ...rulesFor(policy, placement)]),
    db
      .select({ name: picks.name })
      .from(picks)
      .where(and(eq(picks.userId, userId), eq(picks.fileId, ref.id))),
  ]);

  const wording = verdict.outcome === "allowed" ? undefined : WORDING[verdict.outcome];
  const item = typeof facts.drive === "object" ? facts.drive : undefined;
  return {
    reason: verdict.outcome,
    cause: wording?.cause ?? null,
    remedy: wording?.remedy ?? null,
    user: { id: subject.id, email: subject.email, orgUnit: named(names, orgUnit).name },
    tool: OPERATIONS[operation].names[facts.caller.toolAccess ?? accessOf(settings, facts.caller)],
    file: {
      id: ref.id,
      name: pick?.name ?? null,
      viaShortcut,
      source: item?.source ? sourceEntry(item.source) : null,
      mimeType: item?.mimeType ?? null,
    },
    revision: subject.policyRevision,
    paused: subject.paused,
    checks: readTrace(verdict.trace),
    settings: effectiveSettings(policy, placement, names),
  };
}
