// Times each feature through each interface that offers it, on a small Workspace with small files and on a large one
// with large files. The console's pages are in console.ts.
//   node packaging/build.ts && node test/bench/features.ts
import { execFile } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startPicket } from "@picket/harness/index.ts";
import { controlClient, signedIn } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { connectAgent } from "../support/mcp.ts";

const BUILT_CLI = fileURLToPath(new URL("../../dist/server/src/cli.js", import.meta.url));
const GOOGLE = "application/vnd.google-apps.";
const ANA = "ana@example.com";
const SIZES = {
  small: { lines: 100, files: 5, units: 3, written: 20 },
  large: { lines: 40_000, files: 500, units: 1000, written: 8000 },
};

const range = (length) => Array.from({ length }, (_, n) => n);
/** One line in fifty holds a value to redact. */
const line = (n) =>
  n % 50 === 49
    ? `Batch ${n} is at postgres://app:pw${n}x@db.example.com/main, paid by card 4111 1111 1111 1111.`
    : `Entry ${n}: the crew at depot ${n % 89} inspected the valves, and logged ${(n * 37) % 1000} litres.`;
const prose = (lines) => range(lines).map((n) => (n % 40 === 0 ? `\n## Week ${n / 40}\n` : line(n)));
const table = (rows) => ["Id,Depot,Litres", ...range(rows).map((n) => `${n},Depot ${n % 89},${(n * 37) % 1000}.5`)];

function worldOf({ lines, files: count, units }) {
  const files = [
    { id: "log", mimeType: `${GOOGLE}document`, text: prose(lines).join("\n") },
    { id: "text", text: prose(lines).join("\n") },
    {
      id: "clean",
      text: range(lines)
        .map((n) => line(n * 50))
        .join("\n"),
    },
    {
      id: "draft",
      mimeType: `${GOOGLE}document`,
      text: range(lines / 10)
        .map((n) => line(n * 50))
        .join("\n\n"),
    },
    { id: "sheet", mimeType: `${GOOGLE}spreadsheet`, text: table(lines / 2).join("\n") },
    ...range(count).map((n) => ({ id: `memo${n}`, text: `Overtime at depot ${n}.\n${prose(40).join("\n")}` })),
  ];
  const open = { download: "allow", create: "allow", edit: "allow", editFiles: "picked", paymentData: "redact" };
  const orgUnits = range(units).map((n) => `/Unit ${n}`);
  return {
    orgUnits,
    users: [{ email: ANA, admin: true }, ...orgUnits.map((orgUnit, n) => ({ email: `u${n}@example.com`, orgUnit }))],
    files: files.map((file) => ({ ...file, owner: ANA })),
    picks: { [ANA]: files.map(({ id }) => id) },
    policy: {
      version: 1,
      orgUnits: {
        "/": { service: "on", apiKeys: "on", ...open },
        ...Object.fromEntries(orgUnits.map((path, n) => [path, { sources: { add: [`domain:p${n}.example`] } }])),
      },
      ceilings: orgUnits.slice(0, units / 3).map((orgUnit) => ({ orgUnit, settings: { download: "deny" } })),
    },
  };
}

const rows = {};
for (const [size, shape] of Object.entries(SIZES)) {
  async function time(title, work) {
    const began = performance.now();
    const result = await work();
    rows[title] = { ...rows[title], [`${size}, ms`]: Math.round(performance.now() - began) };
    return result;
  }

  const world = worldOf(shape);
  await using site = await openDeployment(world);
  await site.serve({ PORT: String(site.port) }, BUILT_CLI);
  await using agent = await connectAgent(site.mcpUrl, site.keys[ANA]);
  const mcp = (title, tool, args) =>
    time(`MCP: ${title}`, async () => {
      const { outcome, message } = await agent.call(`drive_${tool}`, args);
      if (outcome !== "allowed") throw new Error(`${title}: ${message}`);
    });
  await agent.call("drive_read_picked_file", { file_id: "memo0" });
  await mcp("first read of a text, redacted", "read_picked_file", { file_id: "text" });
  await mcp("first read of a Doc, redacted", "read_picked_file", { file_id: "log" });
  await mcp("a section of that Doc", "read_picked_file", { file_id: "log", section: "Week 2" });
  await mcp("first find in that Doc", "find_in_picked_files", { query: "depot valves", file_ids: ["log"] });
  await mcp("first search by content", "search_picked_files", { query: "overtime" });
  await mcp("the same search again", "search_picked_files", { query: "overtime" });
  await mcp("find in all files", "find_in_picked_files", { query: "overtime depot" });
  const totals = { file_id: "sheet", group_by: ["Depot"], aggregate: [{ fn: "sum", column: "Litres" }] };
  await mcp("first query of a Sheet", "query_picked_table", totals);
  await mcp("a range of that Sheet", "read_picked_file", { file_id: "sheet", range: "A10:C30" });
  await mcp("download, inspected", "download_picked_file", { file_id: "clean" });
  await mcp("edit of a text", "edit_picked_file", { file_id: "clean", old_text: "Entry 50:", new_text: "Item:" });
  await mcp("edit of a Doc", "edit_picked_file", { file_id: "draft", old_text: "Entry 50:", new_text: "Item:" });
  await mcp("edit of a Sheet", "edit_picked_file", { file_id: "sheet", range: "C2", values: [["7"]] });
  const markdown = range(shape.written)
    .map((n) => line(n * 50))
    .join("\n\n");
  await mcp("a new Doc", "create_file", { name: "A", mime_type: `${GOOGLE}document`, text: markdown });
  const csv = table(shape.written * 4).join("\n");
  await mcp("a new Sheet", "create_file", { name: "B", mime_type: `${GOOGLE}spreadsheet`, text: csv });

  const [admin, ana] = [controlClient(site), await signedIn(site, ANA)];
  const changed = JSON.stringify(world.policy).replace('"paymentData":"redact"', '"paymentData":"block"');
  const api = (title, work) => time(`tRPC: ${title}`, work);
  await api("Explain", () => admin.explain.file.query({ user: ANA, file: "log" }));
  await api("try a pattern", () => admin.policy.tryPattern.query({ pattern: "depot \\d+", sample: line(1) }));
  await api("My files", () => ana.me.files.list.query());
  await api("exposure", () => admin.incidents.exposure.query({ file: "memo1" }));
  await api("all agents", () => admin.incidents.agents.query());
  await api("freeze", () => admin.freezes.freeze.mutate({ file: "memo2" }));
  await api("alerts", () => admin.alerts.list.query());

  using folder = mkdtempDisposableSync(join(tmpdir(), "picket-bench-"));
  const policyFile = join(folder.path, "policy.json");
  writeFileSync(policyFile, changed);
  const env = { PICKET_URL: site.url, PICKET_TOKEN: site.adminToken };
  const cli = (title, ...args) =>
    time(`CLI: ${title}`, () => promisify(execFile)(process.execPath, [BUILT_CLI, ...args], { env, maxBuffer: 1e9 }));
  await cli("--version", "--version");
  await cli("policy get", "policy", "get");
  await cli("policy plan", "policy", "plan", policyFile);
  await cli("policy apply", "policy", "apply", policyFile);
  await cli("explain", "explain", "--user", ANA, "--file", "log");
  await cli("exposure", "exposure", "--file", "memo1");
  await cli("audit export as xlsx", "audit", "export", "--format", "xlsx");
  await cli("freeze", "freeze", "--user", "u1@example.com");
  await cli("revoke", "revoke", "--user", "u1@example.com");
  await cli("pause", "pause");

  const picket = await time("Harness: startPicket", () => startPicket({ world }));
  await time("Harness: tokenFor", () => picket.tokenFor(ANA));
  await time("Harness: reset", () => picket.reset());
  await picket.close();
}
console.table(rows);
