import { askingOf } from "../model/predict.ts";
import type { ToolCall } from "../model/prediction.ts";
import { modeOf } from "../model/rules.ts";
import type { Model } from "../model/state.ts";
import { type CallStep, objectOf } from "./steps.ts";
import { TOOLS } from "./vocabulary.ts";

/** The argument that a step's first key fills. */
const FIRST_ARGUMENT: Record<string, string> = { list: "folder_id", search: "query", find: "query", create: "name" };

/** For a step with no `with`, where the tool needs more. */
const USUAL_ARGUMENTS: Record<string, object> = {
  update: { description: "Described by a scenario" },
  agentEdit: { new_text: "Added by a scenario." },
};

/** The call that a step stands for. The tool is that of the access which the agent has now. */
export function toolCallOf(model: Model, step: CallStep): ToolCall {
  const asking = askingOf(model, step, "get");
  const caller = { user: asking.person.email, agent: asking.agent.name, address: step.address };
  if (step.verb === "call") return { ...caller, tool: step.call, args: step.with ?? {} };
  const object = objectOf(step);
  const rest = step.with ?? USUAL_ARGUMENTS[step.verb];
  const args = {
    ...(!(step.verb === "list" && object === "all") && { [FIRST_ARGUMENT[step.verb] ?? "file_id"]: object }),
    ...rest,
  };
  return { ...caller, tool: TOOLS[step.verb === "agentEdit" ? "edit" : step.verb][modeOf(asking)], args };
}
