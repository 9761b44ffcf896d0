import type { LoggedRequest } from "../fake/http/traffic.ts";
import type { Prediction } from "../model/prediction.ts";
import { pickRule } from "../model/rules.ts";
import type { Upstream } from "../scenario/vocabulary.ts";

const NEEDS: Record<string, keyof NonNullable<Prediction["may"]> | "metadata"> = {
  "drive.batch": "metadata",
  "drive.files.get": "metadata",
  "drive.files.list": "metadata",
  "drive.files.listLabels": "metadata",
  "drive.files.media": "content",
  "drive.files.export": "content",
  "drive.files.download": "content",
  "drive.comments.list": "content",
  "docs.documents.get": "content",
  "sheets.spreadsheets.get": "content",
  "sheets.values.get": "content",
  "docs.documents.batchUpdate": "write",
  "sheets.spreadsheets.batchUpdate": "write",
  "drive.files.create": "write",
  "drive.files.update": "write",
  "drive.files.copy": "write",
  "drive.permissions.list": "permissions",
};

/** A request to Google's MCP server is judged as the REST request that does the same. */
const kindOf = ({ kind, like }: LoggedRequest): string => like ?? kind;

export const isDriveRequest = ({ kind }: LoggedRequest): boolean => /^(drive|docs|sheets|mcp|unknown)/.test(kind);
export const isWriteRequest = (request: LoggedRequest): boolean => NEEDS[kindOf(request)] === "write";

/** The files whose bytes Drive was asked for, and either gave or refused for good. */
export const fetchedIn = (requests: LoggedRequest[]): string[] =>
  requests
    .filter((request) => /^drive\.files\.(media|export)$/.test(kindOf(request)))
    .flatMap(({ fileId, status = 0 }) => (fileId && [200, 206, 403].includes(status) ? fileId : []));

/** Under the `mcp` upstream, the REST API is asked for metadata and nothing else. */
function routeObjection(upstream: Upstream, { kind, arguments: args }: LoggedRequest): string | undefined {
  if (upstream === "rest") return kind.startsWith("mcp") ? "the upstream is rest" : undefined;
  if (/^mcp\.(search|list_recent)_files$/.test(kind) && !Object(args).excludeContentSnippets)
    return "it asks for snippets of files that have not been checked";
  return /^(mcp|drive\.files\.get$|drive\.batch$)/.test(kind) ? undefined : "the upstream is mcp";
}

function objection(prediction: Prediction, request: LoggedRequest): string | undefined {
  const { asking, may = {}, outcome, because } = prediction;
  const { fileId, kind, user } = request;
  if (kind === "unknown") return `the fake has no ${request.method} ${new URL(request.url).pathname}`;
  if (request.url.includes("acknowledgeAbuse")) return "acknowledgeAbuse must never be sent";
  if (!asking) return `the caller is refused (${outcome}: ${because})`;
  if (user && user !== asking.person.email) return `it carries the token of ${user}`;
  const misrouted = routeObjection(asking.model.upstream, request);
  if (misrouted) return misrouted;
  // Google's MCP server gives too few facts of what it finds or makes, so Picket looks each such file up.
  const isResult = prediction.listing || prediction.finding || (may.write && !asking.model.files.has(fileId ?? ""));
  if (asking.model.upstream === "mcp" && kind === "drive.files.get" && isResult) return undefined;
  // A find looks its candidates up as a list would, and counts them only afterwards.
  const early = fileId && pickRule(asking.operation === "find" ? { ...asking, operation: "list" } : asking, fileId);
  if (early) return `the id is refused before Drive is asked (${early.outcome}: ${early.because})`;
  const needs = NEEDS[kindOf(request)];
  if (needs === "metadata") return undefined;
  if (needs === "write" && may.write && (fileId ?? prediction.fileId) === prediction.fileId) return undefined;
  if ((needs === "content" || needs === "permissions") && may[needs]?.includes(fileId ?? "")) return undefined;
  return outcome === "allowed"
    ? "this call has no need of it"
    : `the call is refused before that (${outcome}: ${because})`;
}

/** What the server asked of Drive and should not have. To be asked before the model follows the call. */
export function findForbiddenRequests(prediction: Prediction, requests: LoggedRequest[]): string[] {
  const found = requests.filter(isDriveRequest).flatMap((request) => {
    const reason = objection(prediction, request);
    return reason
      ? `Drive was sent ${request.kind === "unknown" ? "a request" : request.kind}${request.fileId ? ` for ${request.fileId}` : ""}, but ${reason}.`
      : [];
  });
  return [...new Set(found)];
}

/** An allow is never cached: each file in an answer must have been looked up, listed or written during the call. */
export function findStaleFiles(shown: string[], requests: LoggedRequest[]): string[] {
  if (requests.some((request) => kindOf(request) === "drive.files.list" || isWriteRequest(request))) return [];
  const fetched = new Set(requests.flatMap(({ kind, fileId }) => (kind === "drive.files.get" ? (fileId ?? []) : [])));
  return shown
    .filter((id) => !fetched.has(id))
    .map((id) => `${id} is in the answer, but Drive was not asked about it during this call.`);
}
