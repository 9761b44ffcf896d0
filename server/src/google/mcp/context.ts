import { type Drive, type DriveFile, DriveRefusal, type FileRef, type GoogleQuestion } from "../drive.ts";
import { type CallTool, type McpSession, toolCaller } from "./call-tool.ts";
import type { McpServer } from "./rpc.ts";

/** What the methods of one call's `Drive` share. */
export interface Context {
  callTool: CallTool;
  /** The facts that policy needs, which only REST has. This is the one request that does not go through MCP. */
  get: Drive["get"];
  /** What `get` last said of a file during this call. */
  known(file: FileRef): DriveFile | undefined;
  /** Makes a request's `confirm`. `shown` is what the person sees of the request, beside its files. */
  asking(files: FileRef[], shown?: GoogleQuestion["shown"]): (question: string) => Promise<void>;
}

export function createContext(server: McpServer, session: McpSession, get: Drive["get"]): Context {
  const seen = new Map<string, DriveFile>();
  return {
    callTool: toolCaller(server, session),
    async get(refs, setAside) {
      const files = await get(refs, setAside);
      for (const file of files) if (file) seen.set(file.id, file);
      return files;
    },
    known: ({ id }) => seen.get(id),
    asking:
      (refs, shown = {}) =>
      async (question) => {
        if (!session.confirm) throw new DriveRefusal("forbidden");
        const files = refs.flatMap(({ id }) => seen.get(id) ?? []);
        await session.confirm({ question, files, shown });
      },
  };
}
