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
    help: "While the service is off, these people's agents cannot use Drive at all.",
  }),
  access: setting(z.enum(ACCESS_MODES), {
    default: "picked",
    label: "Access",
    help: "Agents can use either only the files that their person has picked, or any file in an approved source that the other settings allow. The wider choice needs a written reason, and each person must agree to it.",
  }),
  accessReason: setting(z.string().trim().min(1, "Give a reason, or leave this unset").max(1000), {
    default: "",
    label: "Reason for wider access",
    help: "Say why picked files are not enough. This is required wherever access is set to sources, and people see it when they are asked to agree.",
  }),
  sources: setting(listOf(sourceSchema), {
    default: ["my-drive", "shared-internal"],
    label: "Approved sources",
    help: "Agents can use a file only if it comes from one of these places. The choice of any shared drive includes the shared drives of other organisations.",
  }),
  agents: setting(anyOr(clientSchema), {
    default: [...AGENT_PRESETS],
    label: "Approved agents",
    help: "People can connect only these agents by signing in. Choose well-known products by name and others by client id, or allow any.",
  }),
  apiKeys: setting(toggle, {
    default: "off",
    label: "Keys",
    help: "A key is a secret that an agent sends instead of signing in. Scripts and other agents that cannot open a browser need one.",
  }),
  networks: setting(anyOr(network, 1000), {
    default: "any",
    label: "Networks",
    help: "Calls must come from these ranges of IP addresses, written like 203.0.113.0/24. Picket sees the address of the computer that runs the agent, so allowing only your office shuts out agents that run in a vendor's cloud.",
  }),
  read: setting(permission, {
    default: "allow",
    label: "Read",
    help: "This lets agents read and search files. If it is set to ask, the person must approve reads, and a search matches only the names of files.",
  }),
  download: setting(permission, {
    default: "deny",
    label: "Download",
    help: "This lets agents take the file itself, or an export of it such as a PDF, and not only its text.",
  }),
  permissions: setting(permission, {
    default: "deny",
    label: "See permissions",
    help: "This lets agents see whom a file is shared with.",
  }),
  create: setting(permission, {
    default: "deny",
    label: "Create and copy",
    help: "This lets agents make new files and copy existing ones. To copy a file, an agent must also be allowed to read.",
  }),
  update: setting(permission, {
    default: "deny",
    label: "Rename and describe",
    help: "This lets agents change a file's name or description. They can never change whom it is shared with.",
  }),
  edit: setting(permission, {
    default: "deny",
    label: "Edit",
    help: "This lets agents change the text of a Doc or a text file, or the cells of a Sheet. To edit a file, an agent must also be allowed to read.",
  }),
  editFiles: setting(z.enum(["own", "picked"]), {
    default: "own",
    label: "Files that agents may edit",
    help: "An agent can edit either only its own files, which are those that it made, or any picked file.",
  }),
  writeTo: setting(z.enum(["private", "internal", "any"]), {
    default: "internal",
    label: "Who may see what agents write",
    help: "Before each write, Picket checks who can see the file or folder. Private allows only the person themselves, internal allows anyone in the Workspace's domains, and any allows outsiders too.",
  }),
  blockedLabels: setting(listOf(labelSchema, 500), {
    default: [],
    label: "Blocked labels",
    help: "Agents are refused any file that has one of these Drive labels, or one of these choices within a label. Labels that other rules block stay blocked.",
    accumulates: true,
  }),
  blockedTypes: setting(listOf(mimeType, 500), {
    default: [],
    label: "Blocked types",
    help: "Agents are refused files of these media (MIME) types. For example, image/* blocks every kind of image. Types that other rules block stay blocked.",
    accumulates: true,
  }),
  secrets: setting(z.enum(CONTENT_ACTIONS), {
    default: "redact",
    label: "Secrets",
    help: "This covers private keys, access tokens and passwords in connection strings. Allow does not look for them, audit counts them, redact hides each one from the agent, and block refuses the whole of the file's content.",
  }),
  paymentData: setting(z.enum(CONTENT_ACTIONS), {
    default: "audit",
    label: "Payment data",
    help: "This covers card numbers and international bank account numbers (IBANs). The choices are the same as for secrets.",
  }),
  nationalIds: setting(z.enum(CONTENT_ACTIONS), {
    default: "audit",
    label: "National ids",
    help: "This covers social security, tax and identity numbers of the US, the UK, Canada, India, Brazil and the larger EU countries. The choices are the same as for secrets.",
  }),
  patterns: setting(patternsSchema, {
    default: [],
    label: "Patterns",
    help: "Add regular expressions to find values of your own, such as staff numbers. Each has a name and an action. Patterns that other rules set still apply.",
    accumulates: true,
  }),
  uninspected: setting(z.enum(["allow", "block"]), {
    default: "allow",
    label: "What cannot be inspected",
    help: "Picket cannot look for sensitive values in pictures, scanned pages and some downloads. This decides whether agents get them anyway.",
  }),
  pickDays: setting(wholeNumber(1, 36_500), {
    default: 90,
    label: "Days that a pick lasts",
    help: "After this many days, the person must renew a pick. A change also applies to existing picks.",
  }),
  keyDays: setting(wholeNumber(1, 36_500), {
    default: 365,
    label: "Days that a key lasts",
    help: "A key stops working once it is this many days old. A change also applies to existing keys.",
  }),
  maxPicks: setting(wholeNumber(0, 1_000_000), {
    default: 1000,
    label: "Picks per person",
    help: "One person can have this many files picked at a time. Lowering the number does not remove any picks.",
  }),
  callsPerMinute: setting(wholeNumber(0, 1_000_000_000), {
    default: 600,
    label: "Calls per minute",
    help: "All of a person's agents together can make this many calls in a minute. The count starts again at the top of each minute.",
  }),
  filesPerDay: setting(wholeNumber(0, 1_000_000_000), {
    default: 1000,
    label: "Files per day",
    help: "All of a person's agents together can get the content of this many different files in a day. The count starts again at midnight UTC.",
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
