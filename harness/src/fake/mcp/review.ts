import { hash } from "node:crypto";
import { z } from "zod";
import type { ApiContext } from "../http/api-method.ts";
import { eligibleFile, ToolError } from "./drive.ts";

const CHOICES = ["ALLOW_ONCE", "DENY_ONCE", "ALLOW_TOOL_ALWAYS", "ALLOW_RESOURCE_ALWAYS"];

export const paramsSchema = z.object({
  name: z.string().default(""),
  arguments: z.looseObject({ fileId: z.string().optional() }).default({}),
  requestState: z.string().optional(),
  inputResponses: z
    .object({ approval_choice: z.object({ action: z.string(), content: z.object({ choice: z.string() }).optional() }) })
    .optional(),
  _meta: z
    .object({
      "io.modelcontextprotocol/clientCapabilities": z.object({ elicitation: z.object({}).optional() }).optional(),
    })
    .default({}),
});

export type Params = z.output<typeof paramsSchema>;

/** The `input_required` result for a call that its user must confirm and has not yet. It throws for a no. */
export function confirmationFor(context: ApiContext, params: Params): object | undefined {
  const { review, choices } = context.conditions.mcp;
  if (review === "off") return undefined;
  if (review === "blocked") throw new ToolError("This action is not allowed.", 403, "AdminPolicyBlock");
  const { fileId } = params.arguments;
  const file = fileId === undefined ? undefined : eligibleFile(context, fileId).file;
  const owner = file?.owner;
  const isExternal = owner && !context.store.state.domains.some((domain) => owner.endsWith(`@${domain}`));
  if (review === "external" && !isExternal) return undefined;

  const requestState = hash("sha256", JSON.stringify([context.account.id, params.name, params.arguments]));
  const answer = params.requestState === requestState ? params.inputResponses?.approval_choice : undefined;
  if (answer?.action === "accept" && answer.content?.choice.startsWith("ALLOW_")) return undefined;
  if (answer) throw new ToolError("The action was declined.", 403, "UserDeniedAction");

  const listed =
    choices === "enum" ? { enum: CHOICES } : { oneOf: CHOICES.map((each) => ({ const: each, title: each })) };
  const form = {
    mode: "form",
    message: `Allow this agent to use ${params.name}${file ? ` on "${file.name}"` : ""}?`,
    requestedSchema: { type: "object", properties: { choice: { type: "string", ...listed } }, required: ["choice"] },
  };
  return {
    resultType: "input_required",
    requestState,
    inputRequests: { approval_choice: { method: "elicitation/create", params: form } },
  };
}
