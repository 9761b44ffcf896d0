import { labelNamed } from "../model/labels.ts";
import { resolve, SETTING_NAMES, type Settings } from "../model/policy.ts";
import { START_TIME } from "../model/state.ts";
import { KEY, PRESETS, type Upstream } from "../scenario/vocabulary.ts";
import { ANYONE, type FileInput, type WorldInput } from "../world/schema.ts";
import { withExpectations } from "./expectations.ts";
import { labelsFor } from "./labels.ts";
import { guessPlacements, namesIn, type Placement, type TeamPolicy } from "./policy-file.ts";
import { LIMIT_PROBES, ORDINARY_READ, PROBES, type Probe, THE_FILE, TRASHED_READ, type WrittenStep } from "./probes.ts";

export interface WrittenScenario {
  name?: string;
  upstream?: Upstream;
  world: WorldInput;
  agents?: Record<string, { client?: string; sees?: "all" | "assigned" }>;
  steps: WrittenStep[];
}

interface Persona extends Placement {
  email: string;
  /** The agent that makes the calls, where it is not the person's usual one. */
  client?: string | undefined;
}

const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);

/** One person for each OU and each group, and the people whom the file's rules and tests name. */
function personasOf(team: TeamPolicy): Persona[] {
  const { orgUnits, groups, users, domains } = namesIn(team);
  const isOn = (orgUnit: string, ...within: string[]): boolean =>
    resolve(team.policy, orgUnit, new Set(within), { now: START_TIME }).settings.service === "on";
  // Where the group turns the service on or off, if there is such an OU; otherwise where its other settings count.
  const homeOf = (group: string): string =>
    orgUnits.find((unit) => isOn(unit, group) !== isOn(unit)) ?? orgUnits.find((unit) => isOn(unit, group)) ?? "/";
  const places = [
    ...orgUnits.map((orgUnit) => ({ name: slug(orgUnit) || "root", orgUnit, groups: [] })),
    ...groups.map((group) => ({
      name: slug(group.split("@")[0] ?? ""),
      orgUnit: homeOf(group),
      groups: [group],
    })),
  ];
  return [
    ...places.map(({ name, ...place }, index) => {
      const unique = places.findIndex((other) => other.name === name) === index ? name : `${name}-${index}`;
      return { email: `in-${unique}@${domains[0]}`, ...place };
    }),
    ...[...guessPlacements(team, users)].map(([email, place]) => ({ email, ...place })),
  ];
}

/** Puts a file that the user can edit in a source. */
function placeIn(
  world: Required<Pick<WorldInput, "sharedDrives" | "domain">>,
  source: string,
  email: string,
): Partial<FileInput> {
  const [kind, detail = "0AAnyDrive"] = source.split(":");
  if (kind === "my-drive") return { owner: email };
  const access = { [email]: "writer" as const };
  if (!kind?.includes("drive")) {
    const domain = kind === "domain" ? detail : kind === "shared-internal" ? world.domain : "outside.example";
    return { owner: `colleague@${domain}`, access };
  }
  if (!world.sharedDrives.some(({ id }) => id === detail)) world.sharedDrives.push({ id: detail });
  return { drive: detail, access };
}

/** A world with the policy's OUs, groups and drives, and a call for each rule that a call can exercise. */
export function scenarioForPolicy(team: TeamPolicy): WrittenScenario {
  const { orgUnits, groups, domains } = namesIn(team);
  const personas = personasOf(team);
  const world = {
    domain: domains[0] as string,
    ...(domains.length > 1 && { domains: domains.slice(1) }),
    orgUnits: orgUnits.slice(1),
    groups: Object.fromEntries(
      groups.map((group) => [group, personas.filter((one) => one.groups.includes(group)).map(({ email }) => email)]),
    ),
    users: personas.map(({ email, orgUnit }) => ({ email, orgUnit })),
    sharedDrives: [],
    labels: labelsFor(team.policy, []),
    files: [] as FileInput[],
    picks: {} as Record<string, string[]>,
    policy: team.policy,
  };
  const steps: WrittenStep[] = [];
  const agents: NonNullable<WrittenScenario["agents"]> = {};

  let twins = 0;
  /** Someone under the same rules who has used up none of their limits. A person with a rule of their own has none. */
  function twinOf(persona: Persona): Persona {
    if (team.policy.users?.some(({ user }) => user.toLowerCase() === persona.email)) return persona;
    const email = persona.email.replace("@", `-${++twins}@`);
    world.users.push({ email, orgUnit: persona.orgUnit });
    for (const group of persona.groups) world.groups[group]?.push(email);
    return { ...persona, email };
  }

  /** Each call uses a pick and at most one more, or a file of the day's, so a low limit must not be what refuses it. */
  function withRoom(persona: Persona, { filesPerDay, maxPicks }: Settings): Persona {
    const used = steps.filter(({ user }) => user === persona.email).length;
    return used === 0 || (used < filesPerDay && 2 * used + 2 <= maxPicks) ? persona : twinOf(persona);
  }

  function stepFor(
    { email, client }: Persona,
    settings: Settings,
    { step, label, keys, source, unpicked, sharedWith }: Probe,
  ): WrittenStep {
    const id = `${slug(email.replace(`@${world.domain}`, ""))}-${slug(label)}`;
    if (!world.files.some((file) => file.id === id)) {
      const usual = settings.sources.includes("my-drive") ? "my-drive" : (settings.sources[0] ?? "my-drive");
      const file: FileInput = { id, text: "Some text.", ...placeIn(world, source ?? usual, email), ...keys };
      if (file.labels) file.labels = file.labels.map((entry) => labelNamed(world.labels, entry) ?? entry);
      if (sharedWith) file.access = { ...file.access, [sharedWith === "anyone" ? ANYONE : world.domain]: "reader" };
      world.files.push(file);
      if (!unpicked) world.picks[email] = [...(world.picks[email] ?? []), id];
    }
    const { agent = client } = step;
    if (typeof agent === "string" && ![KEY, ...PRESETS].includes(agent)) agents[agent] = { client: agent };
    const address = settings.networks === "any" ? undefined : settings.networks[0]?.split("/")[0];
    const named = JSON.parse(JSON.stringify(step).replace(THE_FILE, id));
    return {
      ...named,
      user: email,
      ...(agent !== undefined && { agent }),
      ...(address && { address: step.address ?? address }),
    };
  }

  const later: [day: number, step: WrittenStep][] = [];
  const probed = new Set<string>();
  const capped = (team.policy.ceilings ?? []).flatMap(({ agent }) => agent ?? []);
  const callers = [undefined, ...capped].flatMap((client) => personas.map((persona) => ({ ...persona, client })));
  for (const persona of callers) {
    const { email, client } = persona;
    const who = { email, client, domains, now: START_TIME };
    const { settings, origins } = resolve(team.policy, persona.orgUnit, new Set(persona.groups), who);
    // An agent with a ceiling makes calls only where it meets a rule that no call has tried yet.
    if (client && SETTING_NAMES.every((name) => !origins[name] || probed.has(`${origins[name]} ${name}`))) continue;
    const read = stepFor(persona, settings, ORDINARY_READ);
    steps.push(read);
    if (settings.service === "off") continue;
    let caller: Persona = persona;
    const take = (probe: Probe): void => {
      caller = withRoom(caller, settings);
      steps.push(stepFor(caller, settings, probe));
    };
    take(TRASHED_READ);
    for (const name of SETTING_NAMES) {
      const rule = `${origins[name]} ${name}`;
      if (!origins[name] || probed.has(rule)) continue;
      probed.add(rule);
      for (const probe of PROBES[name]?.(settings) ?? []) take(probe);
      const spending = LIMIT_PROBES[name]?.(settings) ?? [];
      const spender = spending.length > 0 ? twinOf(persona) : persona;
      steps.push(...spending.map((probe) => stepFor(spender, settings, probe)));
      if (name === "pickDays") later.push([settings.pickDays - 1, read], [settings.pickDays, read]);
      if (name === "keyDays") {
        const listing = stepFor(persona, settings, { label: "notes", step: { list: "all", agent: KEY } });
        steps.push(listing);
        later.push([settings.keyDays - 1, listing], [settings.keyDays, listing]);
      }
    }
  }
  let today = 0;
  for (const [day, step] of later.sort(([a], [b]) => a - b)) {
    steps.push(...(day > today ? [{ advance: `${day - today}d` }] : []), step);
    today = day;
  }
  return withExpectations({ name: "Our policy", world, ...(Object.keys(agents).length > 0 && { agents }), steps });
}
