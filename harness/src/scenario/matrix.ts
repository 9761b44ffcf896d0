import { type Policy, resolve, withSettings } from "../model/policy.ts";
import { START_TIME } from "../model/state.ts";
import { parseWorld } from "../world/load.ts";
import { MIME } from "../world/mime-types.ts";
import { CONTENT_KEYS, type FileInput, type World } from "../world/schema.ts";
import { type Cell, stepsOfCell } from "./matrix-steps.ts";
import { type Axes, LOCATIONS, type Matrix, type MatrixState, type PlacedStep } from "./schema.ts";
import type { Step } from "./steps.ts";
import { MODES, type Mode, USUAL_OPERATIONS } from "./vocabulary.ts";

/** Everything on, so that the state under test is all that can refuse. */
export const OPEN_POLICY: Policy = {
  version: 1,
  orgUnits: {
    "/": {
      service: "on",
      apiKeys: "on",
      sources: ["my-drive", "shared-internal", "shared-external", "any-shared-drive"],
      download: "allow",
      permissions: "allow",
      create: "allow",
      update: "allow",
      writeTo: "any",
    },
  },
};

const CONTENT = {
  text: { text: "Plain text." },
  doc: { mimeType: MIME.doc, text: "# A heading\n\nA paragraph.", comments: [{ text: "A comment." }] },
  sheet: {
    sheets: [
      {
        name: "Costs",
        rows: [
          ["Item", "Cost"],
          ["Paper", 12],
        ],
      },
    ],
  },
  slides: { slides: [{ title: "Plan", text: "A slide." }] },
} satisfies Record<string, Partial<FileInput>>;

type Place = Pick<Cell, "role" | "location" | "kind">;

function placesOf({ roles = ["owner"], locations = [...LOCATIONS], kinds = ["text"] }: Axes): Place[] {
  return roles.flatMap((role) =>
    locations
      .filter((location) => (role === "owner") === (location === "my-drive"))
      .flatMap((location) => kinds.map((kind) => ({ role, location, kind }))),
  );
}

const given = (keys: object | undefined, except: readonly string[] = []): object =>
  Object.fromEntries(Object.entries(keys ?? {}).filter(([key, value]) => value !== null && !except.includes(key)));

/** Adds a cell's file, the folder that holds it, the folder for its creates, and its shortcut and shared drive. */
function furnish(world: World, { id, user, role, location, kind, word, name, state }: Cell): void {
  const access = role === "owner" || state.shared === false ? {} : { [user]: role };
  const owners = {
    "my-drive": user,
    "shared-internal": `colleague@${world.domain}`,
    "shared-external": "partner@outside.example",
  };
  const place = location === "shared-drive" ? { drive: `${id}-drive` } : { owner: owners[location], access };
  if (place.drive) world.sharedDrives.push({ id: place.drive, members: access, ...state.drive });

  const ownContent = CONTENT_KEYS.some((key) => state.file?.[key]);
  const folder = { ...place, mimeType: MIME.folder };
  const inside = { ...place, parent: `${id}-folder` };
  const files = [
    { ...folder, id: inside.parent, ...given(state.folder) },
    { ...inside, id, name: `${name} ${word}`, ...(!ownContent && CONTENT[kind]), ...given(state.file) },
    { ...folder, ...inside, id: `${id}-inbox`, ...given(state.file, [...CONTENT_KEYS, "mimeType", "size", "name"]) },
    ...(state.shortcut ? [{ id: `${id}-shortcut`, owner: user, shortcutTo: id }] : []),
  ];
  world.files.push(...(files as World["files"]));
  const picked = files.filter((file) => state.picked !== false || (file.id !== id && file.id !== `${id}-inbox`));
  world.picks[user] = [...(world.picks[user] ?? []), ...picked.map((file) => file.id)];
}

function modesOf(base: World, matrix: Matrix, { access }: Axes): readonly Mode[] {
  return (
    access ??
    (base.policy ? [resolve(base.policy, matrix.orgUnit, new Set(), { now: START_TIME }).settings.access] : MODES)
  );
}

/** So that a large matrix is not refused for its size. */
const NO_LIMITS = { maxPicks: 1_000_000, callsPerMinute: 1_000_000, filesPerDay: 1_000_000 };

/** Writes a matrix out into one world. A state that is about its user has a user and an OU of its own. */
export function expandMatrix(base: World, matrix: Matrix, baseDir: string): { world: World; steps: PlacedStep[] } {
  const world = structuredClone(base);
  let policy = (base.policy ?? OPEN_POLICY) as Policy;
  function userFor(name: string, mode: Mode, { account, settings }: MatrixState): string {
    const [email, orgUnit] = [`${name}@${world.domain}`, `${matrix.orgUnit.replace(/\/$/, "")}/${name}`];
    if (world.orgUnits.includes(orgUnit)) return email;
    world.orgUnits.push(orgUnit);
    world.users.push({ email, name, orgUnit, ...account });
    policy = withSettings(policy, orgUnit, { access: mode, accessReason: "A matrix", ...NO_LIMITS, ...settings });
    return email;
  }

  const steps: PlacedStep[] = [];
  let cells = 0;
  for (const [index, [name, state]] of Object.entries<MatrixState>(matrix.states).entries()) {
    const axes = { ...matrix, ...state.only };
    for (const mode of modesOf(base, matrix, axes)) {
      const slug = `${name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .slice(0, 40)}-${index + 1}-${mode}`;
      const user = userFor(state.settings || state.account || state.before || state.frozen ? slug : mode, mode, state);
      const path = ["matrix", "states", name];
      for (const [at, step] of (state.before ?? []).entries())
        steps.push({ step: { user, ...step } as Step, path: [...path, "before", at], preparation: true });
      for (const place of placesOf(axes)) {
        const id = `${slug}-${place.role}-${place.location}-${place.kind}`;
        const cell: Cell = {
          ...place,
          id,
          name,
          state,
          mode,
          user,
          path,
          word: `w${String(++cells).padStart(6, "0")}`,
        };
        furnish(world, cell);
        const frozen = { user: [{ user }], file: [{ file: id }, { file: `${id}-inbox` }] };
        for (const freeze of state.frozen ? frozen[state.frozen] : [])
          steps.push({ step: { verb: "freeze", freeze }, path, preparation: true });
        steps.push(...(axes.tools ?? USUAL_OPERATIONS).flatMap((operation) => stepsOfCell(cell, operation)));
      }
    }
  }
  return { world: parseWorld({ ...world, policy }, baseDir), steps };
}
