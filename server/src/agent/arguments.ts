import { z } from "zod";
import type { FileRef } from "../google/drive.ts";
import { type LinkPlace, parseFileLink, placeInLink } from "../google/file-link.ts";
import { Failure } from "../rules/decision/failure.ts";

export const MAX_TEXT_CHARS = 1_000_000;
const MAX_WORDS = 32;

const isClean = (text: string): boolean => text.isWellFormed() && !text.includes("\0");
export const plainText = (max: number): z.ZodString =>
  z.string().max(max).refine(isClean, "Leave out NUL characters and unpaired surrogates");

export const SEARCH_FOR_IT = "search for the file by its name, and give the file_id that you get";

export const fileId = z
  .string()
  .max(2000)
  .transform((text, context) => fileIdAndPlaceIn(text, context).ref);
export const fileIdAndPlace = z.string().max(2000).transform(fileIdAndPlaceIn).describe("An id or a Drive link");

function fileIdAndPlaceIn(text: string, context: z.RefinementCtx): { ref: FileRef; link: LinkPlace | undefined } {
  const ref = parseFileLink(text);
  if (ref) return { ref, link: placeInLink(text) };
  context.addIssue(`Give a Drive file id or link, since a name will not do: ${SEARCH_FOR_IT}`);
  return z.NEVER;
}

export const folderId = fileId.optional();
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

/** The arguments that were given, as the person who is asked to allow a call sees them. */
export function forApproval(args: Record<string, unknown>): Record<string, string> {
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]),
  );
}

interface Shape {
  type: string;
  items?: Shape;
  properties?: Record<string, Shape>;
}

export interface InputSchema {
  type: "object";
  properties: Record<string, { type: string }>;
  required?: string[];
  [key: string]: unknown;
}

/** Without the keywords that some clients choke on or that only cost tokens. */
export function inputSchemaOf(schema: z.ZodType): InputSchema {
  const { properties, required } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema }) => {
      for (const keyword of ["maxLength", "minLength", "maxItems", "minItems", "minimum", "additionalProperties"])
        delete jsonSchema[keyword];
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return { type: "object", properties: properties as InputSchema["properties"], ...(required && { required }) };
}

/** An empty text means just that. */
const MAY_BE_EMPTY = new Set(["text", "description", "new_text", "value"]);

/**
 * Forgives what models do all the time: numbers as strings and the reverse, a list as JSON text or as its one item,
 * and null, "" or [] for what they leave out.
 */
function mend(value: unknown, shape: Shape | undefined): unknown {
  if (shape?.type === "integer" && typeof value === "string") return Number(value);
  if (shape?.type === "string" && (typeof value === "number" || typeof value === "boolean")) return String(value);
  if (shape?.type === "array") {
    const items = [typeof value === "string" ? fromJson(value) : value].flat();
    // A flat list where rows are wanted could be one row or one column, so it is left to be turned down.
    return items.map((item) =>
      shape.items?.type === "array" && !Array.isArray(item) ? item : mend(item, shape.items),
    );
  }
  const { properties } = shape ?? {};
  if (!properties || typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const isLeftOut = (key: string, each: unknown): boolean =>
    each === null || (each === "" && !MAY_BE_EMPTY.has(key)) || (Array.isArray(each) && each.length === 0);
  const given = Object.entries(value).filter(([key, each]) => !isLeftOut(key, each));
  return Object.fromEntries(given.map(([key, each]) => [key, mend(each, properties[key])]));
}

function fromJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export function parseArguments<Value>(
  schema: z.ZodType<Value>,
  { properties }: InputSchema,
  given: Record<string, unknown>,
): Value {
  const input = mend(given, { type: "object", properties }) as Record<string, unknown>;
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const problems = error.issues.slice(0, 8).map(({ path, code, message }) => {
    const [key] = path;
    if (code === "unrecognized_keys" && key === undefined)
      return `${message.slice(0, 200)}; this tool takes ${Object.keys(properties).join(", ")}`;
    if (typeof key !== "string") return message;
    return key in input ? `${path.join(".")}: ${message.slice(0, 300)}` : `${key} is required`;
  });
  throw new Failure("invalid_arguments", `${problems.join(". ")}. Correct the arguments and call again.`);
}
