import {
  InitializeRequestSchema,
  JSONRPCErrorResponseSchema,
  JSONRPCNotificationSchema,
  JSONRPCRequestSchema,
  JSONRPCResultResponseSchema,
} from "@modelcontextprotocol/core";
import type { ZodError, ZodSafeParseResult, ZodType } from "zod";

/** The SDK learns a message's kind by trying these in turn, so every call fails several of them. */
export const GUARDS: readonly ZodType[] = [
  InitializeRequestSchema,
  JSONRPCErrorResponseSchema,
  JSONRPCNotificationSchema,
  JSONRPCRequestSchema,
  JSONRPCResultResponseSchema,
];

/** Zod's own failure has a getter on each object, which V8 puts in the old heap, and the whole message goes with it. */
class Mismatch {
  readonly success = false;
  readonly #parse: () => ZodSafeParseResult<unknown>;

  constructor(parse: () => ZodSafeParseResult<unknown>) {
    this.#parse = parse;
  }

  get error(): ZodError {
    return this.#parse().error as ZodError;
  }
}

// Like platform/quick-schemas.ts, this changes the whole process, so only `picket serve` loads it.
for (const schema of GUARDS) {
  const { safeParse } = schema;
  schema.safeParse = (value, params) =>
    schema.validate(value, params) ? safeParse(value, params) : new Mismatch(() => safeParse(value, params));
}
