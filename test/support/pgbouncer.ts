import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";
import { type Postgres, unprivilegedOwner } from "./postgres.ts";
import { freePort, waitForOutput } from "./process.ts";

const HOW_TO_GET = "PgBouncer was not found. Install it (`apt-get install pgbouncer` or `brew install pgbouncer`).";

const program = which.sync("pgbouncer", { nothrow: true, path: `${process.env.PATH}${delimiter}/usr/sbin` });

/** For `describe.skipIf`. In CI, nothing is skipped. */
export function lacksPgBouncer(): boolean {
  if (program) return false;
  if (process.env.CI === "true") throw new Error(HOW_TO_GET);
  process.stderr.write(`Skipping a suite. ${HOW_TO_GET}\n`);
  return true;
}

/** A PgBouncer on loopback in front of a private Postgres, with its default settings but for the mode. */
export async function startPgBouncer(postgresUrl: string, mode: "session" | "transaction"): Promise<Postgres> {
  const url = new URL(postgresUrl);
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "picket-pgbouncer-"));
  await chmod(folder, 0o755);
  const settings = `
[databases]
* = host=127.0.0.1 port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
`;
  await writeFile(join(folder, "pgbouncer.ini"), settings);
  const child = spawn(program, ["pgbouncer.ini"], { ...unprivilegedOwner(), cwd: folder });
  const exited = once(child, "exit");
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  await waitForOutput(child, /process up/);
  url.port = String(port);
  return {
    url: url.href,
    async close() {
      kill();
      process.off("exit", kill);
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
