import { z } from "zod";
import { Rejection } from "../rest/errors.ts";
import type { Result } from "./rpc.ts";

/** The only choice that Picket ever sends. The others would stand at Google for 90 days, for every agent. */
const ALLOW_ONCE = "ALLOW_ONCE";
const MAX_QUESTION_CHARS = 4000;

const fieldSchema = z.object({
  enum: z.array(z.unknown()).default([]),
  oneOf: z.array(z.object({ const: z.unknown() })).default([]),
});

const askingSchema = z.object({
  requestState: z.string().optional(),
  inputRequests: z.strictObject({
    approval_choice: z.object({
      params: z.object({
        message: z.string().min(1).max(MAX_QUESTION_CHARS),
        requestedSchema: z.object({ properties: z.record(z.string(), fieldSchema) }),
      }),
    }),
  }),
});

export interface Confirmation {
  /** In Google's words, for the person alone. */
  question: string;
  /** What the call is repeated with, once the person has said yes. */
  yes: Record<string, unknown>;
}

export const cannotAsk = (): Rejection =>
  new Rejection(
    "drive_refused",
    "Google wants an answer from the user that Picket cannot ask for. Ask the user to do this in Drive itself.",
  );

/** Reads an `input_required` result. It throws for any form but Google's choice between allowing and denying. */
export function confirmationIn(result: Result): Confirmation {
  const { data } = askingSchema.safeParse(result);
  if (!data) throw cannotAsk();
  const { message, requestedSchema } = data.inputRequests.approval_choice.params;
  const [field] =
    Object.entries(requestedSchema.properties).find(([, choices]) =>
      [...choices.enum, ...choices.oneOf.map((choice) => choice.const)].includes(ALLOW_ONCE),
    ) ?? [];
  if (!field) throw cannotAsk();
  const inputResponses = { approval_choice: { action: "accept", content: { [field]: ALLOW_ONCE } } };
  return { question: message, yes: { requestState: data.requestState, inputResponses } };
}
