import { type ChangeStep, type FileStep, frozenBy, millisecondsOf, objectOf, type Step } from "../scenario/steps.ts";
import { CONTENT_KEYS, type WorldFile } from "../world/schema.ts";
import { answerLatest } from "./approvals.ts";
import { type Policy, withSettings } from "./policy.ts";
import { agentOf, clientOf, type Model, type Person, personOf } from "./state.ts";

/** The keys that a step changes on its file. */
export function patchOf(model: Model, step: FileStep): Record<string, unknown> {
  const access = model.files.get(objectOf(step) as string)?.access;
  const { email } = personOf(model, "user" in step ? step.user : undefined);
  switch (step.verb) {
    case "trash":
    case "restore":
      return { trashed: step.verb === "trash" };
    case "restrict":
      return { irm: step.irm ?? "readers" };
    case "edit":
      return { text: step.text };
    case "share":
      return { access: { ...access, [email]: step.role ?? "reader" } };
    case "unshare":
      return { access: Object.fromEntries(Object.entries(access ?? {}).filter(([grantee]) => grantee !== email)) };
    case "change":
      return step.to;
  }
}

export function changeFile(model: Model, id: string, patch: Record<string, unknown>): void {
  const before = model.files.get(id);
  const newContent = CONTENT_KEYS.some((key) => patch[key]);
  const folderDrive = model.files.get(patch.parent as string)?.drive;
  const displaced = [
    ...(newContent ? [...CONTENT_KEYS, "size"] : []),
    ...(patch.drive || folderDrive ? ["owner", "parent"] : []),
    ...(patch.owner && before?.drive ? ["drive", "parent"] : []),
  ];
  const kept = Object.entries(before ?? {}).filter(([key]) => !displaced.includes(key));
  const merged = Object.entries({ ...Object.fromEntries(kept), ...(folderDrive && { drive: folderDrive }), ...patch });
  model.files.set(id, Object.fromEntries(merged.filter(([, value]) => value !== null)) as unknown as WorldFile);
  if (newContent) model.abusive.delete(id);
  if (!model.files.get(id)?.metadataLag) model.unseenEdits = model.unseenEdits.filter((edit) => edit.before.id !== id);
  else if (newContent && before) model.unseenEdits.push({ before, at: model.now });
}

/** The rule that a step changes, as `rulesOf` names it. */
function unitOf({ person, ceiling, group, orgUnit = "/" }: Step<"policy">): string {
  if (ceiling) return ceiling.startsWith("/") ? `ceiling:${ceiling}` : `ceiling:agent:${ceiling}`;
  return person ? `user:${person}` : (group ?? orgUnit);
}

export const policyAfter = (policy: Policy, step: Step<"policy">): Policy =>
  "version" in step.policy ? step.policy : withSettings(policy, unitOf(step), step.policy);

/** The Picker has shown the user this file, and Google now lets the narrow grant reach it. */
export function grantFile(model: Model, person: Person, id: string): void {
  const target = model.readings.shortcutGrant === "target" && model.files.get(id)?.shortcutTo;
  person.granted.add(id).add(target || id);
}

function unpick({ cursor }: Model, person: Person, id: string): void {
  if (!person.picks.delete(id)) return;
  if (cursor?.about[0] === person.email && cursor.about[1] === id) cursor.approvedUnder = undefined;
  for (const approval of person.approvals)
    if ((approval.fileId === id || approval.isFind) && approval.state !== "deny") approval.state = "ended";
  for (const agent of person.agents.values()) agent.assigned.delete(id);
}

function disconnect(model: Model, person: Person, where: "picket" | "google"): void {
  person.grants.clear();
  if (model.readings.revoke === "drops-picks") person.granted.clear();
  if (where === "google") return;
  for (const id of person.picks.keys()) unpick(model, person, id);
  for (const key of model.writes.keys()) if (JSON.parse(key)[0] === person.email) model.writes.delete(key);
  person.approvals = [];
}

/** Suspension ends a user's agents for good. */
function changeAccount(person: Person, account: Step<"account">["account"]): void {
  Object.assign(person, account);
  if (account.suspended) for (const agent of person.agents.values()) agent.revoked = true;
}

function changeFreeze(model: Model, step: Step<"freeze" | "unfreeze">): void {
  const [kind, name] = frozenBy(step);
  model.frozen[kind][step.verb === "freeze" ? "add" : "delete"](kind === "agent" ? clientOf(model, name) : name);
}

/** Every step but the calls, the picks and the changes to a file. */
export function change(model: Model, step: Exclude<ChangeStep, FileStep>): void {
  const person = personOf(model, step.verb === "move" ? step.move : "user" in step ? step.user : undefined);
  const others = (group: string): string[] =>
    (model.groups.get(group) ?? []).filter((member) => member !== person.email);
  if (step.verb === "unpick") unpick(model, person, step.unpick);
  else if (step.verb === "approval") answerLatest(model, person, step.approval);
  else if (step.verb === "revoke") agentOf(model, person, step.revoke).revoked = true;
  else if (step.verb === "connect") person.grants.add(step.connect);
  else if (step.verb === "disconnect") disconnect(model, person, step.disconnect);
  else if (step.verb === "policy") model.policy = policyAfter(model.policy, step);
  else if (step.verb === "pause") model.paused = step.pause;
  else if (step.verb === "freeze" || step.verb === "unfreeze") changeFreeze(model, step);
  else if (step.verb === "move") person.orgUnit = step.to;
  else if (step.verb === "join") model.groups.set(step.join, [...others(step.join), person.email]);
  else if (step.verb === "leave") model.groups.set(step.leave, others(step.leave));
  else if (step.verb === "account") changeAccount(person, step.account);
  else if (step.verb === "advance") model.now += millisecondsOf(step.advance);
  else model.fault = step.drive === "ok" ? undefined : typeof step.drive === "string" ? "all" : "some";
}
