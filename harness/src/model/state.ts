// The model: a second, plain statement of what Picket promises, from the world's keys alone. It shares no code with
// the server's decision, so the two cannot share a mistake.
import type { AgentSpec, Scenario } from "../scenario/schema.ts";
import { KEY, type Mode, PRESETS, type Upstream } from "../scenario/vocabulary.ts";
import type { WorldLabel } from "../world/labels.ts";
import { DEFAULT_READINGS, type Readings } from "../world/readings.ts";
import { EVERYONE, type WorldDrive, type WorldFile, type WorldUser } from "../world/schema.ts";
import { type Policy, type Resolved, resolve } from "./policy.ts";

/** Every scenario starts here, and the clock stands still between `advance` steps. */
export const START_TIME = Date.UTC(2027, 0, 4, 9);
export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;

export interface Agent extends AgentSpec {
  name: string;
  assigned: Set<string>;
  made: Set<string>;
  revoked: boolean;
  /** When it was first used, which is when its key is made. */
  since: number;
}

export interface Approval {
  /** Everything that it is bound to. */
  request: string;
  fileId: string | undefined;
  /** Any unpick ends a find's approval. */
  isFind: boolean;
  /** What it covers if it is made to stand. A write or a find cannot. */
  standsFor: string | undefined;
  state: "pending" | "once" | "always" | "deny" | "ended";
  until: number;
}

export interface Person extends WorldUser {
  agents: Map<string, Agent>;
  /** The agent of steps that name none. */
  usualAgent: string;
  grants: Set<Mode>;
  /** When each file was picked. */
  picks: Map<string, number>;
  /** The files that Google lets the narrow grant reach. */
  granted: Set<string>;
  approvals: Approval[];
  calls: { minute: number; count: number };
  released: { day: number; files: Set<string> };
}

export interface Cursor {
  /** The user, agent, tool and file or query that it serves. */
  owner: string;
  about: [email: string, fileOrQuery: unknown];
  at: number;
  /** The file's text when the page was given. */
  text: string | undefined;
  /** The settings under which the user approved the read, for as long as that approval covers further pages. */
  approvedUnder: string | undefined;
}

export interface Model {
  upstream: Upstream;
  now: number;
  policy: Policy;
  paused: boolean;
  /** Addresses, file ids and clients. */
  frozen: Record<"user" | "file" | "agent", Set<string>>;
  domains: string[];
  readings: Readings;
  agentSpecs: Record<string, AgentSpec>;
  groups: Map<string, string[]>;
  people: Map<string, Person>;
  labels: WorldLabel[];
  drives: Map<string, WorldDrive>;
  /** A change replaces a file, and never alters it. */
  files: Map<string, WorldFile>;
  /** What files were before edits that their metadata does not show yet, and when each edit was made. */
  unseenEdits: { before: WorldFile; at: number }[];
  /** Files whose present content Drive has refused as abusive. */
  abusive: Set<string>;
  /** Recent writes, by what makes two the same. */
  writes: Map<string, { at: number; fileId: string; updates: boolean }>;
  /** The last cursor that any client received. */
  cursor: Cursor | undefined;
  /** Whether Drive fails every request, or some. */
  fault: "all" | "some" | undefined;
}

export function createModel({
  world,
  agents,
  upstream = "rest",
}: Pick<Scenario, "world" | "agents" | "upstream">): Model {
  const model: Model = {
    upstream,
    now: START_TIME,
    policy: (world.policy ?? {}) as Policy,
    paused: false,
    frozen: { user: new Set(), file: new Set(), agent: new Set() },
    domains: [world.domain, ...world.domains],
    readings: { ...DEFAULT_READINGS, ...world.readings },
    agentSpecs: agents,
    groups: new Map(Object.entries(world.groups)),
    people: new Map(),
    labels: world.labels,
    drives: new Map(world.sharedDrives.map((drive) => [drive.id, drive])),
    files: new Map(world.files.map((file) => [file.id, file])),
    unseenEdits: [],
    abusive: new Set(),
    writes: new Map(),
    cursor: undefined,
    fault: undefined,
  };
  for (const user of world.users) {
    const { access, apiKeys } = policyFor(model, user).settings;
    const picks = world.picks[user.email] ?? [];
    model.people.set(user.email, {
      ...user,
      agents: new Map(),
      usualAgent: (apiKeys === "off" && approvedClient(model, user)) || KEY,
      grants: new Set(["picked", access]),
      picks: new Map(picks.map((id) => [id, START_TIME])),
      granted: new Set(picks),
      approvals: [],
      calls: { minute: 0, count: 0 },
      released: { day: 0, files: new Set() },
    });
  }
  return model;
}

/** The user's own addresses, and those of every group that they are in, however deeply. */
export function addressesOf({ groups }: Model, user: WorldUser): Set<string> {
  const found = new Set([user.email, ...(user.aliases ?? []), EVERYONE]);
  for (const address of found) for (const [group, members] of groups) if (members.includes(address)) found.add(group);
  return found;
}

/** Without a `client`, no ceiling on an agent applies. */
export function policyFor(model: Model, user: WorldUser, client?: string): Resolved {
  const { policy, now, domains } = model;
  return resolve(policy, user.orgUnit, addressesOf(model, user), { email: user.email, now, domains, client });
}

/** The first client that the user's policy approves. */
export function approvedClient(model: Model, user: WorldUser): string | undefined {
  const { agents } = policyFor(model, user).settings;
  return (agents === "any" ? PRESETS : agents)[0];
}

export const personOf = (model: Model, email: string | undefined): Person =>
  (email ? model.people.get(email) : model.people.values().next().value) as Person;

/** The preset, client id or `key` behind an agent's name in a scenario. */
export const clientOf = (model: Model, name: string): string => model.agentSpecs[name]?.client ?? name;

export function agentOf(model: Model, person: Person, name: string = person.usualAgent): Agent {
  const spec = model.agentSpecs[name] ?? { client: name, sees: "all" };
  const agent = person.agents.get(name) ?? {
    ...spec,
    name,
    assigned: new Set(),
    made: new Set(),
    revoked: false,
    since: model.now,
  };
  person.agents.set(name, agent);
  return agent;
}
