import { z } from "zod";
import { isNative } from "../../world/mime-types.ts";
import { FAKE_APP } from "../app.ts";
import { ApiError, errorReply } from "../http/api-error.ts";
import { type ApiContext, callerOf } from "../http/api-method.ts";
import { jsonBody } from "../http/body.ts";
import { type Call, type Context, json, type Reply, type Route } from "../http/route.ts";
import { ineligible, ToolError } from "./drive.ts";
import { confirmationFor, type Params, paramsSchema } from "./review.ts";
import { INPUTS, isToolName, listedTools, type ToolName } from "./schemas.ts";
import { TOOLS, tooLarge } from "./tools.ts";

const REVISIONS = ["2026-07-28", "2025-11-25"];

const requestSchema = z.object({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string(),
  params: paramsSchema.prefault({}),
});

const requestIn = async (call: Call) => requestSchema.safeParse(await jsonBody(call).catch(() => undefined)).data;

/** The REST request that does the same. An export is told from a download by the file's type. */
const LIKE: Record<ToolName, string> = {
  search_files: "drive.files.list",
  list_recent_files: "drive.files.list",
  get_file_metadata: "drive.files.get",
  get_file_permissions: "drive.permissions.list",
  read_file_content: "drive.comments.list",
  download_file_content: "drive.files.media",
  create_file: "drive.files.create",
  copy_file: "drive.files.copy",
  update_file: "drive.files.update",
  upload_file_revision: "drive.files.update",
};

type Outcome = { status?: number } & ({ result: object } | { error: { code: number; message: string } });

const rpcError = (code: number, message: string, status = 400): Outcome => ({ status, error: { code, message } });

/** Drive's own errors, in the server's words where those are known. */
function inWords({ reason, reply }: ApiError, fileId = ""): ToolError {
  if (reason === "notFound" || reason === "appNotAuthorizedToFile")
    return new ToolError("Requested entity was not found.", 404);
  if (/^cannot(Download|Export)/.test(reason)) return ineligible(fileId);
  if (reason === "exportSizeLimitExceeded") return tooLarge();
  const { message, errors } = JSON.parse(String(reply.body)).error;
  return new ToolError(errors[0].location === "pageToken" ? "Invalid page token." : message, reply.status);
}

function failure({ message, status, reason }: ToolError, form: "tool" | "http" | "rpc"): Outcome {
  if (form === "rpc" && !reason) return rpcError(-32000, message, status);
  const _meta = reason && { "google.com/error": { details: [{ reason }] } };
  const result = { resultType: "complete", isError: true, content: [{ type: "text", text: message }], _meta };
  return { status: form === "tool" ? 200 : status, result };
}

/** What stops every call of this client, if anything does. */
function unadmitted({ conditions: { mcp }, scopes }: ApiContext): string | undefined {
  if (!mcp.enabled) return `Drive MCP API has not been used in project ${FAKE_APP.appId} before or it is disabled.`;
  if (!mcp.agentFlag) return "The caller does not have permission";
  const accepted = ["drive", "drive.readonly", ...(mcp.driveFile === "accepted" ? ["drive.file"] : [])];
  return accepted.some((scope) => scopes.includes(scope))
    ? undefined
    : "Request had insufficient authentication scopes.";
}

async function callTool(context: ApiContext, params: Params): Promise<Outcome> {
  const { mcp } = context.conditions;
  const { name } = params;
  const stopped = unadmitted(context);
  if (stopped) return failure(new ToolError(stopped, 403), "http");
  if (!isToolName(name) || mcp.dropped.includes(name)) return rpcError(-32602, `Unknown tool: ${name}`);
  const { data } = INPUTS[name].safeParse(params.arguments);
  if (!data || Object.keys(data).some((key) => mcp.dropped.includes(`${name}.${key}`)))
    return rpcError(-32602, "Request contains an invalid argument.");
  try {
    const asking = confirmationFor(context, params);
    const canAsk = params._meta["io.modelcontextprotocol/clientCapabilities"]?.elicitation;
    if (asking) return canAsk ? { result: asking } : rpcError(-32021, "MissingRequiredClientCapability");
    const output: { content?: string } = await TOOLS[name](context, data as never);
    if (name === "download_file_content" && mcp.download === "resource") {
      const resource = { uri: `googledrive://file/${params.arguments.fileId}`, blob: output.content ?? "" };
      return { result: { resultType: "complete", content: [{ type: "resource", resource }] } };
    }
    const content = [{ type: "text", text: JSON.stringify(output) }];
    return {
      result: { resultType: "complete", content, structuredContent: mcp.output === "both" ? output : undefined },
    };
  } catch (error) {
    if (error instanceof ApiError) return failure(inWords(error, params.arguments.fileId), mcp.errors);
    if (error instanceof ToolError) return failure(error, mcp.errors);
    throw error;
  }
}

async function answer(context: Context): Promise<Reply> {
  const request = await requestIn(context);
  const send = ({ status = 200, ...outcome }: Outcome): Reply => {
    const reply = json({ jsonrpc: "2.0", id: request?.id ?? null, ...outcome }, status);
    if (context.conditions.mcp.envelope === "json") return reply;
    return {
      status,
      headers: { "content-type": "text/event-stream" },
      body: `event: message\ndata: ${reply.body}\n\n`,
    };
  };
  if (!request) return send(rpcError(-32600, "Invalid Request"));
  const { id, method, params } = request;
  const revision = context.header("mcp-protocol-version") ?? "2025-11-25";
  const headersAgree = context.header("mcp-method") === method && (context.header("mcp-name") ?? "") === params.name;
  if (revision === REVISIONS[0] && !headersAgree) return send(rpcError(-32020, "Header mismatch"));
  if (id === undefined) return { status: 202, headers: {} };

  const capabilities = { tools: {} };
  const listed = { resultType: "complete", ttlMs: 0, cacheScope: "private" };
  if (method === "server/discover") return send({ result: { ...listed, supportedVersions: REVISIONS, capabilities } });
  if (method === "initialize")
    return send({
      result: { protocolVersion: REVISIONS[1], capabilities, serverInfo: { name: "fake-drive", version: "1" } },
    });
  if (method === "tools/list")
    return send({ result: { ...listed, tools: listedTools(context.conditions.mcp.dropped) } });
  if (method !== "tools/call") return send(rpcError(-32601, "Method not found", 404));

  const caller = callerOf(context.store, context);
  if (!caller) return errorReply("authError", { message: "Request is missing required authentication credential." });
  return send(await callTool({ ...context, ...caller, query: new URLSearchParams(), send: json }, params));
}

/** Google's Drive MCP server. */
export const mcpRoutes: Route[] = [
  {
    kind: "mcp",
    method: "POST",
    path: "/mcp/v1",
    answer,
    async describe(call, store) {
      const { method = "unknown", params } = (await requestIn(call)) ?? {};
      if (method !== "tools/call" || !params || !isToolName(params.name))
        return { kind: `mcp.${method.replace("/", ".")}` };
      const { name, arguments: args } = params;
      const isExport =
        name === "download_file_content" && isNative(store.state.files.get(args.fileId ?? "")?.mimeType ?? "");
      const { textContent, base64Content, ...logged } = args;
      return {
        kind: `mcp.${name}`,
        like: isExport ? "drive.files.export" : LIKE[name],
        fileId: args.fileId,
        arguments: logged,
      };
    },
  },
  { kind: "mcp", method: "GET", path: "/mcp/v1", answer: () => ({ status: 405, headers: { allow: "POST" } }) },
];
