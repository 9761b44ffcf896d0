import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";

const MODERN = "2026-07-28";

export const speaksModern = (request: Request): boolean => request.headers.get("mcp-protocol-version") === MODERN;

/** Serves one request in whichever protocol era it speaks. Stateless in both. */
export async function serve(
  request: Request,
  parsedBody: unknown,
  streams: boolean,
  makeServer: () => Server,
): Promise<Response> {
  // The handler checks the body against this header, so it need not be classified twice.
  if (speaksModern(request) || !(await isLegacyRequest(request, parsedBody)))
    // A shared handler would keep a set of the servers in flight, which carries every request into the old heap.
    return createMcpHandler(makeServer, { legacy: "reject" }).fetch(request, { parsedBody });
  // An event stream costs twice what plain JSON does, so it is used only where progress is wanted.
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: !streams,
  });
  await makeServer().connect(transport);
  return transport.handleRequest(request, { parsedBody });
}
