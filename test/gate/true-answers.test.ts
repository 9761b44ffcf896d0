import { approvals, eq, picks } from "@picket/db";
import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { expect, test } from "vitest";
import { tally } from "../support/load.ts";
import { BO, MINUTE, useGate } from "./setup.ts";

const gate = useGate({ files: [] }, { create: "allow" });
const times = (count, call) => Promise.all(Array.from({ length: count }, (_, n) => call(n)));
const create = (name, agent = gate.ana) => agent.call("drive_create_file", { name });
const named = (name) => gate.fake.files().filter((file) => file.name === name);
const waiting = () => gate.services.db.$count(approvals, eq(approvals.state, "pending"));

async function allowOnce({ outcome, message }) {
  expect(outcome).toBe("approval_required");
  await answerApproval(gate.services, gate.anaId, /approvals\/([\w-]+)/.exec(message)[1], "once");
}

test("creates at once never pass maxPicks", async () => {
  await gate.setPolicy({ maxPicks: 2 });
  gate.fake.fail({ on: "drive.files.create", effect: "stall", ms: 100 });
  expect(tally(await times(60, (n) => create(`Crowd ${n}`, gate.bo)))).toEqual({ allowed: 2, rate_limited: 58 });
  expect(await gate.services.db.$count(picks, eq(picks.userId, gate.boId))).toBe(2);
  expect(gate.fake.files().filter(({ name, owner }) => name.startsWith("Crowd") && owner === BO)).toHaveLength(2);
});

test("retries at once of an approved write make it once, and leave no request waiting", async () => {
  await gate.setPolicy({ create: "ask" });
  await allowOnce(await create("Approved"));
  expect(tally(await times(8, () => create("Approved")))).toEqual({ allowed: 8 });
  expect([named("Approved").length, await waiting()]).toEqual([1, 0]);
});

test("requests at once never pass the limit of those waiting", async () => {
  await gate.setPolicy({ create: "ask" });
  gate.advance(16 * MINUTE);
  expect(tally(await times(70, (n) => create(`Asked ${n}`)))).toEqual({ approval_required: 50, rate_limited: 20 });
  expect(await waiting()).toBe(50);
});
