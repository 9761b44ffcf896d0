import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { ANA, BO, FILES, PATIENTLY, textOf, worldWith } from "../faults/world.ts";
import { controlClient, signedIn } from "../support/control.ts";
import { openDeployment, runPicket } from "../support/deployment.ts";
import { readFile, startLoad } from "../support/load.ts";
import { lacksPostgres, postgresProgram, startCluster } from "../support/postgres.ts";

const run = (program, ...args) => promisify(execFile)(postgresProgram(program), args);

describe.skipIf(lacksPostgres("cluster"))("a backup, taken under load as docs/operations.md says", () => {
  test("restores on another server with keys, picks, policy, Google's tokens and the audit log", async () => {
    await using undo = new AsyncDisposableStack();
    const cluster = async () => undo.adopt(await startCluster(), (postgres) => postgres.close());
    const [postgres, spare] = [await cluster(), await cluster()];
    const folder = undo.adopt(await mkdtemp(join(tmpdir(), "picket-backup-")), (path) => rm(path, { recursive: true }));
    const dump = join(folder, "picket.dump");
    const site = undo.use(await openDeployment(worldWith(), { postgres }));
    const callsSeenBy = async ({ url }) => {
      const { stdout } = await runPicket(["audit", "export"], { PICKET_URL: url, PICKET_TOKEN: site.adminToken });
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .filter(({ tool, user }) => tool && user === BO);
    };

    const before = await site.serve({ PORT: site.port });
    await (await signedIn(site, BO)).me.files.remove.mutate({ fileIds: [FILES[1]] });
    for (const id of FILES.slice(0, 3)) await readFile(before, site.keys[BO], id);
    const calls = await callsSeenBy(before);
    expect(calls).toHaveLength(3);
    const load = startLoad(4, (worker) => readFile(before, site.keys[ANA], FILES[worker]));
    await run("pg_dump", "--format=custom", `--file=${dump}`, postgres.url).finally(load.stop);
    await before.stop("SIGTERM");
    await postgres.stop();

    await run("pg_restore", "--no-owner", "--no-privileges", "--single-transaction", `--dbname=${spare.url}`, dump);
    const env = { ...site.env, DATABASE_URL: spare.url };
    const after = await site.serve({ ...env, PORT: site.port });
    expect(await callsSeenBy(after)).toEqual(calls);
    expect(await readFile(after, site.keys[BO], FILES[0])).toMatchObject({ text: textOf(FILES[0]) });
    expect(await readFile(after, site.keys[BO], FILES[1])).toMatchObject({ outcome: "not_picked" });
    expect(await callsSeenBy(after)).toHaveLength(5);
    expect(await runPicket(["doctor"], env)).toMatchObject({ code: 0 });

    const { directory } = controlClient(site);
    const { lastSuccess } = await directory.status.query();
    await directory.sync.mutate();
    await expect.poll(async () => (await directory.status.query()).lastSuccess.at, PATIENTLY).not.toBe(lastSuccess.at);
  });
});
