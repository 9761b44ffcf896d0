import type { ReactNode } from "react";
import type { Me } from "../files/standing.tsx";
import { useSession } from "../shell/session.ts";
import { Snippet } from "../ui/snippet.tsx";
import { Tabs } from "../ui/tabs.tsx";

const json = (value: object): string => JSON.stringify(value, null, 2);

/** The key goes in the environment, because other users of a computer can read a command's arguments. */
export function stdioConfig({ command, args }: Me["stdio"], url: string, key: string): string {
  return json({ mcpServers: { picket: { command, args, env: { PICKET_URL: url, PICKET_KEY: key } } } });
}

export function ConnectGuide(): ReactNode {
  const { mcpUrl: url } = useSession();
  const guides: [id: string, label: string, steps: string, snippet: string][] = [
    ["claude", "Claude", "In Settings, under Connectors, add a custom connector with this address.", url],
    ["chatgpt", "ChatGPT", "With developer mode on, create an app with this address and OAuth authentication.", url],
    [
      "claude-code",
      "Claude Code",
      "Run this, then enter /mcp in Claude Code to sign in.",
      `claude mcp add --transport http picket ${url}`,
    ],
    [
      "vscode",
      "VS Code",
      "Add this to .vscode/mcp.json, then start the server.",
      json({ servers: { picket: { type: "http", url } } }),
    ],
    [
      "cursor",
      "Cursor",
      "Add this to ~/.cursor/mcp.json, then connect it in Cursor’s settings.",
      json({ mcpServers: { picket: { url } } }),
    ],
    [
      "gemini",
      "Gemini CLI",
      "Run this, then enter /mcp auth picket in Gemini CLI.",
      `gemini mcp add --transport http picket ${url}`,
    ],
    [
      "other",
      "Other",
      "Give this address to any agent that supports the Model Context Protocol (MCP). An agent that cannot open a browser to sign in also needs a key.",
      url,
    ],
  ];
  const tabs = guides.map(([id, label, steps, snippet]) => ({
    id,
    label,
    content: (
      <>
        <p>{steps}</p>
        <Snippet label={`the set-up for ${label}`}>{snippet}</Snippet>
      </>
    ),
  }));
  return <Tabs label="Clients" tabs={tabs} />;
}
