import { styleText } from "node:util";
import { adminOf } from "../stack/seed.ts";
import type { Stack } from "../stack/stack.ts";
import { person } from "./company.ts";
import type { DemoWorld } from "./load-world.ts";
import { MCP_HEADERS, toolCall } from "./tool-call.ts";

const bold = (text: string): string => styleText("bold", text);

/** What the demo prints once it is ready. */
export function welcome(
  { url, mcpUrl, googleUrl, keys }: Stack,
  { world, builtIn }: DemoWorld,
  dataNote: string,
): string {
  const admin = adminOf(world).email;
  const user = builtIn ? admin : (Object.keys(world.picks)[0] ?? admin);
  const authorization = `Authorization: Bearer ${keys[user]}`;
  const headers = [authorization, ...Object.entries(MCP_HEADERS).map((header) => header.join(": "))];
  const curl = (tool: string, input: object): string =>
    `  curl -s ${mcpUrl} ${headers.map((header) => `-H '${header}'`).join(" ")} -d '${toolCall(tool, input)}'`;
  const read = (id: string): string => curl("drive_read_picked_file", { file_id: id });

  const others = `, ${person("ben")} (admin of /Finance), ${person("chloe")} (auditor) or anyone else`;
  const examples = builtIn
    ? [
        bold("Read a file that Ana has picked"),
        read("vendor-msa"),
        "",
        bold("Be refused one that its owner has restricted"),
        read("salary-bands"),
      ]
    : [bold(`List the files that ${user} has picked`), curl("drive_list_picked_files", {})];
  return [
    "",
    `${bold("The Picket demo is ready at")} ${styleText(["bold", "cyan"], url)}`,
    `  Sign in as ${admin} (super admin)${builtIn ? others : ""}. There are no passwords.`,
    "",
    bold("Connect an MCP client"),
    `  Give it ${mcpUrl} and sign in when it asks, or use the key of ${user}:`,
    `  claude mcp add --transport http picket ${mcpUrl} --header '${authorization}'`,
    "",
    ...examples,
    "",
    `The fake Google is at ${googleUrl}. ${dataNote}`,
    "Ctrl+C stops the demo.",
  ].join("\n");
}
