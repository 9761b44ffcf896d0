import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";

/** An HTTPS site on loopback with a certificate for these hosts, and a proxy that leads every tunnel to it. */
export async function startWebsite(hosts, answer) {
  const folder = mkdtempSync(join(tmpdir(), "picket-website-"));
  const [keyFile, certificateFile] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test".split(" ");
  const names = `subjectAltName=${hosts.map((host) => `DNS:${host}`)}`;
  execFileSync("openssl", [...kind, "-addext", names, "-keyout", keyFile, "-out", certificateFile], { stdio: "pipe" });

  const requests = [];
  const site = createServer(
    { key: readFileSync(keyFile), cert: readFileSync(certificateFile) },
    (request, response) => {
      requests.push(request.headers);
      answer(request, response.setHeader("connection", "close"));
    },
  );
  const tunnels = [];
  const proxy = createProxy().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(site.address().port, "127.0.0.1"), socket, () => {});
  });
  await Promise.all([site, proxy].map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  return {
    port: site.address().port,
    proxyUrl: `http://localhost:${proxy.address().port}`,
    certificateFile,
    requests,
    tunnels,
    [Symbol.dispose]() {
      for (const server of [site, proxy]) server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
