// Breaks each check of the decision and each guard of the gate and the tools in turn, and shows that the harness notices.
// The server has no switch for this: its source is rewritten in memory, as Node loads it.
import { hash } from "node:crypto";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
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
  source: string;
  fails(arm: () => void): Promise<string | undefined>;
}

interface Sighting {
  id: string;
  value: boolean;
  afterMs: number;
  hits: number;
}

const { values: options } = parseArgs({
  options: {
    slice: { type: "string", default: "1/1" },
    only: { type: "string", default: "" },
    tries: { type: "string", default: "Infinity" },
    notes: { type: "string" },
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
const { OWN_TRIALS } = await import("./own-trials.ts");

const database = await openScratchDatabase();
const trials: Trial[] = (await findScenarios([BUILT_IN])).map((scenario) => ({
  name: scenario.name,
  source: readFileSync(scenario.file, "utf8"),
  async fails(arm: () => void) {
    const { cases } = await play(scenario, database, { bail: true, onCall: arm });
    return cases.find(({ findings }) => findings.length > 0)?.findings[0]?.message;
  },
}));
for (const { name, source, run } of OWN_TRIALS)
  trials.push({
    name,
    source,
    fails: (arm) =>
      run(database, arm).then(
        () => undefined,
        (error) => String(error.message),
      ),
  });

async function attempt(trial: Trial, observer: NonNullable<typeof observe>) {
  const failure = await trial.fails(() => {
    observe = observer;
  });
  observe = undefined;
  return failure;
}

/** Unbroken, a trial must pass. That also shows how soon, and how often, each site yields each value in it. */
async function sightingsIn(trial: Trial) {
  const started = performance.now();
  const found = new Map<string, Sighting>();
  const failure = await attempt(trial, (id, value) => {
    const key = `${Boolean(value)} ${id}`;
    const sighting = found.get(key) ?? { id, value: Boolean(value), afterMs: performance.now() - started, hits: 0 };
    found.set(key, sighting);
    sighting.hits++;
    return value;
  });
  if (failure) throw new Error(`${trial.name} fails with nothing broken: ${failure}`);
  return [...found.values()];
}

/** What `--notes` carries from one run to the next. It sets only which trials are tried, and in what order. */
const kept: { sightings: Record<string, Sighting[]>; catchers: Record<string, string> } =
  options.notes && existsSync(options.notes)
    ? JSON.parse(readFileSync(options.notes, "utf8"))
    : { sightings: {}, catchers: {} };
const keep = () => options.notes && writeFileSync(options.notes, JSON.stringify(kept));
const guarded = JSON.stringify([...instrumented.values()].map(({ code }) => code));
const sighted: (Sighting & { trial: Trial })[] = [];
for (const trial of trials) {
  const key = hash("sha256", guarded + trial.name + trial.source);
  kept.sightings[key] ??= await sightingsIn(trial);
  keep();
  sighted.push(...kept.sightings[key].map((sighting) => ({ ...sighting, trial })));
}
const seen = Map.groupBy(sighted, ({ id }) => id);

/** The trials in which a mutant would make a difference, the likeliest to catch it first. */
function trialsFor({ site, kind }: Mutant): Set<Trial> {
  const sightings = seen.get(site.id) ?? [];
  const differing = sightings.filter(({ value }) => kind === "inverted" || value !== site.disabled);
  // A trial that takes the rarer branch was probably written for it.
  const rarity = ({ value }: Sighting) => sightings.filter((other) => other.value === value).length;
  // What has caught the site's other mutant is the next best guess.
  const catchers = ["disabled", "inverted", kind].map((each) => kept.catchers[`${each} ${site.id}`]);
  const caughtBefore = ({ trial }: { trial: Trial }) => catchers.lastIndexOf(trial.name);
  differing.sort((a, b) => caughtBefore(b) - caughtBefore(a) || rarity(a) - rarity(b) || a.afterMs - b.afterMs);
  return new Set(differing.map(({ trial }) => trial));
}

/** The first trial that fails, and how. Fewer `--tries` can only make more mutants survive. */
async function catcherOf({ site, kind }: Mutant) {
  const sightings = seen.get(site.id) ?? [];
  for (const trial of trialsFor({ site, kind }).values().take(Number(options.tries))) {
    let left = 50 + 5 * sightings.reduce((sum, each) => sum + (each.trial === trial ? each.hits : 0), 0);
    const failure = await attempt(trial, (id, value) => {
      if (id !== site.id) return value;
      if (left-- < 0) throw new Error("The mutant loops.");
      return kind === "inverted" ? !value : site.disabled;
    });
    if (!failure) continue;
    kept.catchers[`${kind} ${site.id}`] = trial.name;
    keep();
    return `${trial.name}: ${failure.split("\n")[0]?.slice(0, 110)}`;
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
    ? `caught by ${/^(Race|Aside): /.test(catcher) ? "a race or an aside" : "a scenario"}`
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
