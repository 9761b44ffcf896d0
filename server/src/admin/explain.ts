import { and, eq, picks } from "@picket/db";
import type { Call } from "../gate/call.ts";
import type { Question } from "../gate/caller.ts";
import type { CheckedFile } from "../gate/file.ts";
import type { Gate } from "../gate/gate.ts";
import { imagineCall, wouldGet } from "../gate/questions.ts";
import { foreseenFailure } from "../gate/unreadable.ts";
import type { FileRef } from "../google/drive.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { loadNames } from "../records/revisions/load-names.ts";
import { type Admin, reaches } from "../records/roles/admin.ts";
import { decide } from "../rules/decision/decide.ts";
import type { Facts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import { forPeople } from "../rules/decision/for-people.ts";
import { redactionNote, wordingFor } from "../rules/decision/particulars.ts";
import type { Outcome } from "../rules/decision/reasons.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import { readTrace, type TraceStep, traceOf } from "../rules/decision/trace.ts";
import { named } from "../rules/policy/names.ts";
import { ROOT_ORG_UNIT } from "../rules/policy/policy.ts";
import { rulesFor } from "../rules/policy/resolve.ts";
import { approvalsOf, type ShownApproval } from "./approvals.ts";
import { rethrowForPeople, whyUnusable } from "./failure-wording.ts";
import { type EffectiveSetting, effectiveSettings } from "./policy/effective.ts";

export interface Explanation {
  /** A failure where the rules allow the call, but the file's type or size rules it out. */
  reason: Outcome;
  /** Null when allowed. */
  cause: string | null;
  remedy: string | null;
  /** That the last read found values which are redacted, and under which settings. */
  redaction: string | null;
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
  /** The person's answers that still hold for this file and tool. They decide only where the question names the agent. */
  answers: { agent: string; state: "allowed" | "standing" | "denied" }[];
  revision: number;
  paused: boolean;
  checks: TraceStep[];
  settings: EffectiveSetting[];
}

/** The gate's own verdict, with its reasons laid out. Asking is audited first, so that a failure hides no question. */
export async function explain(
  services: Gate,
  admin: Admin,
  question: Question,
  ref: FileRef,
  folder?: FileRef,
): Promise<Explanation> {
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

  const [call, file] = await imagineCall(
    services,
    question,
    async (call) => [call, await wouldGet(call, ref, folder).catch(rethrowForPeople)] as const,
  );
  const { person, placement, callerFacts, now, tool, settings } = call;
  const { shortcutId } = file;
  const answers = file.verdict.failed === "approval_required" ? await answersFor(services, call, file) : [];
  const [answer] = answers.filter(({ agent }) => agent.id === agentId);
  const facts: Facts = answer
    ? { ...file.facts, approval: answer.state === "denied" ? "denied" : "granted" }
    : file.facts;
  const verdict = answer ? decide(settings, facts) : file.verdict;
  const failure = foreseenFailure(call, file);
  // A live lookup on the way may have found that the person has moved.
  if (!reaches(admin, placement.orgUnitIds))
    throw new Failure(
      "invalid_arguments",
      "This person has moved out of the organizational units that you manage. Ask a super admin.",
    );
  if (verdict.outcome === "undecided") throw new Error("A file was left undecided.");
  const policy = await services.policies.at(person.policyRevision);
  const orgUnit = { kind: "orgUnit" as const, id: placement.orgUnitIds.at(-1) ?? ROOT_ORG_UNIT };
  const rules = rulesFor(policy, placement, { now, domains: person.domains, agent: callerFacts.agent });
  const [names, [pick]] = await Promise.all([
    loadNames(db, [orgUnit, ...rules]),
    db
      .select({ name: picks.name })
      .from(picks)
      .where(and(eq(picks.userId, userId), eq(picks.fileId, ref.id))),
  ]);

  const wording = verdict.failed && forPeople(verdict.failed, wordingFor(verdict.failed, settings, facts));
  const item = typeof facts.drive === "object" ? facts.drive : undefined;
  return {
    reason: failure?.code ?? verdict.outcome,
    cause: failure ? whyUnusable(failure, operation, file.metadata?.mimeType) : (wording?.cause ?? null),
    remedy: failure ? null : (wording?.remedy ?? null),
    redaction: verdict.failed && verdict.failed !== "approval_required" ? null : redactionNote(settings, facts),
    user: { id: person.id, email: person.email, orgUnit: named(names, orgUnit).name },
    tool,
    file: {
      id: ref.id,
      name: pick?.name ?? null,
      viaShortcut: shortcutId !== undefined,
      source: item?.source ? sourceEntry(item.source) : null,
      mimeType: item?.mimeType ?? null,
    },
    answers: answers.map(({ agent, state }) => ({
      agent: agent.name,
      state: state as "allowed" | "standing" | "denied",
    })),
    revision: person.policyRevision,
    paused: person.paused,
    checks: readTrace(traceOf(verdict)),
    settings: effectiveSettings(rules, names),
  };
}

/** Those that stand come first, as they do for a call. */
async function answersFor(services: Gate, { person, operation }: Call, { ref }: CheckedFile): Promise<ShownApproval[]> {
  const holds = ({ state, mayUndo, voided }: ShownApproval): boolean =>
    !voided && (state === "standing" || state === "allowed" || mayUndo);
  return (await approvalsOf(services, person.id))
    .filter((approval) => approval.fileId === ref.id && approval.operation === operation && holds(approval))
    .sort((a, b) => Number(b.state === "standing") - Number(a.state === "standing"));
}
