import { z } from "zod";
import { patternsSchema } from "../inspection/pattern.ts";
import { CONTENT_ACTIONS } from "../inspection/rules.ts";
import type { ListChange, ListKey } from "./lists.ts";

export const ACTIONS = ["read", "download", "permissions", "create", "update", "edit"] as const;
export type Action = (typeof ACTIONS)[number];

const ACCESS_MODES = ["picked", "sources"] as const;
export type Access = (typeof ACCESS_MODES)[number];

export const AGENT_PRESETS = ["claude", "chatgpt", "cursor", "vscode", "local"] as const;
export type AgentPreset = (typeof AGENT_PRESETS)[number];

export interface Setting<Value> {
  schema: z.ZodType<Value>;
  default: Value;
  label: string;
  help: string;
  /** Every rule that applies adds to the list, instead of replacing it. */
  accumulates?: true;
}

function setting<Value>(schema: z.ZodType<Value>, rest: Omit<Setting<NoInfer<Value>>, "schema">): Setting<Value> {
  return { schema, ...rest };
}

const toggle = z.enum(["on", "off"]);
const permission = z.enum(["allow", "ask", "deny"]);
export const listOf = (entry: z.ZodType<string>, max = 10_000): z.ZodType<string[]> =>
  z
    .array(entry, "Give a list, or [] for none")
    .max(max, `Keep this list to ${max.toLocaleString("en")} entries`)
    .overwrite((entries) => [...new Set(entries)]);
const anyOr = (entry: z.ZodType<string>, max?: number): z.ZodType<"any" | string[]> =>
  z.union([z.literal("any"), listOf(entry, max)], "Give any, a list, or [] for none");
const wholeNumber = (min: number, max: number): z.ZodType<number> => {
  const remedy = `Give a whole number from ${min} to ${max}`;
  return z.int(remedy).min(min, remedy).max(max, remedy);
};

export const SOURCE_WORDS = ["my-drive", "shared-internal", "shared-external", "any-shared-drive"] as const;

export const sourceSchema = z
  .string()
  .trim()
  // Only a drive's id is case-sensitive.
  .overwrite((entry) => entry.replace(/^(shared-drive:|.*)/i, (start) => start.toLowerCase()).replace(/:\s+/, ":"))
  .regex(
    /^(my-drive|shared-internal|shared-external|any-shared-drive|domain:[a-z0-9-]+(\.[a-z0-9-]+)+|shared-drive:[\w-]+)$/,
    "Use my-drive, shared-internal, shared-external, any-shared-drive, domain:<name> or shared-drive:<id>",
  );
export const clientSchema = z
  .string()
  .trim()
  .overwrite((entry) => AGENT_PRESETS.find((preset) => preset === entry.toLowerCase()) ?? entry)
  .regex(/^[!-~]{1,2000}$/, `Use a client id or one of ${AGENT_PRESETS.join(", ")}`)
  .refine((entry) => entry.toLowerCase() !== "any", "Write any by itself, not in a list");
/** What an agent's ceiling is on. */
export const ceilingAgentSchema = clientSchema.overwrite((entry) => (entry.toLowerCase() === "key" ? "key" : entry));
const network = z
  .string()
  .trim()
  .refine(
    (entry) => z.cidrv4().safeParse(entry).success || z.cidrv6().safeParse(entry).success,
    "Use a CIDR range, such as 203.0.113.0/24, or 203.0.113.7/32 for one address",
  );
/** A label's id, or a name that a change turns into one. */
export const labelSchema = z
  .string("Put the label's name or id in quotes")
  .trim()
  .regex(/^\P{Cc}{1,600}$/u, "Give a label's name or id, such as Classification: Confidential");
const mimeType = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\w.+-]+\/([\w.+-]+|\*)$/, "Use a MIME type, such as application/pdf or image/*");

/** Every setting, declared once. The policy file, the API, the console and the manual derive from this table. */
export const SETTINGS = {
  service: setting(toggle, {
    default: "off",
    label: "Service",
    help: "Whether these people's agents can use Drive at all.",
  }),
  access: setting(z.enum(ACCESS_MODES), {
    default: "picked",
    label: "Access",
    help: "Picked: agents reach only what their user has picked. Sources: they reach any eligible file in an approved source, which needs a written reason and each user's own consent.",
  }),
  accessReason: setting(z.string().trim().min(1, "Give a reason, or leave this unset").max(1000), {
    default: "",
    label: "Reason for wider access",
    help: "Why picked files are not enough. Required wherever access is set to sources, and shown to users when they consent.",
  }),
  sources: setting(listOf(sourceSchema), {
    default: ["my-drive", "shared-internal"],
    label: "Approved sources",
    help: "Where a file may live. Approving any shared drive includes those of other organisations.",
  }),
  agents: setting(anyOr(clientSchema), {
    default: [...AGENT_PRESETS],
    label: "Approved agents",
    help: "Which OAuth clients people may connect: any, or well-known ones and others by client id.",
  }),
  apiKeys: setting(toggle, {
    default: "off",
    label: "Keys",
    help: "Whether people may use keys, which headless and stdio agents need.",
  }),
  networks: setting(anyOr(network, 1000), {
    default: "any",
    label: "Networks",
    help: "Where calls may come from: any, or a list of CIDR ranges. This judges the agent's host, so office ranges shut out hosted agents.",
  }),
  read: setting(permission, {
    default: "allow",
    label: "Read",
    help: "Reading and searching files. With ask, the user confirms each read, and search matches names only.",
  }),
  download: setting(permission, {
    default: "deny",
    label: "Download",
    help: "Taking a file's original bytes, or an export of it.",
  }),
  permissions: setting(permission, {
    default: "deny",
    label: "See permissions",
    help: "Seeing whom a file is shared with.",
  }),
  create: setting(permission, {
    default: "deny",
    label: "Create and copy",
    help: "Making new files and copies. A copy also needs read.",
  }),
  update: setting(permission, {
    default: "deny",
    label: "Rename and describe",
    help: "Changing a file's name or description. Agents never change sharing.",
  }),
  edit: setting(permission, {
    default: "deny",
    label: "Edit",
    help: "Changing the text of a Doc or a text file, or the cells of a Sheet. An edit also needs read.",
  }),
  editFiles: setting(z.enum(["own", "picked"]), {
    default: "own",
    label: "Files that agents may edit",
    help: "Own: only files that the same agent made. Picked: any picked file.",
  }),
  writeTo: setting(z.enum(["private", "internal", "any"]), {
    default: "internal",
    label: "Who may see what agents write",
    help: "Private: only the user. Internal: nobody outside the Workspace's domains. Judged on each write, from the destination's sharing at that moment.",
  }),
  blockedLabels: setting(listOf(labelSchema, 500), {
    default: [],
    label: "Blocked labels",
    help: "Files with any of these Drive labels, or choices in a label, are refused. Adds to what is blocked above.",
    accumulates: true,
  }),
  blockedTypes: setting(listOf(mimeType, 500), {
    default: [],
    label: "Blocked types",
    help: "Files of these MIME types are refused; image/* blocks a whole family. Adds to what is blocked above.",
    accumulates: true,
  }),
  secrets: setting(z.enum(CONTENT_ACTIONS), {
    default: "redact",
    label: "Secrets",
    help: "Private keys, access tokens and passwords in connection strings. Audit counts them, redact hides each value from the agent, and block refuses the file's content.",
  }),
  paymentData: setting(z.enum(CONTENT_ACTIONS), {
    default: "audit",
    label: "Payment data",
    help: "Card numbers and IBANs.",
  }),
  nationalIds: setting(z.enum(CONTENT_ACTIONS), {
    default: "audit",
    label: "National ids",
    help: "Social security, tax and identity numbers of the US, the UK, Canada, India, Brazil and the larger EU countries.",
  }),
  patterns: setting(patternsSchema, {
    default: [],
    label: "Patterns",
    help: "Your own regular expressions, each with a name and an action. Adds to what is set above.",
    accumulates: true,
  }),
  uninspected: setting(z.enum(["allow", "block"]), {
    default: "allow",
    label: "What cannot be inspected",
    help: "Pictures, scans and other bytes in which Picket cannot look for sensitive values.",
  }),
  pickDays: setting(wholeNumber(1, 36_500), {
    default: 90,
    label: "Days that a pick lasts",
    help: "After this many days the user must renew a pick. A change applies to existing picks too.",
  }),
  keyDays: setting(wholeNumber(1, 36_500), {
    default: 365,
    label: "Days that a key lasts",
    help: "The longest life of a key. A change applies to existing keys too.",
  }),
  maxPicks: setting(wholeNumber(0, 1_000_000), {
    default: 1000,
    label: "Picks per person",
    help: "How many files one person may have picked. Lowering it removes no pick.",
  }),
  callsPerMinute: setting(wholeNumber(0, 1_000_000_000), {
    default: 600,
    label: "Calls per minute",
    help: "Tool calls in one clock minute, by all of a person's agents together.",
  }),
  filesPerDay: setting(wholeNumber(0, 1_000_000_000), {
    default: 1000,
    label: "Files per day",
    help: "Distinct files whose content a person's agents may receive in one UTC day.",
  }),
};

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { [Key in SettingKey]: (typeof SETTINGS)[Key]["default"] };

export type SettingValue = Settings[SettingKey];

export type RuleValue = SettingValue | ListChange;

/** What one rule sets. */
export type Rule = { [Key in SettingKey]?: Settings[Key] | (Key extends ListKey ? ListChange : never) };

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

export const DEFAULT_SETTINGS = Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key].default])) as Settings;

export const REASON_NEEDED = "With access: sources, add an accessReason that says why picked files are not enough";

export const lacksReason = (rule: Rule): boolean => rule.access === "sources" && !rule.accessReason;
