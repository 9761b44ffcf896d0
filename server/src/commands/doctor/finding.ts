import { DirectoryError } from "../../google/directory-errors.ts";
import { describeError } from "../../platform/log.ts";
import { RequestError } from "../../platform/request-error.ts";
import { Failure } from "../../rules/decision/failure.ts";

export interface Result {
  /** A warning is something that works, but perhaps not as meant. */
  status: "ok" | "warning" | "failed";
  message: string;
  remedy?: string;
  details?: Record<string, string>;
}

export interface Finding extends Result {
  check: string;
}

export const ok = (message: string): Result => ({ status: "ok", message });
export const warning = (message: string, remedy?: string): Result => ({ status: "warning", message, remedy });
export const failed = (message: string, remedy?: string): Result => ({ status: "failed", message, remedy });

export function brokenOff(error: unknown): Result {
  const explained = error instanceof Failure || error instanceof DirectoryError || error instanceof RequestError;
  return failed(explained ? error.message : `The check broke off: ${describeError(error).message}`);
}

const MARKS: Record<Finding["status"], string> = { ok: "ok  ", warning: "warn", failed: "FAIL" };
const INDENT = " ".repeat(22);

export function render({ status, check, message, remedy, details = {} }: Finding): string {
  const rows = Object.entries(details);
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  const below = [...rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`), ...(remedy ? [remedy] : [])];
  return [`${MARKS[status]}  ${check}`.padEnd(INDENT.length) + message, ...below].join(`\n${INDENT}`);
}
