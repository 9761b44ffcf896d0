import { OPERATIONS, type Operation, operationOf, TOOLS } from "../scenario/vocabulary.ts";
import { afterApproval } from "./approvals.ts";
import { predictContent } from "./content.ts";
import { ALLOWED, canListAccess, type Ruling, ruling } from "./drive.ts";
import { predictEdit } from "./edit.ts";
import { predictFind } from "./find.ts";
import { predictList } from "./lists.ts";
import type { Policy } from "./policy.ts";
import { idIn, type Observed, type Prediction, type ToolCall } from "./prediction.ts";
import { outage, withFile } from "./reach.ts";
import {
  type Asking,
  actionRule,
  callerRule,
  callsThisMinute,
  fileRule,
  frozenFileRule,
  frozenRule,
  modeOf,
  quote,
  serviceRule,
} from "./rules.ts";
import { agentOf, MINUTE, type Model, personOf, policyFor } from "./state.ts";
import { predictCopy, predictCreate, predictUpdate } from "./writes.ts";

type Caller = { user?: string | undefined; agent?: string | undefined };

export function askingOf(model: Model, caller: Caller, operation: Operation, policy: Policy = model.policy): Asking {
  const person = personOf(model, caller.user);
  const agent = agentOf(model, person, caller.agent);
  return { model, person, agent, operation, ...policyFor({ ...model, policy }, person, agent.client) };
}

function predictPermissions(asking: Asking, args: Record<string, unknown>): Prediction {
  const { model, person } = asking;
  return withFile(asking, idIn(args.file_id) ?? "", false, (file) => {
    const verdict = canListAccess(model, person, file)
      ? ALLOWED
      : ruling("no_access", `Drive does not show ${person.email} who has access to ${file.id}`);
    return afterApproval(asking, [file.name], { ...verdict, fileId: file.id, may: { permissions: [file.id] } });
  });
}

const PREDICT: Record<Operation, (asking: Asking, args: Record<string, unknown>) => Prediction> = {
  list: predictList,
  search: predictList,
  get: (asking, args) => withFile(asking, idIn(args.file_id) ?? "", false, () => ALLOWED),
  read: predictContent,
  find: predictFind,
  query: predictContent,
  download: predictContent,
  permissions: predictPermissions,
  update: predictUpdate,
  edit: predictEdit,
  copy: predictCopy,
  create: predictCreate,
};

function signInRule({ person, agent }: Asking): Ruling | undefined {
  if (person.suspended || person.archived) return ruling("unauthorized", `${person.email} is suspended`);
  return agent.revoked ? ruling("unauthorized", `${agent.name} is revoked`) : undefined;
}

/** What should come of a call. It changes nothing until `follow` is told what did. */
export function predict(model: Model, call: ToolCall, policy?: Policy): Prediction {
  const operation = operationOf(call.tool);
  const asking = askingOf(model, call, operation ?? "get", policy);
  const unknown = operation ? undefined : ruling("invalid_arguments", `there is no tool ${call.tool}`);
  const refusal = signInRule(asking) ?? unknown ?? callerRule(asking, call.tool, call.address);
  if (refusal) return refusal;
  const prediction = PREDICT[asking.operation](asking, call.args);
  return {
    ...prediction,
    asking,
    or: [...(prediction.or ?? []), ...(model.fault === "some" ? (["upstream_unavailable"] as const) : [])],
  };
}

export function follow(model: Model, call: ToolCall, prediction: Prediction, observed: Observed): void {
  const person = personOf(model, call.user);
  if (observed.outcome !== "unauthorized")
    person.calls = { minute: Math.floor(model.now / MINUTE), count: callsThisMinute({ model, person }) + 1 };
  // Picket learns of a flag that metadata does not show, and of its end, only by asking for the content.
  for (const id of observed.fetched ?? []) {
    if (model.files.get(id)?.malware) model.abusive.add(id);
    else model.abusive.delete(id);
  }
  prediction.commit?.(observed);
}

/** The names in `tools/list`; undefined for a 401. */
export function predictTools(model: Model, caller: Caller): string[] | undefined {
  const asking = askingOf(model, caller, "get");
  if (signInRule(asking)) return undefined;
  const offered = OPERATIONS.filter((operation) => !serviceRule(asking) && !actionRule({ ...asking, operation }));
  return offered.map((operation) => TOOLS[operation][modeOf(asking)]);
}

/** A person picks through the narrow grant, and only what passes. */
export function predictPick(model: Model, caller: Caller, id: string): Prediction {
  const asked = askingOf(model, caller, "get");
  // It is the person who picks, so no ceiling on an agent applies.
  const own = { ...asked, ...policyFor(model, asked.person) };
  const { person, agent, settings } = own;
  if (agent.revoked) return ruling("invalid_arguments", `${agent.name} is revoked, so nothing can be assigned to it`);
  const asking = { ...own, agent: { ...agent, sees: "assigned" as const } };
  const full = !person.picks.has(id) && person.picks.size >= settings.maxPicks;
  return {
    ...(frozenRule(asking) ??
      serviceRule(asking) ??
      frozenFileRule(asking, id) ??
      outage(asking) ??
      fileRule(asking, id) ??
      (full ? ruling("rate_limited", quote(asking, "maxPicks")) : ALLOWED)),
    commit({ outcome }: Observed) {
      if (outcome !== "allowed") return;
      person.picks.set(id, model.now);
      agent.assigned.add(id);
    },
  };
}
