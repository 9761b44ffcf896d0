import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, test } from "vitest";
import { runPicket } from "../support/deployment.ts";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, CY, DEE, handOut, read, WORLD } from "./handbook.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());
await handOut(stack);
const env = { PICKET_URL: stack.url, PICKET_TOKEN: stack.adminToken };
const picket = (line) => runPicket(line.split(" "), env);

test("exposure prints who got a file, for a person and as JSON", async () => {
  const [text, json] = await Promise.all([
    picket("exposure --file handbook"),
    picket("exposure --file handbook --json"),
  ]);
  expect(text.stdout).toMatch(new RegExp(`its content\n  ${DEE}.*\n  ${CY}.*\n\n.*its name\n  ${BO}.*\n  ${ANA}`));
  expect(JSON.parse(json.stdout).disclosures[0]).toMatchObject({ user: DEE, agent: "key", level: "content", calls: 1 });
});

test.each([
  [`freeze --user ${ANA}`, `unfreeze --user ${ANA}`, "frozen"],
  ["pause", "resume", "service_off"],
])("%s holds until it is undone", async (stop, undo, reason) => {
  expect([(await picket(stop)).code, await read(stack, ANA, "memo")]).toEqual([0, reason]);
  expect([(await picket(undo)).code, await read(stack, ANA, "memo")]).toEqual([0, "allowed"]);
});

test("a freeze that is unclear changes nothing, and one of a file's name says so", async () => {
  for (const line of ["freeze", `freeze --user ${ANA} --file memo`, "freeze --file handbook --file memo"])
    expect((await picket(line)).code).toBe(2);
  expect(await read(stack, ANA, "memo")).toBe("allowed");
  expect((await picket("freeze --file Handbook")).stderr).toContain("give its link");
});

test("an export refuses a repeated filter, and says when its agent is unknown", async () => {
  const [repeated, misspelt] = await Promise.all([
    picket("audit export --file handbook --file memo"),
    picket("audit export --agent chatgtp"),
  ]);
  expect(repeated).toMatchObject({ code: 2, stdout: "" });
  expect(misspelt).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("no such client") });
});

test("audit follow prints rows as they come, and goes on from its cursor file", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "picket-"));
  const file = join(folder.path, "cursor");
  async function followUntil(event, act) {
    const cli = join(import.meta.dirname, "../../server/src/cli.ts");
    const child = spawn(process.execPath, [cli, "audit", "follow", "--cursor-file", file], { env });
    await using _ = { [Symbol.asyncDispose]: () => child.kill() && once(child, "close") };
    const rows = [];
    createInterface(child.stdout).on("line", (line) => rows.push(JSON.parse(line)));
    await act(rows);
    await expect.poll(() => rows.at(-1)?.event, { timeout: 30_000 }).toBe(event);
    await expect.poll(() => readFile(file, "utf8"), { timeout: 30_000 }).toContain(`.${rows.at(-1).id}\n`);
    return rows.map((row) => row.event);
  }
  // The first reading of the feed leaves a row of its own, which must come before the last one that is awaited.
  async function revokeOnceFollowing(rows) {
    await expect.poll(() => rows.length, { timeout: 30_000 }).toBeGreaterThan(0);
    await picket(`revoke --user ${BO}`);
  }
  expect(await followUntil("drive_disconnected", revokeOnceFollowing)).toContain("user_revoked");
  expect(await followUntil("call", () => read(stack, ANA, "memo"))).toEqual(["call"]);
});
