import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { searchableText } from "../content/content.ts";
import { reach } from "../drive/reach.ts";
import { capabilitiesOf } from "../drive/restrictions.ts";
import { type View, viewAt } from "../drive/view.ts";
import type { ApiContext, ApiRoute } from "../http/api-method.ts";
import type { Reply } from "../http/route.ts";

// The MCP server stands in front of the same Drive, so its tools ask the fake's REST methods, unseen by the log.

/** A failure that a tool reports in words. */
export class ToolError extends Error {
  readonly status: number;
  readonly reason: string | undefined;

  constructor(text: string, status = 400, reason?: string) {
    super(text);
    this.status = status;
    this.reason = reason;
  }
}

export const ineligible = (id: string): ToolError =>
  new ToolError(
    `Item metadata cannot be retrieved for item ${id} because it is ineligible to be used in generative AI contexts.`,
    403,
  );

export const isEligible = (view: View): boolean => capabilitiesOf(view).canAccessViaGenAi !== false;

/** No tool takes a resource key, so the server either knows them all or none. */
function resourceKeys({ store, conditions }: ApiContext, ids: (string | undefined)[]): string | null {
  if (conditions.mcp.resourceKeys === "missing") return null;
  return ids.map((id = "") => `${id}/${store.state.files.get(id)?.resourceKey}`).join(",");
}

/** The file that a tool names, if the caller can reach it and it is eligible. */
export function eligibleFile(context: ApiContext, id: string): View {
  const view = reach(
    { ...context, header: () => resourceKeys(context, [id]) },
    { use: "metadata", id, anyDrive: true },
  );
  if (!isEligible(view)) throw ineligible(id);
  return view;
}

export interface Asking {
  fileId?: string;
  query?: Record<string, string | number | undefined>;
  metadata?: drive_v3.Schema$File;
  media?: { mimeType: string; bytes: Buffer } | undefined;
}

const BOUNDARY = "a-boundary-that-no-file-holds-5f1c9e";

export async function ask(context: ApiContext, route: ApiRoute, asking: Asking): Promise<Reply> {
  const { fileId = "", query = {}, metadata = {}, media } = asking;
  const url = new URL(media ? "/upload/drive/v3/files" : "/drive/v3/files", context.url);
  const allDrives = route.api.parameters.includes("supportsAllDrives") ? "true" : undefined;
  const parameters = { ...query, supportsAllDrives: allDrives, uploadType: media && "multipart" };
  for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, String(value));

  const part = (type: string): string => `--${BOUNDARY}\r\nContent-Type: ${type}\r\n\r\n`;
  const json = JSON.stringify(metadata);
  const head = media && `${part("application/json")}${json}\r\n${part(media.mimeType)}`;
  const body = head ? [Buffer.from(head), media.bytes, Buffer.from(`\r\n--${BOUNDARY}--`)] : [Buffer.from(json)];
  const headers: Record<string, string | null> = {
    authorization: context.header("authorization"),
    "content-type": `multipart/related; boundary=${BOUNDARY}`,
    "x-goog-drive-resource-keys": resourceKeys(context, [fileId, metadata.parents?.[0]]),
  };
  const header = (name: string): string | null => headers[name] ?? null;
  return route.answer({ ...context, url, params: { fileId }, header, body: async () => Buffer.concat(body) });
}

export async function askFor<Resource>(context: ApiContext, route: ApiRoute, asking: Asking): Promise<Resource> {
  const reply = await ask(context, route, { ...asking, query: { fields: "*", ...asking.query } });
  return JSON.parse(String(reply.body));
}

/** The server's `File`. It has no labels, version, checksum or resource key, and has content unless told not to. */
export function mcpFile(context: ApiContext, file: drive_v3.Schema$File, excludeSnippet = false): object {
  const { id, capabilities, shortcutDetails: shortcut, modifiedTime } = file;
  const view = excludeSnippet ? undefined : viewAt(context.store, context.account, id ?? "");
  return {
    id,
    title: file.name,
    mimeType: file.mimeType,
    description: file.description,
    parentId: file.parents?.[0],
    owner: file.owners?.[0]?.emailAddress,
    sharedDriveId: file.driveId,
    fileSize: file.size,
    fileExtension: file.fileExtension,
    createdTime: file.createdTime,
    modifiedTime,
    etag: Buffer.from(modifiedTime ?? "").toString("base64"),
    viewUrl: file.webViewLink,
    resourceUri: `googledrive://file/${id}`,
    trashed: file.trashed,
    canAddChildren: capabilities?.canAddChildren,
    capabilities: { canAddChildren: capabilities?.canAddChildren, canEdit: capabilities?.canEdit },
    shortcutDetails: shortcut && { targetFileId: shortcut.targetId, targetMimeType: shortcut.targetMimeType },
    contentSnippet: view && searchableText(view.file).slice(0, 5000),
  };
}
