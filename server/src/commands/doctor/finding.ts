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
