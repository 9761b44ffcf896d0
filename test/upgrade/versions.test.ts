import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { restoreDump } from "@picket/db/testing";
import { expect, onTestFinished, test } from "vitest";
import { environmentFor, runPicket } from "../support/deployment.ts";
import { freePort, SHORT_RUN } from "../support/process.ts";
import { pathOf, textOf } from "./released.ts";

const inProject = (path) => join(import.meta.dirname, "../..", path);
const jsonOf = (path) => JSON.parse(readFileSync(inProject(path), "utf8"));

test("the released migration is unchanged, and every other one is dated after it", () => {
  const [first, ...later] = jsonOf("db/migrations/meta/_journal.json").entries;
  const digest = hash("sha256", readFileSync(inProject(`db/migrations/${first.tag}.sql`)));
  expect(textOf("dump.sql")).toContain(`(1, '${digest}', ${first.when})`);
  expect(later.filter(({ when }) => when <= first.when)).toEqual([]);
});

test("the release's scenario passes, with its world and policy files", async () => {
  const args = [inProject("harness/src/cli.ts"), "run", pathOf("scenarios"), "--policy", pathOf("policy.yaml")];
  const { stdout } = await promisify(execFile)(process.execPath, [SHORT_RUN, ...args]);
  expect(stdout).toMatch(/\b[1-9]\d* cases passed/);
});

test("--version prints the package's version", async () => {
  expect(await runPicket(["--version"], {})).toMatchObject({ code: 0, stdout: `${jsonOf("package.json").version}\n` });
});

test("serve and doctor stop at a database that a newer release has migrated", async () => {
  const future = "insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 99999999999999);";
  const { url: databaseUrl, drop } = await restoreDump(textOf("dump.sql") + future);
  onTestFinished(drop);
  const url = `http://127.0.0.1:${await freePort()}`;
  for (const command of ["serve", "doctor"]) {
    const { code, stdout, stderr } = await runPicket([command], environmentFor({ databaseUrl, googleUrl: url, url }));
    expect(stdout + stderr).toMatch(/upgraded by a newer release of Picket.*Run that release/s);
    expect(code).toBe(1);
  }
});
