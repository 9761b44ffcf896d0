import { isWrite } from "../scenario/vocabulary.ts";
import { ruling } from "./drive.ts";
import type { Prediction } from "./prediction.ts";
import { ACTIONS, type Asking, quote } from "./rules.ts";
import { type Approval, MINUTE, type Model, type Person } from "./state.ts";

const LASTS = 15 * MINUTE;
const MAX_PENDING = 50;

const isOpen = (model: Model, { state, until }: Approval): boolean =>
  state === "always" || (state !== "ended" && until > model.now);

/** The last rule: `granted` stands if policy does not ask, or if the person has allowed exactly this. */
export function afterApproval(asking: Asking, details: unknown[], granted: Prediction): Prediction {
  const { model, person, agent, operation, settings } = asking;
  const action = ACTIONS[operation].find((name) => settings[name] === "ask");
  if (!action) return granted;

  const request = JSON.stringify([agent.name, operation, granted.fileId, details, settings]);
  const standsFor =
    isWrite(operation) || !granted.fileId ? undefined : JSON.stringify([agent.name, operation, granted.fileId]);
  const open = person.approvals.filter((approval) => isOpen(model, approval));
  if (open.some((approval) => approval.state === "always" && approval.standsFor === standsFor)) return granted;

  const same = open.find((approval) => approval.request === request);
  if (same?.state === "deny") return ruling("approval_denied", "the user has denied this very request");
  if (same?.state === "once")
    return {
      ...granted,
      commit(observed) {
        same.state = "ended";
        granted.commit?.(observed);
      },
    };
  if (!same && open.filter(({ state }) => state === "pending").length >= MAX_PENDING)
    return ruling("rate_limited", `${MAX_PENDING} requests are waiting already`);
  return {
    ...ruling("approval_required", `${quote(asking, action)}, and the user has not allowed this very request`),
    commit({ outcome }) {
      if (outcome !== "approval_required") return;
      const approval = same ?? {
        request,
        fileId: granted.fileId,
        isFind: operation === "find",
        standsFor,
        state: "pending",
        until: model.now + LASTS,
      };
      person.approvals = [...person.approvals.filter((other) => other !== approval), approval];
    },
  };
}

/** Whether the user's latest request can take this answer. */
export function canAnswer(model: Model, person: Person, answer: string): boolean {
  const latest = person.approvals.at(-1);
  if (!latest || !isOpen(model, latest)) return false;
  if (answer === "withdraw") return latest.state !== "deny";
  return latest.state === "pending" && (answer !== "always" || latest.standsFor !== undefined);
}

export function answerLatest(model: Model, person: Person, answer: "once" | "always" | "deny" | "withdraw"): void {
  if (!canAnswer(model, person, answer)) return;
  Object.assign(person.approvals.at(-1) ?? {}, {
    state: answer === "withdraw" ? "ended" : answer,
    until: model.now + LASTS,
  });
}
