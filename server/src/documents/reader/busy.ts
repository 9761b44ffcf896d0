import { Failure } from "../../rules/decision/failure.ts";

export const busy = (): Failure =>
  new Failure("upstream_unavailable", "Too many files are being read at once. Try again in a few seconds.");
