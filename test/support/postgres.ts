import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, realpathSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { createScratchDatabase } from "@picket/db/testing";
import { freePort, waitForOutput } from "./process.ts";

const HOW_TO_GET =
  "No Postgres server was found. Install one (`apt-get install postgresql` or `brew install postgresql`), " +
  "or put its `initdb` on PATH.";

const initdb = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...globSync(["/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/opt/homebrew/opt/postgresql*/bin"]).sort().reverse(),
]
  .map((folder) => join(folder, "initdb"))
  .find(existsSync);

/** The other programs lie beside the real file, which PATH may only link to. */
const binaries = initdb && dirname(realpathSync(initdb));

/** The path of one of Postgres's programs, such as `pg_dump`. */
export function postgresProgram(name: string): string {
  if (!binaries) throw new Error(HOW_TO_GET);
  return join(binaries, name);
}

/** For `describe.skipIf`. `cluster` asks for a server that the test may stop. In CI, nothing is skipped. */
export function lacksPostgres(need: "database" | "cluster" = "database"): boolean {
  if (binaries || (need === "database" && process.env.PICKET_TEST_DATABASE_URL)) return false;
  if (process.env.CI === "true") throw new Error(HOW_TO_GET);
  process.stderr.write(`Skipping a suite. ${HOW_TO_GET}\n`);
  return true;
}

export interface Postgres {
  /** An empty database. */
  url: string;
  close(): Promise<void>;
}

export interface Cluster extends Postgres {
  /** The postmaster, whose children are the rest of the server. */
  readonly pid: number | undefined;
  /** Stops as in a crash: nothing is flushed, and the next start recovers. */
  stop(): Promise<void>;
  start(): Promise<void>;
}

/** An empty database, on the server in PICKET_TEST_DATABASE_URL or else on a private one. */
export async function openPostgres(): Promise<Postgres> {
  const serverUrl = process.env.PICKET_TEST_DATABASE_URL;
  // A benchmark's commits wait for the disk, as a deployment's do. A test's need not.
  if (!serverUrl) return startCluster(process.env.VITEST ? { fsync: "off" } : {});
  const { url, drop } = await createScratchDatabase(serverUrl);
  return { url, close: drop };
}

/** A private server on loopback, with Postgres's default settings, durable commits included. */
export async function startCluster(settings: Record<string, string> = {}): Promise<Cluster> {
  const folder = await mkdtemp(join(tmpdir(), "picket-postgres-"));
  const owner = unprivilegedOwner();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  const layout = ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  await promisify(execFile)(postgresProgram("initdb"), layout, options);

  const port = await freePort();
  const flags = Object.entries({ port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings });
  let server: ChildProcess | undefined;
  const kill = (): void => void server?.kill("SIGQUIT");

  async function start(): Promise<void> {
    const args = ["-D", folder, ...flags.flatMap(([name, value]) => ["-c", `${name}=${value}`])];
    server = spawn(postgresProgram("postgres"), args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    process.once("exit", kill);
    await waitForOutput(server, /ready to accept connections/);
  }

  async function stop(): Promise<void> {
    if (!server) return;
    const exited = once(server, "exit");
    kill();
    process.off("exit", kill);
    server = undefined;
    await exited;
  }

  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    get pid() {
      return server?.pid;
    },
    start,
    stop,
    close: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}

/** Postgres and PgBouncer refuse to run as root. */
export function unprivilegedOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
