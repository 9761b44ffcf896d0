import { z } from "zod";
import { faultSchema } from "../fake/http/faults.ts";
import { plainWords } from "../input/parse-input.ts";
import { addressSchema, fileSchema, idSchema, orgUnitSchema, ROLES } from "../world/schema.ts";
import { ERAS, EXPECTATIONS, MODES, OPERATIONS, type Operation } from "./vocabulary.ts";

export const MAX_TIMES = 10_000;
const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d{1,5}) ?([smhd])$/;

export function millisecondsOf(duration: string): number {
  const [, count, unit] = DURATION.exec(duration) ?? [];
  return Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
}

const ids = z.array(idSchema).optional();
const phrases = z.union([z.string(), z.array(z.string())], "Write a text, or a list of texts.").optional();
const note = z.string().optional().describe("Shown in reports in place of the step itself");
const user = addressSchema.optional().describe("Whose step it is; by default the world's first user");
const agent = z.string().optional().describe("key, a preset such as claude, or a name from `agents`");
export const expectSchema = z
  .enum(EXPECTATIONS)
  .optional()
  .describe("allowed, or a reason. By default the model decides");

export const callerShape = {
  user,
  agent,
  address: z
    .union([z.ipv4(), z.ipv6()], "Write an IP address, such as 203.0.113.7.")
    .optional()
    .describe("Where the call comes from"),
  client: z.enum(ERAS).optional().describe("Which MCP client makes the call; by default they take turns"),
};

const callShape = {
  note,
  ...callerShape,
  with: z.record(z.string(), z.unknown()).optional().describe("Further arguments of the tool"),
  page: z
    .enum(["first", "next"])
    .optional()
    .describe("Stop at the first page of a list, or send the last cursor received"),
  expect: expectSchema,
  shows: ids.describe("Files that the answer must hold"),
  hides: ids.describe("Files that the answer must not hold"),
  contains: phrases.describe("Text that the answer must hold, or a list of such texts"),
  lacks: phrases.describe("Text that the answer must not hold, or a list of such texts"),
  times: z.int().min(1).max(MAX_TIMES).optional().describe("Makes the call this many times, with the same checks"),
  as: idSchema.optional().describe("The id by which later steps name the file that this call makes"),
};

/** A file's keys, any of which null clears. */
export const fileChangeSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(fileSchema.omit({ id: true }).shape).map(([key, value]) => [key, value.nullable().optional()]),
  ),
);

export const settingsSchema = z.record(z.string(), z.unknown());

export const NAMED_FAULTS = {
  down: { status: 503 },
  "rate-limited": { reason: "userRateLimitExceeded" },
  "out-of-quota": { status: 403, reason: "dailyLimitExceeded" },
  malformed: { effect: "malformed" },
  stalled: { effect: "stall" },
} as const;
const FAULT_NAMES = Object.keys(NAMED_FAULTS) as (keyof typeof NAMED_FAULTS)[];

const link = (what: string): z.ZodString => z.string().min(1).describe(`${what} the file with this id or link`);
const file = (description: string): z.ZodString => idSchema.describe(description);

const frozen = z.union(
  [z.strictObject({ user: addressSchema }), z.strictObject({ file: idSchema }), z.strictObject({ agent: z.string() })],
  "Name one user, file or agent, as in { file: msa }.",
);

/** Each kind of step, under the key that starts it. */
export const STEPS = {
  list: z.strictObject({
    list: idSchema.describe("Lists this folder, or `all`"),
    ...callShape,
  }),
  search: z.strictObject({ search: z.string().describe("Searches for these words"), ...callShape }),
  get: z.strictObject({ get: link("Gets the details of"), ...callShape }),
  read: z.strictObject({ read: link("Reads"), ...callShape }),
  find: z.strictObject({ find: z.string().describe("Finds passages about these words"), ...callShape }),
  query: z.strictObject({ query: link("Queries a table in"), ...callShape }),
  download: z.strictObject({ download: link("Downloads"), ...callShape }),
  permissions: z.strictObject({ permissions: link("Lists who has access to"), ...callShape }),
  update: z.strictObject({ update: link("Renames or describes"), ...callShape }),
  agentEdit: z.strictObject({ agentEdit: link("Has the agent edit"), ...callShape }),
  copy: z.strictObject({ copy: link("Copies"), ...callShape }),
  create: z.strictObject({ create: z.string().describe("Creates a file of this name"), ...callShape }),
  call: z.strictObject({
    call: z.string().describe("Calls a tool by its exact name, with `with` as its arguments"),
    ...callShape,
  }),
  tools: z.strictObject({
    tools: z
      .array(z.enum(OPERATIONS))
      .nullable()
      .describe(
        "Lists the tools, and expects exactly these, where read stands for find and query too; with no value, the model's",
      ),
    note,
    ...callerShape,
  }),

  trash: z.strictObject({ trash: file("Moves this file to the trash"), note }),
  restore: z.strictObject({ restore: file("Takes this file out of the trash"), note }),
  restrict: z.strictObject({ restrict: file("Turns off download, copy and print"), irm: fileSchema.shape.irm, note }),
  edit: z.strictObject({ edit: file("A person replaces this file's text"), text: z.string(), note }),
  unshare: z.strictObject({ unshare: file("Takes the user off this file's access list"), user, note }),
  share: z.strictObject({
    share: file("Gives the user a role on this file"),
    role: z.enum(ROLES).exclude(["owner"]).optional(),
    user,
    note,
  }),
  change: z.strictObject({ change: file("Changes any of this file's keys"), to: fileChangeSchema, note }),

  pick: z.strictObject({
    pick: file("Picks or renews this file, and assigns it to the agent"),
    user,
    agent,
    expect: expectSchema,
    note,
  }),
  unpick: z.strictObject({ unpick: file("Removes the user's pick of this file"), user, note }),
  approval: z.strictObject({
    approval: z
      .enum(["once", "always", "deny", "withdraw"])
      .describe("Answers the latest request for the user's approval"),
    user,
    note,
  }),
  revoke: z.strictObject({ revoke: z.string().describe("Revokes this agent of the user's"), user, note }),
  connect: z.strictObject({
    connect: z.enum(MODES).describe("The user consents at Google to this access"),
    user,
    note,
  }),
  disconnect: z.strictObject({
    disconnect: z.enum(["picket", "google"]).describe("Where the user ends their Drive connection"),
    user,
    note,
  }),

  policy: z.strictObject({
    policy: settingsSchema.describe(
      "Settings to change in one rule, where null removes one; or a whole policy, with its version",
    ),
    orgUnit: orgUnitSchema.optional().describe("The rule's OU; the root by default"),
    group: addressSchema.optional().describe("The rule's group"),
    person: addressSchema.optional().describe("The one person whom the rule is for"),
    ceiling: z.string().min(1).optional().describe("The OU or the agent whose ceiling it is"),
    note,
  }),
  pause: z.strictObject({ pause: z.boolean().describe("Turns the Workspace-wide pause on or off"), note }),
  freeze: z.strictObject({ freeze: frozen.describe("A super admin freezes this user, file or agent"), note }),
  unfreeze: z.strictObject({ unfreeze: frozen.describe("A super admin undoes that freeze"), note }),
  move: z.strictObject({
    move: addressSchema.describe("Moves this user, and syncs the directory"),
    to: orgUnitSchema,
    note,
  }),
  join: z.strictObject({ join: addressSchema.describe("Adds the user to this group, and syncs"), user, note }),
  leave: z.strictObject({ leave: addressSchema.describe("Takes the user out of this group, and syncs"), user, note }),
  account: z.strictObject({
    account: z
      .strictObject({ suspended: z.boolean().optional(), driveDisabled: z.boolean().optional() })
      .describe("Changes the user's Google account, and syncs"),
    user,
    note,
  }),

  advance: z.strictObject({
    advance: z.string().regex(DURATION, "Write a time such as 30s, 10m, 2h or 91d.").describe("Moves the clock on"),
    note,
  }),
  drive: z.strictObject({
    drive: z
      .union(
        [z.enum(["ok", ...FAULT_NAMES]), faultSchema],
        `Use ok, ${FAULT_NAMES.join(", ")}, or a fault such as { on: drive.files.media, status: 500 }.`,
      )
      .describe("How Drive behaves from now on"),
    note,
  }),
};

export type Verb = keyof typeof STEPS;
export type Step<Which extends Verb = Verb> = { [Key in Which]: z.output<(typeof STEPS)[Key]> & { verb: Key } }[Which];
export type CallStep = Step<Exclude<Operation, "edit"> | "agentEdit" | "call">;
const FILE_VERBS = ["trash", "restore", "restrict", "edit", "unshare", "share", "change"] as const;
export type FileStep = Step<(typeof FILE_VERBS)[number]>;
export type ChangeStep = Exclude<Step, CallStep | Step<"tools" | "pick">>;

const VERBS = Object.keys(STEPS) as Verb[];

/** A step that starts with `edit` is a person's own edit, so the agent's has another name. */
export const verbOf = (operation: Operation): CallStep["verb"] => (operation === "edit" ? "agentEdit" : operation);

const CALL_VERBS: Verb[] = ["call", ...OPERATIONS.map(verbOf)];

export const isCall = (step: Step): step is CallStep => CALL_VERBS.includes(step.verb);

/** What follows the step's first key. */
export const objectOf = (step: Step): unknown => (step as Record<string, unknown>)[step.verb];

/** What a step freezes or unfreezes. */
export function frozenBy(step: Step<"freeze" | "unfreeze">): [kind: "user" | "file" | "agent", name: string] {
  return Object.entries(objectOf(step) as object)[0] as ReturnType<typeof frozenBy>;
}

/** Checks a value, from inside a transform, against the schema that has been chosen for it. */
export function checkAs<Value>(schema: z.ZodType<Value>, given: unknown, context: z.RefinementCtx): Value {
  const { data, error } = schema.safeParse(given, { error: plainWords });
  for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
  return data as Value;
}

/** Goes by the step's verb, since a union would report every way in which it is not each of the others. */
export const stepSchema: z.ZodType<Step> = z.record(z.string(), z.unknown()).transform((given, context) => {
  const [verb, second] = Object.keys(given).filter((key): key is Verb => VERBS.includes(key as Verb));
  if (!verb || second) {
    const message = verb
      ? `This step already has \`${verb}\`. Start another step, with a dash.`
      : `This step does nothing. Start it with one of: ${VERBS.join(", ")}.`;
    context.addIssue({ code: "custom", path: second ? [second] : [], message });
    return z.NEVER;
  }
  return { ...(checkAs<unknown>(STEPS[verb], given, context) as object), verb } as Step;
});

/** A step as it is written in a file. */
export function asWritten({ verb: _, ...step }: Step): Record<string, unknown> {
  return Object.fromEntries(Object.entries(step).filter(([, value]) => value !== undefined));
}

export const isFileStep = (step: Step): step is FileStep => FILE_VERBS.some((verb) => verb === step.verb);
