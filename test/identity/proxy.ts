import { once } from "node:events";
import { createServer, request } from "node:http";
import { pipeline } from "node:stream";
import { startServer } from "@picket/server/commands/replica/start.ts";
import { createLog } from "@picket/server/platform/log.ts";

/** A reverse proxy on loopback. Each request goes, with its own Host and Origin, to the port that `portFor` names. */
export async function startProxy(portFor, addedHeaders = {}, ownPort = 0) {
  const proxy = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const options = { host: "127.0.0.1", port: portFor(), method, path, agent: false };
    const upstream = request({ ...options, headers: { ...headers, ...addedHeaders } }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      pipeline(answer, outgoing, () => {});
    });
    upstream.on("error", () => outgoing.destroy());
    incoming.pipe(upstream);
  });
  await once(proxy.listen(ownPort, "127.0.0.1"), "listening");
  const close = async () => proxy.close().closeAllConnections();
  return { url: `http://127.0.0.1:${proxy.address().port}`, close, [Symbol.asyncDispose]: close };
}

/** Two more servers on a stack's database, which take requests in turn at an address of their own. */
export async function startReplicas(stack) {
  let servers = [];
  let turn = 0;
  const proxy = await startProxy(() => servers[turn++ % servers.length].port);
  const stop = () => Promise.all(servers.map((server) => server.close()));

  async function restart(changes = {}) {
    await stop();
    const { config, database, now } = stack.services;
    const options = { config: { ...config, url: proxy.url, ...changes }, database, now, log: createLog("silent") };
    servers = await Promise.all([1, 2].map(() => startServer({ ...options, host: "127.0.0.1", port: 0 })));
    return servers[0].services;
  }
  await restart();
  return {
    url: proxy.url,
    mcpUrl: `${proxy.url}/mcp`,
    googleUrl: stack.googleUrl,
    restart,
    [Symbol.asyncDispose]: () => proxy.close().then(stop),
  };
}
