import { z } from "zod";
import { fileRefSchema } from "../google/file-link.ts";
import { Failure } from "../rules/decision/failure.ts";

export const MAX_TEXT_CHARS = 1_000_000;
const MAX_WORDS = 32;

const isClean = (text: string): boolean => text.isWellFormed() && !text.includes("\0");
export const plainText = (max: number): z.ZodString =>
  z.string().max(max).refine(isClean, "Leave out NUL characters and unpaired surrogates");

export const fileId = fileRefSchema.describe("A file id, or a Drive link");
export const folderId = fileRefSchema.optional();
export const destinationId = folderId.describe("A picked folder; by default the top of My Drive");
export const cursor = z.string().max(4000).optional().describe("next_cursor of the last page");
export const pageSize = z.int().min(1).max(100).default(50);
export const fileName = plainText(1000).trim().min(1);
export const mimeType = z
  .string()
  .max(200)
  .trim()
  .toLowerCase()
  .refine((text) => /^[\w.+-]+\/([\w.+-]+|\*)$/.test(text), "Give a MIME type, such as application/pdf");

/** Double quotes would ask Drive for a phrase, so they only separate words. */
export const words = plainText(500)
  .transform((text) => [...new Set(text.split(/[\s"\p{Cc}]+/u).filter(Boolean))])
  .refine((list) => list.length > 0 && list.length <= MAX_WORDS, `Give from 1 to ${MAX_WORDS} words`);

/** A date or a time without an offset is in UTC. */
export const instant = z.string().transform((text, context) => {
  const zoned = z.iso.datetime({ offset: true }).safeParse(text).success || z.iso.date().safeParse(text).success;
  const time = new Date(zoned ? text : `${text}Z`);
  if ((zoned || z.iso.datetime({ local: true }).safeParse(text).success) && !Number.isNaN(time.getTime()))
    return time.toISOString();
  context.addIssue("Give a date or time such as 2026-03-01 or 2026-03-01T09:00:00Z");
  return z.NEVER;
});

export interface InputSchema {
  type: "object";
  properties: Record<string, { type: string }>;
  required?: string[];
  [key: string]: unknown;
}

/** Flat, and without the keywords that some clients choke on or that only cost tokens. */
export function inputSchemaOf(schema: z.ZodType): InputSchema {
  const { properties, required } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema }) => {
      delete jsonSchema.maxLength;
      delete jsonSchema.minLength;
    },
  });
  return { type: "object", properties: properties as InputSchema["properties"], ...(required && { required }) };
}

/** Forgives what models do all the time: numbers as strings and the reverse, and null or "" for what they leave out. */
export function parseArguments<Value>(
  schema: z.ZodType<Value>,
  { properties }: InputSchema,
  given: Record<string, unknown>,
): Value {
  const input: Record<string, unknown> = Object.create(null);
  for (const [key, value] of Object.entries(given)) {
    // An empty text or description means just that.
    if (value === null || (value === "" && key !== "text" && key !== "description")) continue;
    const type = properties[key]?.type;
    input[key] =
      type === "integer" && typeof value === "string"
        ? Number(value)
        : type === "string" && typeof value === "number"
          ? String(value)
          : value;
  }
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const problems = error.issues.map(({ path, code, message }) => {
    const [key] = path;
    if (code === "unrecognized_keys")
      return `${message.slice(0, 200)}; this tool takes ${Object.keys(properties).join(", ")}`;
    return typeof key !== "string" ? message : key in input ? `${key}: ${message}` : `${key} is required`;
  });
  throw new Failure("invalid_arguments", `${problems.join(". ")}. Correct the arguments and call again.`);
}
