import { z } from "zod";
import { keysetSchema } from "../records/people/keyset.ts";

export const id = z.string().min(1).max(200);

export const search = z.string().trim().max(200).default("");

export const limit = z.int().min(1).max(200).default(50);

/** A name that a person gives something. It stays on one line wherever it is shown. */
export const label = z
  .string()
  .trim()
  .min(1, "Give a name")
  .max(200)
  .regex(/^\P{Cc}*$/u, "Leave out line breaks and control characters");

export const fileIds = z.array(id).min(1).max(1000, "Send at most 1,000 files at a time");

export const pickQuery = z.strictObject({
  search,
  expiring: z.boolean().default(false),
  agentId: z.guid().optional(),
  order: z.enum(["newest", "name"]).default("newest"),
  cursor: keysetSchema.nullish(),
  limit,
});
