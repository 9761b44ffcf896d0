export type RequestErrorKind = "invalid" | "not_found" | "forbidden" | "conflict" | "precondition";

/** Why a person's request was turned down. The message is safe to show them, and ends with the remedy. */
export class RequestError extends Error {
  readonly kind: RequestErrorKind;

  constructor(kind: RequestErrorKind, message: string) {
    super(message);
    this.name = "RequestError";
    this.kind = kind;
  }
}
