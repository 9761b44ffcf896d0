import { isTRPCClientError } from "@trpc/client";

const UNREACHABLE = "Picket could not be reached. Check your connection, then try again.";

/** The server's own name for what went wrong, such as `NOT_FOUND`; nothing if it never answered. */
export function codeOf(error: unknown): string | undefined {
  return isTRPCClientError(error) ? (error.data as { code?: string } | undefined)?.code : undefined;
}

export function messageOf(error: unknown): string {
  if (isTRPCClientError(error) && !codeOf(error)) return UNREACHABLE;
  return error instanceof Error ? error.message : String(error);
}
