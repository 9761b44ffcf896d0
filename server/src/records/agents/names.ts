import { type Db, rowsOf, sql, textArray } from "@picket/db";
import type { AgentPreset } from "../../rules/policy/settings.ts";

const KNOWN = new Map<string, string>(
  Object.entries({
    claude: "Claude",
    chatgpt: "ChatGPT",
    cursor: "Cursor",
    vscode: "VS Code",
    local: "Programs on the user's computer",
    any: "Any client",
    key: "Keys",
  } satisfies Record<AgentPreset | "any" | "key", string>),
);

/** Labels for presets and client ids. A client's is the name that it gave itself, so show the id beside it. */
export async function agentNames(db: Db, entries: string[]): Promise<(entry: string) => string> {
  const rows = await rowsOf<{ entry: string; name: string | null }>(
    db,
    sql`select entry, coalesce(
        (select label from demands where kind = 'client' and value = entry limit 1),
        (select metadata ->> 'client_name' from oauth_clients where id = entry),
        (select name from agents where client_id = entry limit 1)) as name
      from unnest(${textArray(entries.filter((entry) => !KNOWN.has(entry)))}) as entry`,
  );
  const names = new Map(rows.map(({ entry, name }) => [entry, name]));
  return (entry) => KNOWN.get(entry) ?? names.get(entry) ?? entry;
}
