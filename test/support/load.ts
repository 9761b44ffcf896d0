import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { readResult } from "./mcp.ts";

const agent = new Agent({ keepAlive: true });

/** One tool call with no client around it, so that a test can make thousands. It rejects if no answer comes. */
export async function rawCall(mcpUrl, key, name, args = {}, signal = undefined) {
  const headers = {
    authorization: `Bearer ${key}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    "mcp-protocol-version": "2025-11-25",
  };
  const response = await new Promise((resolve, reject) =>
    request(mcpUrl, { method: "POST", headers, agent, signal }, resolve)
      .on("error", reject)
      .end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } })),
  );
  const { result, error } = JSON.parse(await text(response));
  const status = response.statusCode;
  return result ? { status, ...readResult(result) } : { status, outcome: `http_${status}`, message: error.message };
}

export const readFile = (replica, key, id, signal = undefined) =>
  rawCall(replica.mcpUrl, key, "drive_read_picked_file", { file_id: id }, signal);

/** Runs `turn(worker, round)` on several workers at once, until `stop` or for `maxMs` at most. */
export function startLoad(workers, turn, maxMs = 120_000) {
  let endAt = performance.now() + maxMs;
  const done = Promise.all(
    Array.from({ length: workers }, async (_, worker) => {
      for (let round = 0; performance.now() < endAt; round++) await turn(worker, round);
    }),
  );
  return {
    done,
    stop() {
      endAt = 0;
      return done;
    },
  };
}

export const tally = (answers) =>
  Object.fromEntries(
    [...Map.groupBy(answers, ({ outcome }) => outcome)].map(([outcome, all]) => [outcome, all.length]),
  );

/** A replica's samples, each under its name and labels as Prometheus prints them. */
export async function readMetrics(port) {
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split("\n");
  return Object.fromEntries(
    lines
      .filter((line) => /^\w/.test(line))
      .map((line) => [line.slice(0, line.lastIndexOf(" ")), Number(line.split(" ").at(-1))]),
  );
}
