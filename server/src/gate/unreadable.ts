import { planRead } from "../documents/plan.ts";
import { planDownload } from "../documents/plan-download.ts";
import { Failure } from "../rules/decision/failure.ts";
import { OPERATIONS } from "../rules/decision/operations.ts";
import type { Call } from "./call.ts";
import { requireContent } from "./content.ts";
import { type CheckedFile, hasPassed } from "./file.ts";

/** For a question: how a call that the rules allow would fail all the same, as far as the file's metadata tells. */
export function foreseenFailure(call: Call, file: CheckedFile): Failure | undefined {
  if (!hasPassed(file) || !OPERATIONS[call.operation].follows) return undefined;
  try {
    requireContent(call, file);
    if (call.operation === "download") planDownload(file.metadata);
    else if (call.operation !== "copy") planRead(file.metadata);
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}
