import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { installPackage } from "@picket/harness/peer/install.ts";
import { type Launch, prepareLaunch } from "@picket/harness/peer/launch.ts";

export const PEER = "@piotr-agier/google-drive-mcp@2.10.0";

interface Upstream {
  googleUrl: string;
  /** An access token that the fake accepts. */
  token: string;
}

/** What a stdio transport needs to start the peer, confined to the fake. The first use installs it. */
export async function peerLaunch({ googleUrl, token }: Upstream, env: Record<string, string> = {}): Promise<Launch> {
  return prepareLaunch([await installPackage(PEER)], googleUrl, { GOOGLE_DRIVE_MCP_ACCESS_TOKEN: token, ...env });
}

/** The peer over HTTP on loopback. It keeps sessions and answers in SSE. */
export async function startPeer(upstream: Upstream) {
  const port = await freePort();
  const launch = await peerLaunch(upstream, {
    MCP_TRANSPORT: "http",
    MCP_HTTP_HOST: "127.0.0.1",
    MCP_HTTP_PORT: String(port),
  });
  const started = performance.now();
  const child = spawn(launch.command, launch.args, { ...launch, stdio: ["ignore", "ignore", launch.stderr] });
  const exited = once(child, "exit");
  const close = async () => {
    child.kill("SIGKILL");
    await exited;
    launch.cleanUp();
  };
  const mcpUrl = `http://127.0.0.1:${port}/mcp`;
  while (!(await fetch(mcpUrl).catch(() => undefined))) {
    if (child.exitCode !== null || performance.now() - started > 60_000) {
      const output = launch.lastOutput();
      await close();
      throw new Error(`${PEER} did not start:\n${output}`);
    }
    await sleep(20);
  }
  return {
    mcpUrl,
    pid: child.pid as number,
    startMs: performance.now() - started,
    close,
    [Symbol.asyncDispose]: close,
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await server[Symbol.asyncDispose]();
  return port;
}
