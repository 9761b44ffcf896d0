import { connections, mcpRequests } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { beforeEach } from "vitest";
import { ANA, BO, DOC, useGate } from "../gate/setup.ts";

export const SHEET = "application/vnd.google-apps.spreadsheet";

const ACTIONS = { download: "allow", permissions: "allow", update: "allow", create: "allow", edit: "allow" };

/** A gate under `mcp` in which Ana and Bo have picked every file. Each test starts with no requests used and no text kept. */
export function useMcpGate(files, settings = {}, config = {}) {
  const ids = files.map(({ id }) => id);
  const gate = useGate(
    { files, picks: { [ANA]: ids, [BO]: ids.filter((_, at) => files[at].access?.[BO]) } },
    { ...ACTIONS, editFiles: "picked", ...settings },
    { config: { upstream: "mcp", ...config } },
  );
  beforeEach(async () => {
    gate.fake.configure({ mcp: {} });
    await gate.services.db.delete(mcpRequests);
    gate.services.reader.forget((await gate.connectionOf(ANA)).id);
  });
  return Object.assign(gate, {
    read: (file_id, agent = gate.ana) => agent.call("drive_read_picked_file", { file_id }),
    kinds: () => gate.fake.requests().flatMap(({ kind }) => (kind.startsWith("oauth") ? [] : kind)),
    mcpKinds: () => gate.kinds().filter((kind) => kind.startsWith("mcp.")),
    connectionOf: async (email) =>
      (await gate.services.db.select().from(connections)).find(({ userId }) => userId === userIdOf(email)),
  });
}

export { ANA, BO, DOC };
