import { execFile } from "node:child_process";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import sharp from "sharp";
import { expect } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { pdf, show } from "../fixtures/pdf.ts";
import { saved } from "../fixtures/source.ts";
import { openDeployment } from "../support/deployment.ts";
import { connectAgent } from "../support/mcp.ts";

const ANA = "ana@example.com";

const upload = (id, mimeType, bytes) => ({ id, mimeType, base64: Buffer.from(bytes).toString("base64") });

/** Uses each part of a built server that loads late or from a file of its own, which a build could leave behind. */
export async function useServer(cli) {
  const blank = { width: 8, height: 8, channels: 3, background: "white" };
  const files = [
    { id: "sheet", sheets: [{ name: "Q3", rows: [["Revenue", 1234]] }] },
    upload("pdf", "application/pdf", pdf([{ content: show("Payment is due in May.", 72, 700) }])),
    upload("xls", "application/vnd.ms-excel", saved("budget.xls")),
    upload("tiff", "image/tiff", await sharp({ create: blank }).tiff().toBuffer()),
  ];
  await using site = await openDeployment({
    users: [{ email: ANA, admin: true }],
    files,
    picks: { [ANA]: files.map(({ id }) => id) },
    policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" } } },
  });
  const replica = await site.serve({ PORT: String(site.port) }, cli);
  for (const path of ["/readyz", "/sign-in", "/.well-known/oauth-authorization-server"]) {
    expect((await fetch(site.url + path)).status, path).toBe(200);
  }

  // Files are read in a child process: a PDF by WebAssembly, and the last two by native libraries.
  await using agent = await connectAgent(site.mcpUrl, site.keys[ANA]);
  const read = (id) => agent.call("drive_read_picked_file", { file_id: id });
  expect((await read("sheet")).text).toMatch(/Revenue.*1234/);
  expect((await read("pdf")).text).toContain("Payment is due in May.");
  expect((await read("xls")).outcome).toBe("allowed");
  expect((await read("tiff")).result.content.at(-1)).toMatchObject({ type: "image", mimeType: "image/jpeg" });

  const env = { PICKET_URL: site.url, PICKET_TOKEN: site.adminToken };
  const picket = async (...args) => (await promisify(execFile)(process.execPath, [cli, ...args], { env })).stdout;
  expect(await picket("--version")).toContain(manifest.version);

  // A policy file with an anchor is read in a worker.
  await using folder = await mkdtempDisposable(join(tmpdir(), "picket-policy-"));
  const policy = join(folder.path, "policy.yaml");
  await writeFile(policy, "version: 1\norgUnits:\n  /: { service: &yes on, apiKeys: *yes, maxPicks: 77 }\n");
  expect(await picket("policy", "plan", policy)).toContain("77");

  expect(await replica.stop("SIGTERM")).toBe(0);
}
