// The console bundles this file, so it imports nothing that runs.
import type { AgentPreset, SOURCE_WORDS } from "./settings.ts";

/** What people call the entries of `sources` and `agents` that mean the same in every Workspace. */
export const ENTRY_NAMES = {
  sources: {
    "my-drive": "My Drive",
    "shared-internal": "Shared inside the Workspace",
    "shared-external": "Shared from outside",
    "any-shared-drive": "Any shared drive",
  } satisfies Record<(typeof SOURCE_WORDS)[number], string>,
  agents: {
    claude: "Claude",
    chatgpt: "ChatGPT",
    cursor: "Cursor",
    vscode: "VS Code",
    local: "Programs on the user's computer",
  } satisfies Record<AgentPreset, string>,
};
