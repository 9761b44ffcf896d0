import { z } from "zod";
import { looksLikeName, parseFileLink } from "../google/file-link.ts";

export interface Peek {
  tool: string;
  /** The audit row keeps it, so never what may be a file's name. */
  fileId: string | undefined;
  /** The approval whose page the client says that it has opened. */
  awaitedApproval: string | undefined;
  wantsProgress: boolean;
}

interface Loose {
  method?: unknown;
  params?: {
    name?: unknown;
    _meta?: { progressToken?: unknown };
    arguments?: { file_id?: unknown };
    requestState?: unknown;
    inputResponses?: { approval?: { action?: unknown } };
  };
}

const uuid = z.uuid();

/** A look at a tool call before the SDK has validated it. It saves a database read, and decides nothing. */
export function peekCall(message: unknown): Peek | undefined {
  const { method, params } = (message ?? {}) as Loose;
  if (method !== "tools/call") return undefined;
  const file = params?.arguments?.file_id;
  const id = typeof file === "string" && file.length <= 2000 ? parseFileLink(file)?.id : undefined;
  return {
    tool: typeof params?.name === "string" ? params.name : "",
    fileId: id === undefined || looksLikeName(id) ? undefined : id,
    wantsProgress: params?._meta?.progressToken !== undefined,
    awaitedApproval:
      params?.inputResponses?.approval?.action === "accept" ? uuid.safeParse(params.requestState).data : undefined,
  };
}
