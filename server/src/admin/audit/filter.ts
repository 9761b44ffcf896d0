import { z } from "zod";
import { fileRefSchema } from "../../google/file-link.ts";
import { EVENTS } from "../../records/audit/events.ts";
import { toolNamed } from "../../rules/decision/operations.ts";
import { OUTCOMES } from "../../rules/decision/reasons.ts";

const word = z.string().trim().min(1).max(2000);

const time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], "Give a time such as 2027-01-31 or 2027-01-31T09:00:00Z")
  .transform((text) => new Date(text))
  .refine((date) => date.getTime() >= 0 && date.getUTCFullYear() <= 9999, "Give a time between 1970 and 9999");

/** Strict, because a misspelt filter that was ignored would answer another question than the one asked. */
export const auditFilterSchema = z.strictObject({
  from: time.optional(),
  /** Not included. */
  to: time.optional(),
  event: z.enum(EVENTS).optional(),
  /** `refused` is any reason, and `failed` any failure. */
  outcome: z.enum([...OUTCOMES, "refused", "failed"]).optional(),
  /** An id or an address. */
  user: word.optional(),
  /** This OU, by id or path, and those below it. */
  orgUnit: word.optional(),
  /** This OU alone. */
  orgUnitOnly: word.optional(),
  /** A client id, a preset for all the clients that go by it, or `key`. */
  agent: word.optional(),
  /** One person's key or consent. */
  agentId: z.guid().optional(),
  /** A call to a tool that does not exist is recorded as `unknown`. */
  tool: word
    .refine((name) => name === "unknown" || toolNamed(name), "Give a tool's name, such as drive_read_picked_file")
    .optional(),
  /** An id or a link. It matches the calls that disclosed the file too. */
  file: fileRefSchema.optional(),
  /** Writes that were made where these people can see them. */
  audience: z.enum(["private", "internal", "outside", "unknown"]).optional(),
  actor: word.optional(),
});

export type AuditFilter = z.output<typeof auditFilterSchema>;
