import { auditEvents, desc, eq } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { connectAgent } from "../support/mcp.ts";
import { startTestStack } from "../support/stack.ts";

export const ANA = "ana@example.com";
export const BO = "bo@example.com";
export const FOLDER = "application/vnd.google-apps.folder";
export const DOC = "application/vnd.google-apps.document";
export const MINUTE = 60_000;

export const ids = (listing) => listing.json.files.map(({ file_id }) => file_id);

/** One stack for a test file, with an agent each for Ana and Bo. Every test starts under `settings`, with no faults. */
export function useGate(world, settings = {}, options = {}) {
  const policy = (more) => ({
    version: 1,
    orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 100_000, ...settings, ...more } },
  });
  const gate = {
    anaId: userIdOf(ANA),
    boId: userIdOf(BO),
    setPolicy: (more) => applyPolicyFile(gate.services, { source: policy(more), author: "test" }),
    audit: (event = "call") =>
      gate.services.db.select().from(auditEvents).where(eq(auditEvents.event, event)).orderBy(desc(auditEvents.id)),
    driveRequests: () => gate.fake.requests().filter(({ url }) => url.includes("/drive/")),
    contentRequests: () => gate.driveRequests().filter(({ url }) => /alt=media|\/export/.test(url)),
  };
  beforeAll(async () => {
    const users = [{ email: "root@example.com", admin: true }, { email: ANA }, { email: BO }];
    const files = world.files.map((file) => (file.drive || file.parent ? file : { owner: ANA, ...file }));
    Object.assign(gate, await startTestStack({ users, ...world, files, policy: policy() }, options));
    gate.ana = await connectAgent(gate.mcpUrl, gate.keys[ANA]);
    gate.bo = await connectAgent(gate.mcpUrl, gate.keys[BO], { era: "legacy" });
  });
  beforeEach(async () => {
    await gate.setPolicy();
    gate.fake.clearFaults();
    gate.fake.clearRequests();
  });
  afterAll(() => gate.close?.());
  return gate;
}
