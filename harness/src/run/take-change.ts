import {
  answerApproval,
  applyPolicyFile,
  disconnect,
  Failure,
  freeze,
  pickFiles,
  removePicks,
  revokeAgent,
  setPaused,
  unfreeze,
  withdrawApproval,
} from "@picket/server";
import { markKeys } from "../leaks/markers.ts";
import { canAnswer } from "../model/approvals.ts";
import { change, changeFile, grantFile, patchOf } from "../model/change.ts";
import { askingOf, predictPick } from "../model/predict.ts";
import { agentOf, clientOf, type Person, personOf } from "../model/state.ts";
import { checkPolicy } from "../scenario/references.ts";
import {
  type ChangeStep,
  type FileStep,
  frozenBy,
  isFileStep,
  NAMED_FAULTS,
  objectOf,
  type Step,
} from "../scenario/steps.ts";
import { KEY } from "../scenario/vocabulary.ts";
import { connectUser, handOverDirectory, syncNow } from "../stack/seed.ts";
import { userIdOf } from "../world/ids.ts";
import type { Checked } from "./results.ts";
import type { Stage } from "./stage.ts";
import { judge } from "./take-call.ts";

const AUTHOR = "A scenario";

/** As the Picker would: Google grants the file, and then Picket is told. */
export async function takePick(stage: Stage, step: Step<"pick">): Promise<Checked> {
  const { model, stack } = stage;
  const { person, agent } = askingOf(model, step, "get");
  const { agentId } = await stage.credentialOf(person, agent);
  stack.fake.grant(person.email, [step.pick]);
  grantFile(model, person, step.pick);
  const prediction = predictPick(model, step, step.pick);
  const ref = { id: step.pick, resourceKey: model.files.get(step.pick)?.resourceKey };
  const outcome = await pickFiles(stack.services, userIdOf(person.email), [ref], agentId).then(
    ([result]) => result?.outcome ?? "broken",
    (error: unknown) => (error instanceof Failure ? error.code : Promise.reject(error)),
  );
  prediction.commit?.({ outcome, fileId: step.pick, gaveCursor: false });
  return judge(step.expect, prediction, outcome);
}

function takeFileStep({ model, stack }: Stage, step: FileStep): void {
  const id = objectOf(step) as string;
  const patch = patchOf(model, step);
  const marked = markKeys(id, String(patch.mimeType ?? model.files.get(id)?.mimeType), patch);
  stack.fake.patchFile(id, marked);
  changeFile(model, id, marked);
}

async function answer(
  { model, stack, approvals }: Stage,
  person: Person,
  choice: Step<"approval">["approval"],
): Promise<void> {
  const id = approvals.get(person.email);
  if (!id || !canAnswer(model, person, choice))
    throw new Error(
      `No request of ${person.email}'s can take the answer "${choice}" now. Put this step after a call that ends in approval_required; a write can only be allowed once.`,
    );
  const userId = userIdOf(person.email);
  await (choice === "withdraw"
    ? withdrawApproval(stack.services, userId, id)
    : answerApproval(stack.services, userId, id, choice));
}

/** A key is made at its first use, and a frozen person can make none. */
async function makeKeys({ model, credentialOf }: Stage, person: Person): Promise<void> {
  for (const name of [KEY, ...Object.keys(model.agentSpecs)])
    if (clientOf(model, name) === KEY) await credentialOf(person, agentOf(model, person, name));
}

/** Changes Google through the fake's controls, and Picket through the functions behind its console. */
export async function takeChange(stage: Stage, step: ChangeStep): Promise<unknown> {
  if (isFileStep(step)) return takeFileStep(stage, step);
  const { model, stack } = stage;
  const { fake, services } = stack;
  const person = personOf(model, "user" in step ? step.user : undefined);
  const userId = userIdOf(person.email);
  if (step.verb === "approval") await answer(stage, person, step.approval);
  change(model, step);

  switch (step.verb) {
    case "unpick":
      return removePicks(services, { userId, fileIds: [step.unpick] });
    case "revoke": {
      const { agentId } = await stage.credentialOf(person, agentOf(model, person, step.revoke));
      return revokeAgent(services, { userId, agentId });
    }
    case "connect":
      return connectUser(stack, person.email, step.connect);
    case "disconnect":
      return step.disconnect === "google" ? fake.revoke(person.email) : disconnect(services, { userId });
    case "policy":
      model.policy = checkPolicy(model.policy, () => {});
      return applyPolicyFile(services, { source: model.policy, author: AUTHOR });
    case "pause":
      return setPaused(services, AUTHOR, step.pause);
    case "freeze":
    case "unfreeze": {
      const [kind, name] = frozenBy(step);
      const target = { user: userIdOf(name), file: name, agent: clientOf(model, name) }[kind];
      if (kind === "user" && step.verb === "freeze") await makeKeys(stage, personOf(model, name));
      const admin = { role: "super_admin", orgUnitId: null, actor: AUTHOR } as const;
      return (step.verb === "freeze" ? freeze : unfreeze)(services, admin, { kind, target });
    }
    case "move":
      fake.patchUser(step.move, { orgUnit: step.to });
      return syncNow(services);
    case "join":
    case "leave":
      fake.patchGroup(objectOf(step) as string, { members: model.groups.get(objectOf(step) as string) });
      return syncNow(services);
    case "account":
      if (step.account.suspended) await handOverDirectory(stack, stage.world, person.email);
      fake.patchUser(person.email, step.account);
      return syncNow(services);
    case "drive":
      fake.clearFaults();
      return step.drive === "ok" || fake.fail(typeof step.drive === "string" ? NAMED_FAULTS[step.drive] : step.drive);
    default:
      // The server and the fake read the model's clock.
      return undefined;
  }
}
