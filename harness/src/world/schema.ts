import { z } from "zod";
import { labelSchema } from "./labels.ts";
import { readingsSchema } from "./readings.ts";

const lowerCase = z.string().trim().toLowerCase();
const flag = (description: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(description);

export const addressSchema = lowerCase.regex(/^[^\s@]+@[^\s@]+$/, "Write an address, such as ana@example.com.");
const domainSchema = lowerCase.regex(/^[^\s@/]+\.[^\s@/]+$/, "Write a domain, such as example.com.");
export const idSchema = z.string().regex(/^[\w.-]{1,200}$/, "Write an id in letters, digits, '-', '_' and '.' only.");
export const orgUnitSchema = z
  .string()
  .overwrite((path) => path.replace(/\s*\/[\s/]*/g, "/").replace(/(?<=.)\/$/, ""))
  .trim()
  .regex(/^\//, "Start the path with a slash, as in /Finance/Audit.");

/** As a member of a group: every user of the Workspace. */
export const EVERYONE = "everyone";
/** As a key of `access`: anyone with the link. */
export const ANYONE = "anyone";

export const memberSchema = lowerCase.regex(/^([^\s@]+@[^\s@]+|everyone)$/, "Write an address, or `everyone`.");
const granteeSchema = lowerCase.regex(
  /^([^\s@]+@[^\s@]+|[^\s@]+\.[^\s@]+|anyone)$/,
  "Write the address of a user or group, a domain, or `anyone`.",
);

/** From least to most. */
export const ROLES = ["reader", "commenter", "writer", "fileOrganizer", "organizer", "owner"] as const;
export type Role = (typeof ROLES)[number];
const rolesSchema = z.record(granteeSchema, z.enum(ROLES).exclude(["owner"]));

export const userSchema = z.strictObject({
  email: addressSchema,
  name: z.string().optional().describe("Made from the address by default"),
  orgUnit: orgUnitSchema.default("/"),
  aliases: z.array(addressSchema).optional(),
  admin: flag("A super admin of the Workspace"),
  suspended: flag("Cannot sign in, and their tokens stop working"),
  archived: flag("Like suspended, but reported in its own field"),
  driveDisabled: flag("Google has Drive, or Drive apps, switched off for this user"),
});

export const sharedDriveSchema = z.strictObject({
  id: idSchema,
  name: z.string().optional(),
  members: rolesSchema.default({}).describe("The role of each user or group"),
  irm: z
    .literal(["readers", "writers", true, false])
    .optional()
    .describe("Who may not download, copy or print in this drive; true means readers"),
});

const cellSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.null(),
  z.strictObject({ value: z.number(), format: z.string().describe("A number format, such as 0.0% or yyyy-mm-dd") }),
  z.strictObject({ formula: z.string().startsWith("=").describe("The fake does not compute it") }),
]);

const timeSchema = z.union([z.iso.datetime({ offset: true }), z.iso.date()], "Write a time such as 2026-11-03.");

const remarkSchema = z.strictObject({
  text: z.string(),
  author: z.string().optional().describe("An address or a name"),
  created: timeSchema.optional().describe("By default when the file was made"),
});
const commentSchema = remarkSchema.extend({
  about: z.string().optional().describe("The text that it is anchored to"),
  resolved: z.boolean().optional(),
  replies: z.array(remarkSchema).optional(),
});

export const fileSchema = z.strictObject({
  id: idSchema,
  name: z.string().optional().describe("The id by default"),
  mimeType: z.string().trim().min(1).optional().describe("Follows from the content keys; otherwise text/plain"),
  description: z.string().optional(),
  text: z
    .string()
    .optional()
    .describe("The content: a Doc's Markdown, a Sheet's CSV, a Drawing's SVG, or a file's text"),
  path: z.string().optional().describe("A file that holds the content, relative to this one"),
  base64: z.base64().optional().describe("The content as bytes"),
  tabs: z
    .array(z.strictObject({ title: z.string(), text: z.string() }))
    .optional()
    .describe("A Doc's tabs, in Markdown"),
  sheets: z
    .array(z.strictObject({ name: z.string(), rows: z.array(z.array(cellSchema)) }))
    .optional()
    .describe("A Sheet's sheets"),
  slides: z
    .array(z.strictObject({ title: z.string().optional(), text: z.string().optional(), notes: z.string().optional() }))
    .optional()
    .describe("A presentation's slides, with speaker notes"),
  comments: z.array(commentSchema).optional(),
  size: z.int().nonnegative().optional().describe("Overrides the reported size"),
  owner: addressSchema.optional().describe("Any address. By default the parent's owner, or else the first user"),
  drive: idSchema.optional().describe("The shared drive that holds the file, in place of an owner"),
  access: rolesSchema.optional().describe("The role of each user, group, domain or `anyone`"),
  parent: idSchema.optional().describe("A folder, from which access and trash are inherited"),
  shortcutTo: idSchema.optional(),
  labels: z.array(z.string()).optional().describe("The ids of labels, or of their choices as LABEL.FIELD.CHOICE"),
  resourceKey: idSchema.optional().describe("A key that requests must send"),
  modifiedTime: timeSchema.optional(),
  lastEditor: addressSchema.optional().describe("Who changed it last. By default its owner"),
  metadataLag: flag("Edits reach exports at once, and leave `version` and `modifiedTime` alone"),
  exportMs: z.int().nonnegative().optional().describe("How long an export takes"),
  irm: z
    .enum(["readers", "writers", "dlp"])
    .optional()
    .describe("Who may not download, copy or print; dlp is everyone"),
  dlp: z.enum(["warn"]).optional().describe("A DLP rule that only warns"),
  caa: z.enum(["met", "blocked", "missing"]).optional().describe("How a context-aware rule judges the caller"),
  cse: flag("Client-side encrypted"),
  spam: flag("Marked as spam"),
  malware: flag("Drive refuses its content as abusive"),
  trashed: flag("In the trash"),
  deleted: flag("Gone for good"),
  locked: flag("Read-only, which restricts edits and not reads"),
  sharingLocked: flag("Editors may not share it, nor list its permissions"),
  labelsHidden: flag("`canReadLabels` is false"),
  omit: z
    .array(z.string())
    .optional()
    .describe("Fields that Drive leaves out of its answers, such as capabilities/canDownload"),
});

export const CONTENT_KEYS = ["text", "path", "base64", "tabs", "sheets", "slides"] as const;

/** A world's shape alone. `worldSchemaAt` adds defaults and checks references. */
export const worldSchema = z.strictObject({
  $schema: z.string().optional(),
  domain: domainSchema.optional().describe("The primary domain. By default the first user's"),
  domains: z.array(domainSchema).default([]).describe("Secondary domains"),
  orgUnits: z.array(orgUnitSchema).default([]).describe("Paths; their ancestors are implied"),
  groups: z.record(addressSchema, z.array(memberSchema)).default({}).describe("Members: users, groups or `everyone`"),
  users: z.array(userSchema).min(1, "List at least one user."),
  sharedDrives: z.array(sharedDriveSchema).default([]),
  labels: z.array(labelSchema).default([]).describe("Drive labels. One that only files name is implied"),
  files: z.array(fileSchema).default([]),
  picks: z
    .record(addressSchema, z.array(idSchema))
    .default({})
    .describe("Each user's picks, as if made while the file was still eligible"),
  policy: z.unknown().optional().describe("A Picket policy, as in a policy file"),
  readings: readingsSchema.partial().default({}),
});

export type WorldInput = z.input<typeof worldSchema>;
export type FileInput = z.input<typeof fileSchema>;
export type Cell = z.output<typeof cellSchema>;
export type WorldUser = z.output<typeof userSchema> & { name: string };
export type WorldDrive = z.output<typeof sharedDriveSchema>;
/** Has an `owner` or a `drive`, and an absolute `path` if any. */
export type WorldFile = z.output<typeof fileSchema> & { name: string; mimeType: string };

/** `orgUnits` lists every unit but the root, parents first. */
export interface World extends Omit<z.output<typeof worldSchema>, "domain" | "users" | "files"> {
  domain: string;
  users: WorldUser[];
  files: WorldFile[];
}
