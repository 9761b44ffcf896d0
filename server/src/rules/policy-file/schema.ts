import { z } from "zod";
import { OPERATION_KEYS } from "../decision/operations.ts";
import { REASONS } from "../decision/reasons.ts";
import { inputOf } from "../policy/describe.ts";
import { isListKey } from "../policy/lists.ts";
import { ruleSchemaOf, timeSchema } from "../policy/rule-schema.ts";
import {
  ceilingAgentSchema,
  clientSchema,
  labelSchema,
  lacksReason,
  REASON_NEEDED,
  type Rule,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  sourceSchema,
} from "../policy/settings.ts";

const isToggle = (key: SettingKey): boolean =>
  SETTINGS[key].schema.safeParse("on").data === "on" && inputOf(key).kind === "choice";

/** The other spellings that can mean only one thing. YAML 1.1 tools, for one, rewrite on and off as booleans. */
function respelled(key: SettingKey, value: unknown): unknown {
  if (typeof value === "boolean" && isToggle(key)) return value ? "on" : "off";
  if (isListKey(key) && typeof value === "object" && value !== null && !Array.isArray(value))
    return Object.fromEntries(
      Object.entries(value).map(([verb, part]) => [verb, typeof part === "string" ? [part] : (part ?? [])]),
    );
  if (typeof value !== "string") return value;
  const input = inputOf(key);
  const word = value.trim().toLowerCase();
  if (input.kind === "choice") return word;
  if (input.kind === "number") return /^\d+$/.test(word) ? Number(word) : value;
  if (input.kind === "list") return input.orAny && word === "any" ? word : [value];
  return value;
}

/** A key with nothing after it, as is left when its entries are commented out. */
const orEmpty = <Schema extends z.ZodType>(schema: Schema, empty: object): z.ZodType<z.output<Schema>> =>
  z.preprocess((value) => value ?? empty, schema);

const settingsOf = (inCeiling: boolean): z.ZodType<Rule> =>
  z.strictObject(
    Object.fromEntries(
      SETTING_KEYS.map((key) => {
        const { label: title, help: description, default: usual } = SETTINGS[key];
        const lenient = z.preprocess((value) => respelled(key, value), ruleSchemaOf(key, inCeiling));
        return [key, lenient.optional().meta({ title, description, default: usual })];
      }),
    ),
    "Give settings as key: value pairs",
  );

const rule = orEmpty(
  settingsOf(false).refine((settings) => !lacksReason(settings), { message: REASON_NEEDED, path: ["access"] }),
  {},
).meta({ id: "rule", description: "The settings that an OU, a group or a person overrides." });

// YAML 1.1 tools read an unquoted time as a date, and not as text.
const time = z.preprocess((value) => (value instanceof Date ? value.toJSON() : value), timeSchema);

const until = time.optional().describe("When the rule ends: a date, which means 00:00 UTC, or a time with its zone.");

const name = z.string("Give a name").trim().min(1, "Give a name").max(2000);

const testedFile = z.strictObject({
  source: sourceSchema
    .refine((entry) => entry !== "any-shared-drive", "Name one drive, as shared-drive:<id>")
    .optional()
    .describe("Where the file lives; my-drive unless given."),
  mimeType: name.optional().describe("text/plain unless given."),
  labels: z.array(labelSchema).max(100).optional(),
  picked: z.boolean().optional().describe("True unless given."),
  pickedDaysAgo: z.int().min(0).optional(),
});

const test = z
  .strictObject({
    user: name.optional().describe("A person's address. Their OU and groups decide."),
    orgUnit: name.optional().describe("Instead of user: someone in this OU who is in no group."),
    action: z.enum(OPERATION_KEYS).default("read"),
    agent: clientSchema.optional().describe("key, a preset or a client id; any approved agent unless given."),
    address: z
      .union([z.ipv4(), z.ipv6()], "Give an IP address")
      .optional()
      .describe("Where the call comes from; any allowed address unless given."),
    at: time.optional().describe("When the call is made; now unless given."),
    file: testedFile.optional(),
    expect: z.enum(["allowed", ...REASONS]),
  })
  .refine(({ user, orgUnit }) => (user === undefined) !== (orgUnit === undefined), "Give either user or orgUnit");

const group = z.strictObject({ group: name.describe("The group's address."), until, settings: rule });

const user = z.strictObject({ user: name.describe("The person's address."), until, settings: rule });

const ceiling = z
  .strictObject({
    orgUnit: name.optional().describe("An OU's path. It binds everyone in and below it."),
    agent: ceilingAgentSchema.optional().describe("Instead of orgUnit: key, a preset or a client id."),
    settings: orEmpty(settingsOf(true), {}).describe("The most that any rule can give."),
  })
  .refine(({ orgUnit, agent }) => (orgUnit === undefined) !== (agent === undefined), "Give either orgUnit or agent");

export const policyFileSchema = z
  .strictObject(
    {
      $schema: z.string().optional(),
      version: z.preprocess((value) => (value === "1" ? 1 : value), z.literal(1, "Begin the file with version: 1")),
      orgUnits: orEmpty(z.record(name, rule, "Give each OU as path: settings"), {})
        .optional()
        .describe("Rules by OU path. / is the whole Workspace."),
      groups: orEmpty(z.array(group, "Give a list, each entry with group and settings").max(10_000), [])
        .optional()
        .describe("Group rules beat OUs. The first that sets a setting wins."),
      users: orEmpty(z.array(user, "Give a list, each entry with user and settings").max(10_000), [])
        .optional()
        .describe("One person's rule beats groups and OUs."),
      ceilings: orEmpty(z.array(ceiling, "Give a list, each entry with orgUnit or agent, and settings").max(10_000), [])
        .optional()
        .describe("Applied last, and only ever tighten."),
      tests: orEmpty(z.array(test, "Give a list of tests").max(10_000), [])
        .optional()
        .describe("A policy whose tests fail is not applied."),
    },
    "A policy file holds version, orgUnits, groups, users, ceilings and tests",
  )
  .meta({ title: "Picket policy" });

export type PolicyFile = z.infer<typeof policyFileSchema>;

/** The keys that may stand in the mapping at a path of the file. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  if (path.length === 0) return Object.keys(policyFileSchema.shape);
  if (path[0] === "tests") return Object.keys(path.length === 2 ? test.shape : testedFile.shape);
  if (isListKey(String(path.at(-1))) && path.length > 2) return ["add", "remove"];
  const entry = { groups: group, users: user, ceilings: ceiling }[String(path[0])];
  return entry && path.length === 2 ? Object.keys(entry.shape) : SETTING_KEYS;
}

/** For editors. It describes the usual spelling, and booleans for on and off, as some editors read those so. */
export function policyJsonSchema(): object {
  return z.toJSONSchema(policyFileSchema, {
    target: "draft-7",
    io: "input",
    override({ jsonSchema }) {
      if (!jsonSchema.enum?.includes("on")) return;
      delete jsonSchema.type;
      jsonSchema.enum = ["on", "off", true, false];
    },
  });
}
