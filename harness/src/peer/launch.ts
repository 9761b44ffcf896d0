import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** How to start another server so that it has a scratch home, none of our environment, and only the fake to talk to. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
  /** A file's descriptor: some servers log every call, and would block on a full pipe. */
  stderr: number;
  lastOutput(): string;
  cleanUp(): void;
}

export function prepareLaunch(args: string[], googleUrl: string, env: Record<string, string>): Launch {
  const home = mkdtempSync(join(tmpdir(), "picket-peer-"));
  const log = join(home, "stderr.log");
  const stderr = openSync(log, "a");
  return {
    command: process.execPath,
    args: ["--import", import.meta.resolve("./preload.ts"), ...args],
    env: {
      ...env,
      HOME: home,
      XDG_CONFIG_HOME: home,
      METADATA_SERVER_DETECTION: "none",
      PICKET_FAKE_GOOGLE_URL: googleUrl,
    },
    cwd: home,
    stderr,
    lastOutput: () => readFileSync(log, "utf8").slice(-2000),
    cleanUp() {
      closeSync(stderr);
      rmSync(home, { recursive: true, force: true });
    },
  };
}
