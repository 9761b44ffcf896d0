import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startPicket } from "@picket/harness";
import { afterAll, beforeEach, expect, it } from "vitest";
import { connectAgent } from "../support/mcp.ts";

const HARNESS = join(import.meta.dirname, "../../harness");
const EXAMPLE = readFileSync(join(HARNESS, "examples/agent-test.mjs"), "utf8");
const [ANA, BO] = ["ana@example.com", "bo@example.com"];
const world = {
  orgUnits: ["/Legal"],
  users: [{ email: ANA }, { email: BO, orgUnit: "/Legal" }],
  files: [
    { id: "msa", text: "Net 30." },
    { id: "notes", text: "Minutes." },
    { id: "locked", irm: "readers" },
  ],
  picks: { [ANA]: ["msa"] },
};
const policy = `version: 1
orgUnits:
  /: { service: on, create: ask }
  /Legal: { agents: [cursor] }
  /Elsewhere: { service: off }`;

const picket = await startPicket({ world, policy });
beforeEach(() => picket.reset());
afterAll(() => picket.close());

async function call(token, tool, input = {}) {
  await using agent = await connectAgent(picket.mcpUrl, token);
  return await agent.call(tool, input);
}
const read = (token, id) => call(token, "drive_read_picked_file", { file_id: id });

it("runs the example, which the manual shows whole", async () => {
  expect(readFileSync(join(HARNESS, "../docs/testing-agents.md"), "utf8")).toContain(EXAMPLE);
  // In a checkout the package goes by its name in the workspace.
  const script = EXAMPLE.replace('"picket/harness"', '"@picket/harness"');
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
    cwd: HARNESS,
  });
  expect(stdout).toMatch(/pass 1\n.*fail 0/);
});

it("gives each person a token of a client that their policy approves, or of the one asked for", async () => {
  expect((await call(await picket.tokenFor(BO), "drive_list_picked_files")).outcome).toBe("allowed");
  expect((await call(await picket.tokenFor(BO, "claude"), "drive_list_picked_files")).outcome).toBe(
    "agent_not_approved",
  );
  expect(await picket.calls()).toMatchObject([
    { user: BO, tool: "drive_list_picked_files", fileId: null, outcome: "allowed", time: expect.any(Date) },
    { user: BO, outcome: "agent_not_approved" },
  ]);
});

it("says which files could not be picked", async () => {
  expect(await picket.pick(ANA, ["notes", "locked"])).toEqual([
    { fileId: "notes", outcome: "allowed" },
    { fileId: "locked", outcome: "irm" },
  ]);
});

it("forgets picks, approvals, files, cached text and calls at a reset, and keeps tokens", async () => {
  const token = await picket.tokenFor(ANA);
  const create = () => call(token, "drive_create_file", { name: "Draft" });
  await picket.pick(ANA, ["notes"]);
  picket.google.patchFile("msa", { text: "Net 60." });
  expect((await read(token, "msa")).text).toBe("Net 60.");
  await create();
  expect(await picket.approve(ANA)).toBe(1);
  expect((await create()).outcome).toBe("allowed");

  await Promise.all([picket.reset(), picket.reset()]);
  expect(await picket.calls()).toEqual([]);
  expect(picket.google.files().map(({ id }) => id)).toEqual(["msa", "notes", "locked"]);
  picket.google.patchFile("msa", { text: "Net 90." });
  expect((await read(token, "msa")).text).toBe("Net 90.");
  expect((await read(token, "notes")).outcome).toBe("not_picked");
  expect((await create()).outcome).toBe("approval_required");
});

it("names a mistake", async () => {
  await expect(picket.tokenFor("cy@example.com")).rejects.toThrow("no user cy@example.com");
  await expect(picket.pick(ANA, ["nda"])).rejects.toThrow("no file nda");
  await expect(startPicket({ world, policy: "absent.yaml" })).rejects.toThrow("absent.yaml: Cannot be read");
  await expect(startPicket({ world, policy: { version: 1, orgUnits: { "/": { red: "ask" } } } })).rejects.toThrow(
    "red",
  );
});
