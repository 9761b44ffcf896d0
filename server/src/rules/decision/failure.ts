import type { FailureCode } from "./reasons.ts";

/** A failure whose message is safe to show to an agent: what happened, then the remedy. */
export class Failure extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "Failure";
    this.code = code;
  }
}
