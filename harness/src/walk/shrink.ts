import type { Policy } from "../model/policy.ts";
import type { WrittenScenario } from "../team/scenario-for-policy.ts";

type Fails = (scenario: WrittenScenario) => Promise<boolean>;

/** Drops halves, then quarters, down to single items, keeping each cut after which the failure remains. */
export async function fewest<Item>(items: Item[], fails: (kept: Item[]) => Promise<boolean>): Promise<Item[]> {
  let kept = items;
  for (let size = items.length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2))
    for (let end = kept.length; end > 0; end -= size) {
      const fewer = kept.toSpliced(Math.max(0, end - size), Math.min(size, end));
      if (await fails(fewer)) kept = fewer;
    }
  return kept;
}

type World = WrittenScenario["world"];
type Part = [
  items: (scenario: WrittenScenario) => unknown[],
  keep: (scenario: WrittenScenario, kept: never[]) => WrittenScenario,
];

const inWorld = (scenario: WrittenScenario, change: Partial<World>): WrittenScenario => ({
  ...scenario,
  world: { ...scenario.world, ...change },
});
const policyOf = ({ world }: WrittenScenario): Policy => world.policy as Policy;

function keepFiles(scenario: WrittenScenario, files: NonNullable<World["files"]>): WrittenScenario {
  const picks = Object.entries(scenario.world.picks ?? {}).map(
    ([email, ids]) => [email, ids.filter((id) => files.some((file) => file.id === id))] as const,
  );
  return inWorld(scenario, { files, picks: Object.fromEntries(picks.filter(([, ids]) => ids.length > 0)) });
}

function keepTexts(scenario: WrittenScenario, ids: string[]): WrittenScenario {
  const files = scenario.world.files?.map((file) => (ids.includes(file.id) ? file : { ...file, text: undefined }));
  return inWorld(scenario, { files });
}

/** What can be cut from a scenario, most telling first. */
const PARTS: Part[] = [
  [({ steps }) => steps, (scenario, steps) => ({ ...scenario, steps })],
  [({ world }) => world.files ?? [], keepFiles],
  [({ world }) => (world.files ?? []).filter(({ text }) => text).map(({ id }) => id), keepTexts],
  ...(["groups", "users", "ceilings"] as const).map(
    (section): Part => [
      (scenario) => policyOf(scenario)[section] ?? [],
      (scenario, kept) => inWorld(scenario, { policy: { ...policyOf(scenario), [section]: kept } }),
    ],
  ),
  [
    (scenario) => Object.entries(policyOf(scenario).orgUnits ?? {}),
    (scenario, rules) => inWorld(scenario, { policy: { ...policyOf(scenario), orgUnits: Object.fromEntries(rules) } }),
  ],
  [
    ({ world }) => Object.entries(world.readings ?? {}),
    (scenario, kept) => inWorld(scenario, { readings: Object.fromEntries(kept) }),
  ],
  [({ world }) => world.sharedDrives ?? [], (scenario, sharedDrives) => inWorld(scenario, { sharedDrives })],
  [
    ({ agents }) => Object.entries(agents ?? {}),
    (scenario, kept) => ({ ...scenario, agents: Object.fromEntries(kept) }),
  ],
];

export async function shrink(failing: WrittenScenario, fails: Fails): Promise<WrittenScenario> {
  let scenario = failing;
  for (const [itemsOf, keep] of PARTS) {
    const kept = await fewest(itemsOf(scenario), (fewer) => fails(keep(scenario, fewer as never[])));
    scenario = keep(scenario, kept as never[]);
  }
  return scenario;
}
