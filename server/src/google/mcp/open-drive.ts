import { z } from "zod";
import { Failure } from "../../rules/decision/failure.ts";
import { type Abilities, type Drive, DriveRefusal, type FileRef, type Permission, type Several } from "../drive.ts";
import { UNITS } from "../rest/parameters.ts";
import type { McpSession } from "./call-tool.ts";
import { contentMethods } from "./content.ts";
import { createContext } from "./context.ts";
import { findMethod } from "./find.ts";
import { type McpServer, outputOf } from "./rpc.ts";
import { writeMethods } from "./writes.ts";

const NO_EDITORS =
  "Docs and Sheets cannot be edited here: this Picket reaches Drive through Google's MCP server, which is not known to edit them with access to picked files alone. Make a new file, or ask the user to make the change.";

export const MCP_ABILITIES: Abilities = {
  noEditors: NO_EDITORS,
  uncheckedHits:
    "Files that Google asks the user to confirm, by default those of outsiders, match by name only. To search inside them, use find.",
};

const permissionsSchema = z.object({
  permissions: z
    .array(
      z.object({
        type: z.string().default("unknown"),
        role: z.string().default("unknown"),
        emailAddress: z.string().optional(),
        displayName: z.string().optional(),
      }),
    )
    .default([]),
});

/** The tool has no pages, so a list of exactly one of Drive's pages may have been cut. */
const DRIVE_PAGE = 100;

const noEditors = (): Promise<never> => Promise.reject(new Failure("unsupported_type", NO_EDITORS));

/** `Drive` on Google's MCP server. Of REST it is handed `get` alone, so it cannot try a refused request there. */
export function openMcpDrive(server: McpServer, session: McpSession, get: Drive["get"]): Drive {
  const context = createContext(server, session, get);

  async function permissions(file: FileRef): Promise<Several<Permission>> {
    const request = { units: UNITS.list, confirm: context.asking([file]) };
    const result = await context.callTool("get_file_permissions", { fileId: file.id }, request);
    const items = outputOf(result, permissionsSchema).permissions.map(({ type, role, emailAddress, displayName }) => ({
      type,
      role,
      email: emailAddress,
      domain: type === "domain" ? displayName : undefined,
      name: displayName,
    }));
    return { items, more: items.length === DRIVE_PAGE };
  }

  return {
    ...contentMethods(context, server.http.stallMs),
    ...writeMethods(context),
    get: context.get,
    find: findMethod(context),
    permissions,
    sharing: (file) =>
      permissions(file).catch((error: unknown) => {
        if (error instanceof DriveRefusal && (error.kind === "forbidden" || error.kind === "abusive")) return undefined;
        throw error;
      }),
    docText: noEditors,
    sheetTabs: noEditors,
    sheetValues: noEditors,
    editDoc: noEditors,
    editSheet: noEditors,
  };
}
