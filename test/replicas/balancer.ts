import { once } from "node:events";
import { createServer, request } from "node:http";

/** Hands each request to the next replica in turn, as a load balancer with no affinity would. */
export async function startBalancer(port, replicas) {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const forwarded = request(replicas[turn++ % replicas.length].url + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
