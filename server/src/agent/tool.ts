import type { Tool as Listed } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { Call } from "../gate/call.ts";
import { OPERATIONS, type Operation } from "../rules/decision/operations.ts";
import type { Access } from "../rules/policy/settings.ts";
import { inputSchemaOf, parseArguments } from "./arguments.ts";
import type { ToolProduct } from "./results.ts";

export interface Tool {
  listed: Listed;
  run(call: Call, given: Record<string, unknown>): Promise<ToolProduct>;
}

export interface Definition<Arguments> {
  title: string;
  description: string;
  arguments: z.ZodType<Arguments>;
  run(call: Call, args: Arguments): Promise<ToolProduct>;
}

/** Its name comes from the operations table, and its hints from what the operation does. */
export function defineTool<Arguments>(operation: Operation, access: Access, definition: Definition<Arguments>): Tool {
  const { names, effect } = OPERATIONS[operation];
  const inputSchema = inputSchemaOf(definition.arguments);
  const annotations =
    effect === "write" ? { readOnlyHint: false, destructiveHint: operation === "update" } : { readOnlyHint: true };
  return {
    listed: {
      name: names[access],
      title: definition.title,
      description: definition.description,
      inputSchema,
      annotations,
    },
    run: (call, given) => definition.run(call, parseArguments(definition.arguments, inputSchema, given)),
  };
}
