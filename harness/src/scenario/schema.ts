import { z } from "zod";
import { readingsSchema } from "../world/readings.ts";
import { orgUnitSchema, sharedDriveSchema, userSchema, type World } from "../world/schema.ts";
import type { Cell } from "./matrix-steps.ts";
import { callerShape, expectSchema, fileChangeSchema, type Step, settingsSchema, type stepSchema } from "./steps.ts";
import { KEY, MODES, OPERATIONS, UPSTREAMS } from "./vocabulary.ts";

export const MATRIX_ROLES = ["owner", "writer", "commenter", "reader"] as const;
export const LOCATIONS = ["my-drive", "shared-internal", "shared-external", "shared-drive"] as const;
export const KINDS = ["text", "doc", "sheet", "slides"] as const;

const axis = <const Values extends readonly string[]>(
  values: Values,
  description: string,
): z.ZodOptional<z.ZodArray<z.ZodEnum<{ [Value in Values[number]]: Value }>>> =>
  z.array(z.enum(values)).min(1, "List at least one, or leave the key out.").optional().describe(description);

const axesSchema = z.strictObject({
  roles: axis(MATRIX_ROLES, "The user's role on the file; owner by default. Only my-drive has an owner"),
  locations: axis(LOCATIONS, "Where the file lives; by default wherever the roles fit"),
  kinds: axis(KINDS, "The kind of file; text by default"),
  tools: axis(OPERATIONS, "By default all but find, query and edit"),
  access: axis(MODES, "By default the policy's, or both if there is no policy"),
});
export type Axes = z.output<typeof axesSchema>;

function stateShape<Steps extends z.ZodType>(step: Steps) {
  return z.strictObject({
    file: fileChangeSchema.optional().describe("The file's keys. A create is aimed at a folder with these keys"),
    folder: fileChangeSchema.optional().describe("The keys of the folder that holds it"),
    drive: sharedDriveSchema.pick({ irm: true }).optional().describe("The keys of its shared drive"),
    shared: z.literal(false).optional().describe("The user has no role after all"),
    picked: z.literal(false).optional().describe("The user has not picked it"),
    shortcut: z.literal(true).optional().describe("Calls name a picked shortcut to it"),
    frozen: z.enum(["user", "file"]).optional().describe("An admin has frozen the user, or the file"),
    account: userSchema.pick({ driveDisabled: true }).optional(),
    settings: settingsSchema.optional().describe("The rule of the user's OU"),
    agent: callerShape.agent,
    address: callerShape.address,
    before: z.array(step).optional().describe("Steps that this state's user takes first"),
    approval: z.enum(["once", "deny"]).optional().describe("Each call is made, answered like this, and made again"),
    only: axesSchema.optional().describe("Replaces the matrix's own lists for this state"),
    expect: expectSchema,
  });
}

const agentSchema = z.strictObject({
  client: z.string().default(KEY).describe("key, a preset such as claude, or a client id"),
  sees: z.enum(["all", "assigned"]).default("all").describe("All of its user's picks, or only those assigned to it"),
});
export type AgentSpec = z.output<typeof agentSchema>;

/** A scenario's shape. Loading and the published JSON Schema differ in how they take a world and a step. */
export function scenarioShape<Worlds extends z.ZodType, Steps extends z.ZodType>(world: Worlds, step: Steps) {
  return z.strictObject({
    $schema: z.string().optional(),
    name: z.string().optional().describe("The file's name by default"),
    description: z.string().optional(),
    tags: z.array(z.string()).default([]),
    world: world.optional().describe("A world, or the path of a world file. A matrix needs none"),
    readings: z
      .array(readingsSchema.partial())
      .min(1)
      .optional()
      .describe("Runs the scenario once under each of these readings of Google's behaviour"),
    upstream: z.enum(UPSTREAMS).optional().describe("The only upstream under which the scenario runs"),
    agents: z
      .record(z.string(), agentSchema)
      .default({})
      .describe("Agents that steps can name, besides key and the presets"),
    defaults: z.strictObject(callerShape).default({}).describe("For every step that does not say otherwise"),
    matrix: axesSchema
      .extend({
        orgUnit: orgUnitSchema.default("/").describe("The OU under which its users are made"),
        states: z.record(z.string(), stateShape(step)).describe("Each state by name"),
      })
      .optional()
      .describe("Crosses states with roles, locations, kinds of file, tools and access modes"),
    steps: z.array(step).default([]),
  });
}

export type Draft = z.output<ReturnType<typeof scenarioShape<z.ZodType<World | string>, typeof stepSchema>>>;
export type Matrix = NonNullable<Draft["matrix"]>;
export type MatrixState = Matrix["states"][string];

export interface PlacedStep {
  step: Step;
  /** Where in the scenario's file it comes from. */
  path: PropertyKey[];
  /** In a matrix: the file and state that it tests. */
  cell?: Cell;
  /** It only leads up to a case, so it is reported only if it fails. */
  preparation?: true;
}

/** Ready to play: one world under one reading, and every matrix written out as steps. */
export interface Scenario extends Pick<Draft, "description" | "tags" | "upstream" | "agents" | "defaults"> {
  name: string;
  file: string;
  world: World;
  steps: PlacedStep[];
  lineOf(path: readonly PropertyKey[]): number | undefined;
}
