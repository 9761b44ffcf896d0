// Breaks each check of the decision and each guard of the gate and the tools in turn, and shows that the harness notices.
// The server has no switch for this: its source is rewritten in memory, as Node loads it.
import { globSync, readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { parseArgs } from "node:util";
import { EXEMPT } from "./exempt.ts";
import { instrument, type Site } from "./sites.ts";

interface Mutant {
  site: Site;
  kind: "disabled" | "inverted";
}

/** Something that fails if the server misbehaves. It calls `arm` once its world is set up. */
interface Trial {
  name: string;
  fails(arm: () => void): Promise<string | undefined>;
}

const { values: options } = parseArgs({
  options: {
    slice: { type: "string", default: "1/1" },
    only: { type: "string", default: "" },
    exempt: { type: "boolean" },
  },
});

const root = new URL("../../server/src/", import.meta.url);
const files = [
  "rules/decision/checks.ts",
  ...globSync("{gate,agent/tools}/**/*.ts", { cwd: root }).filter((file) => !file.endsWith(".test.ts")),
].sort();
const instrumented = new Map(
  files.map((file) => [new URL(file, root).href, instrument(file, readFileSync(new URL(file, root), "utf8"))]),
);
registerHooks({
  load(url, context, next) {
    const source = instrumented.get(url)?.code;
    return source ? { format: "module", source, shortCircuit: true } : next(url, context);
  },
});

let observe: ((id: string, value: unknown) => unknown) | undefined;
Object.assign(globalThis, { picketMutate: (id: string, value: unknown) => (observe ? observe(id, value) : value) });

const { openScratchDatabase } = await import("@picket/harness/run/database.ts");
const { play } = await import("@picket/harness/run/play.ts");
const { BUILT_IN, findScenarios } = await import("@picket/harness/scenario/find.ts");
const { RACES } = await import("./races.ts");

const database = await openScratchDatabase();
const trials: Trial[] = [
  ...(await findScenarios([BUILT_IN])).map((scenario) => ({
    name: scenario.name,
    async fails(arm: () => void) {
      const { cases } = await play(scenario, database, { bail: true, onCall: arm });
      return cases.find(({ findings }) => findings.length > 0)?.findings[0]?.message;
    },
  })),
  ...Object.entries(RACES).map(([name, race]) => ({
    name: `Race: ${name}`,
    fails: (arm: () => void) =>
      race(database, arm).then(
        () => undefined,
        (error) => String(error.message),
      ),
  })),
];

const isRace = (name: string) => name.startsWith("Race: ");

async function attempt(trial: Trial, observer: NonNullable<typeof observe>) {
  const failure = await trial.fails(() => {
    observe = observer;
  });
  observe = undefined;
  return failure;
}

// Unbroken, everything must pass. This also shows where, and how soon, each site yields each value.
const seen = new Map<string, { trial: Trial; value: boolean; afterMs: number; hits: number }[]>();
for (const trial of trials) {
  const started = performance.now();
  const failure = await attempt(trial, (id, value) => {
    const all = seen.get(id) ?? [];
    const same = all.find((each) => each.trial === trial && each.value === Boolean(value));
    if (same) same.hits++;
    else seen.set(id, [...all, { trial, value: Boolean(value), afterMs: performance.now() - started, hits: 1 }]);
    return value;
  });
  if (failure) throw new Error(`${trial.name} fails with nothing broken: ${failure}`);
}

/** The first trial that fails. Only those in which the mutant would make a difference are tried: scenarios, then races, the quickest first. */
async function catcherOf({ site, kind }: Mutant) {
  const sightings = seen.get(site.id) ?? [];
  const differing = sightings.filter(({ value }) => kind === "inverted" || value !== site.disabled);
  differing.sort((a, b) => Number(isRace(a.trial.name)) - Number(isRace(b.trial.name)) || a.afterMs - b.afterMs);
  for (const trial of new Set(differing.map((each) => each.trial))) {
    let left = 50 + 5 * sightings.reduce((sum, each) => sum + (each.trial === trial ? each.hits : 0), 0);
    const failure = await attempt(trial, (id, value) => {
      if (id !== site.id) return value;
      if (left-- < 0) throw new Error("The mutant loops.");
      return kind === "inverted" ? !value : site.disabled;
    });
    if (failure) return `${trial.name}: ${failure.split("\n")[0]?.slice(0, 110)}`;
  }
  return undefined;
}

const sites = [...instrumented.values()].flatMap((each) => each.sites);
const all = sites.flatMap((site): Mutant[] => [
  { site, kind: "disabled" },
  ...(site.invertible ? [{ site, kind: "inverted" } as const] : []),
]);
const exemptionOf = ({ site, kind }: Mutant) =>
  Object.entries(EXEMPT).find(([, { kinds, ids }]) => kinds.includes(kind) && ids.includes(site.id))?.[0];
const [part = 1, parts = 1] = options.slice.split("/").map(Number);
const mutants = all.filter(
  (mutant) => sites.indexOf(mutant.site) % parts === part - 1 && new RegExp(options.only).test(mutant.site.id),
);

const tally = new Map<string, number>();
for (const mutant of mutants) {
  const exemption = exemptionOf(mutant);
  const catcher = exemption && !options.exempt ? undefined : await catcherOf(mutant);
  const verdict = catcher
    ? `caught by a ${isRace(catcher) ? "race" : "scenario"}`
    : exemption
      ? `exempt (${exemption})`
      : "SURVIVED";
  tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
  console.log(
    `${verdict}: ${mutant.kind} ${mutant.site.id}${catcher ? `\n    ${catcher}` : `  [line ${mutant.site.line}]`}`,
  );
}
await database.close();

const stale = Object.values(EXEMPT).flatMap(({ ids }) => ids.filter((id) => !sites.some((site) => site.id === id)));
for (const id of stale) console.log(`No longer in the source, so remove it from exempt.ts: ${id}`);
const sums = [...tally].sort().map(([verdict, number]) => `${number} ${verdict}`);
console.log(`\n${mutants.length} mutants in ${Math.round(performance.now() / 1000)} s: ${sums.join(", ")}.`);
process.exit(tally.has("SURVIVED") || mutants.length === 0 ? 1 : 0);
