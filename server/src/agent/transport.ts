import {
  type AuthInfo,
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";

const MODERN = "2026-07-28";

export const speaksModern = (request: Request): boolean => request.headers.get("mcp-protocol-version") === MODERN;

/** The SDK hands this to its factory untouched, and it is the only thing of ours that it does. */
type Carrier = AuthInfo & { extra: { makeServer(): Server } };

/** Serves one request in whichever protocol era it speaks. Stateless in both. */
export function createTransport(): (
  request: Request,
  parsedBody: unknown,
  streams: boolean,
  server: () => Server,
) => Promise<Response> {
  const modern = createMcpHandler(({ authInfo }) => (authInfo as Carrier).extra.makeServer(), { legacy: "reject" });

  return async (request, parsedBody, streams, makeServer) => {
    // The handler checks the body against this header, so it need not be classified twice.
    if (speaksModern(request) || !(await isLegacyRequest(request, parsedBody))) {
      const authInfo: Carrier = { token: "", clientId: "", scopes: [], extra: { makeServer } };
      return modern.fetch(request, { parsedBody, authInfo });
    }
    // An event stream costs twice what plain JSON does, so it is used only where progress is wanted.
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: !streams,
    });
    await makeServer().connect(transport);
    return transport.handleRequest(request, { parsedBody });
  };
}
