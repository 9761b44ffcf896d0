import type { Abilities, DriveSession } from "../../google/drive.ts";
import { type Drive, DriveRefusal } from "../../google/drive.ts";
import { MCP_ABILITIES, openMcpDrive } from "../../google/mcp/open-drive.ts";
import { createClient } from "../../google/rest/client.ts";
import { createHttp } from "../../google/rest/http.ts";
import { openDrive } from "../../google/rest/open-drive.ts";
import type { Core } from "../../platform/core.ts";
import { countRequest } from "../allowance/allowance.ts";
import { type AccessToken, createTokens, type GrantRef } from "./tokens.ts";

export interface Drives {
  abilities: Abilities;
  open(grant: GrantRef, session: Omit<DriveSession, "token">): Drive;
  /** The only Google token that ever leaves the server: short-lived, `drive.file` alone. Undefined unless connected. */
  pickerToken(userId: string): Promise<AccessToken | undefined>;
  close(): Promise<void>;
}

export function createDrives(core: Core, deadlineMs: number): Drives {
  // A third, so that a request which stalls can still be tried again.
  const http = createHttp(Math.ceil(deadlineMs / 3));
  const client = createClient(http, core.config.google.endpoints);
  const tokens = createTokens(core);
  const mcp = core.config.upstream === "mcp" && { http, url: core.config.google.endpoints.driveMcp };

  return {
    abilities: mcp ? MCP_ABILITIES : {},
    open(grant, given) {
      const session: DriveSession = { ...given, token: async (rejected) => (await tokens.get(grant, rejected)).token };
      const rest = openDrive(client, session);
      if (!mcp) return rest;
      return openMcpDrive(mcp, { ...session, countRequest: () => countRequest(core, grant.userId) }, rest.get);
    },
    pickerToken: (userId) =>
      tokens.forBrowser({ userId, access: "picked" }).catch((error) => {
        if (error instanceof DriveRefusal) return undefined;
        throw error;
      }),
    close: http.close,
  };
}
