import { z } from "zod";

const reading = <const Values extends [string, ...string[]]>(about: string, ...values: Values) =>
  z
    .enum(values)
    .default(values[0] as never)
    .describe(about);

/** How the fake's Drive MCP server behaves. The first value of each reading is its default. */
export const mcpConditionsSchema = z
  .strictObject({
    envelope: reading("Whether an answer is plain JSON or a stream of events", "json", "sse"),
    output: reading("Whether a tool's output is structured content and text, or text alone", "both", "text"),
    download: reading("Whether a download's bytes are in `content`, or in an embedded resource", "content", "resource"),
    errors: reading(
      "Whether a tool's error is `isError`, with an HTTP error too, or a JSON-RPC error",
      "tool",
      "http",
      "rpc",
    ),
    comments: reading("Whether comments come in one list, or as anchored and unanchored ones", "threads", "anchored"),
    choices: reading("How a confirmation's form lists its choices", "enum", "oneOf"),
    driveFile: reading("Whether the `drive.file` scope alone is accepted", "accepted", "refused"),
    resourceKeys: reading("Whether a file that needs a resource key is found", "found", "missing"),
    order: reading("Whether `search_files` sorts by `orderBy: lastModified`", "honoured", "ignored"),
    emptyText: reading("Whether `update_file` clears a description when given an empty one", "clears", "ignored"),
    markdown: reading("Whether `create_file` makes a Doc of Markdown", "converted", "kept"),

    agentFlag: z.boolean().default(true).describe("Whether the OAuth client has the flag for AI agents"),
    enabled: z.boolean().default(true).describe("Whether the project has enabled the server"),
    review: z
      .enum(["off", "external", "all", "blocked"])
      .default("off")
      .describe("Which calls the user must confirm: none, those on outsiders' files, or all; or an admin blocks all"),
    dropped: z.array(z.string()).default([]).describe("Tools, or `tool.argument`, that the server no longer has"),
  })
  .prefault({})
  .describe("The Drive MCP server's readings and set-up");

export type McpConditions = z.output<typeof mcpConditionsSchema>;
