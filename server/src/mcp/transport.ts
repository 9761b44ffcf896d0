import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";

/** Serves one request in whichever protocol era it speaks. Stateless in both. */
export function createTransport(): (request: Request, parsedBody: unknown, server: () => Server) => Promise<Response> {
  const servers = new WeakMap<Request, () => Server>();
  const modern = createMcpHandler(({ requestInfo }) => (servers.get(requestInfo as Request) as () => Server)());

  return async (request, parsedBody, makeServer) => {
    if (!(await isLegacyRequest(request, parsedBody))) {
      servers.set(request, makeServer);
      return modern.fetch(request, { parsedBody });
    }
    // The handler's own way with older clients is an event stream, which costs twice what plain JSON does.
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      enableJsonResponse: true,
    });
    await makeServer().connect(transport);
    return transport.handleRequest(request, { parsedBody });
  };
}
