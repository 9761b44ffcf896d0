import { directoryLink } from "@picket/db";
import { afterAll, expect, test } from "vitest";
import { callOnce, controlClient } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const ANA = "ana@example.com";
const choices = (...names) => [{ id: "F", name: "Level", choices: names.map((name) => ({ id: name[0], name })) }];
const stack = await startTestStack({
  users: [{ email: ANA, admin: true }],
  labels: [
    { id: "CLS", name: "Classification", fields: choices("Public", "Confidential") },
    { id: "AUD", name: "Audience", fields: choices("Public", "Board") },
    { id: "HOLD", name: "Legal hold", readers: [ANA] },
  ],
  files: ["P", "C"].map((id) => ({ id: `file-${id}`, text: "Net 30.", owner: ANA, labels: [`CLS.F.${id}`] })),
  picks: { [ANA]: ["file-P", "file-C"] },
});
afterAll(() => stack.close());

const { policy } = controlClient(stack);
const blocking = (label, more = "") => ({
  text: `version: 1\norgUnits:\n  /: { service: on, apiKeys: on, blockedLabels: ["${label}"] }\n${more}`,
});
const read = async (id) => (await callOnce(stack, stack.keys[ANA], "drive_read_picked_file", { file_id: id })).outcome;

test.each(["Confidential", "classification:confidential", "CLS.F.C"])(
  "%s blocks that choice alone, and is stored by id",
  async (name) => {
    const tests = "tests: [{ orgUnit: /, file: { labels: [Confidential] }, expect: label_blocked }]";
    await policy.applyFile.mutate(blocking(name, tests));
    expect([await read("file-C"), await read("file-P")]).toEqual(["label_blocked", "allowed"]);
    expect((await policy.current.query()).orgUnits[0].settings.blockedLabels).toEqual(["CLS.F.C"]);
    const { text } = await policy.get.query();
    expect(text).toContain("Classification: Confidential");
    expect((await policy.applyFile.mutate({ text })).status).toBe("unchanged");
  },
);

test("a name that matches none, or several, is refused with its line", async () => {
  await expect(policy.plan.query(blocking("Legal holds"))).rejects.toThrow(
    /^line 3: Unknown label .* nearest match is "Legal hold"/,
  );
  await expect(policy.plan.query(blocking("Public"))).rejects.toThrow(/^line 3: "Public" names several labels/);
});

test("plan names labels, and warns of one that not everyone may read", async () => {
  const { changes, warnings } = await policy.plan.query(blocking("Legal hold"));
  expect(changes[0].text).toBe("/ blockedLabels: +Legal hold -Classification: Confidential");
  expect(warnings).toEqual([expect.stringContaining("Not everyone may read")]);
});

test("while labels cannot be read, ids pass and are said to be unchecked", async () => {
  await stack.services.db.update(directoryLink).set({ labelsError: "Grant the scope." });
  expect((await policy.plan.query(blocking("NEW1"))).warnings).toEqual([
    expect.stringMatching(/unchecked.*Grant the scope/),
  ]);
  await expect(policy.plan.query(blocking("Top secret"))).rejects.toThrow("Grant the scope.");
});
