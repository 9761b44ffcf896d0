import { createKey, DAY_MS } from "@picket/server";
import type { Stack } from "../../stack/stack.ts";
import { userIdOf } from "../../world/ids.ts";
import { MIME } from "../../world/mime-types.ts";
import type { WorldFile } from "../../world/schema.ts";
import { callTool } from "../tool-call.ts";
import type { Clock } from "./clock.ts";

/** Research has `access: sources`, so a key of hers reads files that she never picked. */
const UMA = "uma@larkspur-labs.example";
const NOTES = 120;
const SECONDS_APART = 2;

const FOLDER: WorldFile = { id: "lab-notebook", name: "Lab notebook", mimeType: MIME.folder, owner: UMA };

/** What the incident reads. There are too many of them to write out in the company's file. */
export const LAB_NOTEBOOK: WorldFile[] = [
  FOLDER,
  ...Array.from({ length: NOTES }, (_, index) => ({
    id: `lab-note-${index + 1}`,
    name: `Chamber run ${index + 1}.md`,
    mimeType: "text/markdown",
    owner: UMA,
    parent: FOLDER.id,
    text: `# Chamber run ${index + 1}\n\nAt ${20 + ((index * 13) % 70)}% humidity, the reading was ${3 + ((index * 7) % 19)} ppm high.\n`,
  })),
];

/** A new key reads a whole notebook, and a few company files, in four minutes. */
export async function playIncident({ services, mcpUrl }: Stack, clock: Clock, daysAgo: number): Promise<void> {
  clock.setDaysAgo(daysAgo);
  const { key } = await createKey(services, { userId: userIdOf(UMA), name: "backup script", sees: "all", days: 90 });
  await callTool(mcpUrl, key, "drive_list_recent_files", { page_size: 100 });
  const ids = ["handbook", "breeze-spec", "drift-study", ...LAB_NOTEBOOK.slice(1).map(({ id }) => id)];
  for (const [index, id] of ids.entries()) {
    clock.setDaysAgo(daysAgo - ((index + 1) * SECONDS_APART * 1000) / DAY_MS);
    await callTool(mcpUrl, key, "drive_read_file", { file_id: id });
  }
}
