import { createMetrics } from "@picket/server/commands/replica/metrics.ts";
import { startServer } from "@picket/server/commands/replica/start.ts";
import { expect, test } from "vitest";
import { callOnce, controlClient } from "../support/control.ts";
import { ANA, BO, useMcpGate } from "./setup.ts";

const gate = useMcpGate(
  [{ id: "memo", text: "Net 30.", access: { [BO]: "writer" } }],
  {},
  { allowance: { dailyRequests: 10, userPercent: 60 } },
);
const TOOL = "drive_get_picked_permissions";
const ask = (agent) => agent.call(TOOL, { file_id: "memo" });
const outcomes = async (calls) => (await Promise.all(calls)).map(({ outcome }) => outcome).sort();

test("two replicas keep to one person's share and to the project's limit, until the next day", async () => {
  const { config, database, log, now } = gate.services;
  const other = await startServer({ config, database, log, now, host: "127.0.0.1", port: 0 });
  await using _ = { [Symbol.asyncDispose]: other.close };
  const there = () =>
    callOnce({ mcpUrl: `http://127.0.0.1:${other.port}/mcp` }, gate.keys[ANA], TOOL, { file_id: "memo" });
  expect((await gate.read("memo")).outcome).toBe("allowed");

  const racing = Array.from({ length: 8 }, (_, n) => (n % 2 ? there() : ask(gate.ana)));
  expect(await outcomes(racing)).toEqual([...Array(5).fill("allowed"), ...Array(3).fill("rate_limited")]);
  expect((await ask(gate.ana)).message).toContain("midnight Pacific time");
  expect((await gate.read("memo")).outcome).toBe("allowed");

  const bo = await outcomes(Array.from({ length: 5 }, () => ask(gate.bo)));
  expect(bo).toEqual([...Array(4).fill("allowed"), "upstream_unavailable"]);
  expect(gate.mcpKinds()).toHaveLength(10);
  const use = async () => (await controlClient(gate).overview.health.query()).allowance;
  expect(await use()).toEqual({ used: 10, limit: 10, mostByOne: 6, userLimit: 6 });

  await using metrics = await createMetrics().serve(gate.services, { host: "127.0.0.1", port: 0 });
  const scraped = await fetch(`http://127.0.0.1:${metrics.address().port}/metrics`, {
    headers: { connection: "close" },
  });
  expect(await scraped.text()).toMatch(/^picket_mcp_requests_today 10$/m);

  gate.advance(25 * 3_600_000);
  expect((await ask(gate.ana)).outcome).toBe("allowed");
  expect(await use()).toMatchObject({ used: 1, mostByOne: 1 });
});
