import { type Database, directoryLink } from "@picket/db";
import { createLog, PolicyError, RELEASED } from "@picket/server";
import { explainPortError } from "../fake/listen.ts";
import { BadInput } from "../input/bad-input.ts";
import { type Seeded, seedWorld } from "../stack/seed.ts";
import { openStack, type Stack } from "../stack/stack.ts";
import type { DemoOptions } from "./command.ts";
import { renewCredentials } from "./credentials.ts";
import { HISTORY_DAYS } from "./history/calendar.ts";
import { createClock } from "./history/clock.ts";
import type { DemoWorld } from "./load-world.ts";
import { DEMO_ENCRYPTION_KEY, openRecords } from "./records.ts";

const BANNER = "This is a demo. Google is a fake on this computer, and no real account or file is involved.";

/** Seeds an empty database from the world, or resumes from what an earlier start stored. */
export async function startDemo(
  database: Database,
  { world, builtIn, fingerprint }: DemoWorld,
  options: DemoOptions,
  progress: (message: string) => void,
): Promise<Stack> {
  const records = await openRecords(database.db);
  const [earlier, google] = [await records.read("credentials"), await records.read("google")];
  if (earlier && (await records.read("world")) !== fingerprint) {
    throw new BadInput(
      "This data was made from another world. Give that world's --world, or choose new data with --data or --database-url.",
    );
  }

  const clock = createClock();
  const log = createLog("warn", process.stderr);
  const snapshot = (): string => stack.fake.snapshot().toString("base64");
  let keeping = false;
  async function onChange(): Promise<void> {
    if (keeping)
      await records.write({ google: snapshot() }).catch((err) => log.warn({ err }, "The fake's state was not saved"));
  }
  const stack = await openStack({
    world,
    database,
    log,
    now: clock.now,
    port: options.port,
    fake: { resumeFrom: google ? Buffer.from(google, "base64") : undefined, onChange },
    config: { encryptionKeys: [DEMO_ENCRYPTION_KEY], banner: BANNER, upstream: options.upstream },
  }).catch(explainPortError);

  const daysLeft = Number((await records.read("daysLeft")) ?? (builtIn ? HISTORY_DAYS : 0));
  const keep = (seeded: Seeded, days: number): Promise<void> =>
    records.write({
      world: fingerprint,
      credentials: JSON.stringify(seeded),
      google: snapshot(),
      daysLeft: String(days),
    });

  /** Each step is kept, so that a first start which was killed goes on from where it was. */
  async function prepare(): Promise<Seeded> {
    // Such a start may have left its sync's lease behind.
    if (!earlier || daysLeft > 0) await database.db.update(directoryLink).set(RELEASED);
    if (!earlier) progress(`Setting up ${world.users.length} people and ${world.files.length} files...`);
    if (!earlier && builtIn) clock.setDaysAgo(HISTORY_DAYS + 1);
    const seeded = await (earlier ? renewCredentials(stack.services, JSON.parse(earlier)) : seedWorld(stack, world));
    await keep(seeded, daysLeft);
    if (daysLeft === 0) return seeded;
    progress(`Playing ${daysLeft} days of agents' calls through the gate. Later starts skip this...`);
    const { playHistory } = await import("./history/play.ts");
    for await (const left of playHistory({ ...stack, ...seeded }, world, clock, daysLeft)) await keep(seeded, left);
    return seeded;
  }

  try {
    const seeded = await prepare();
    keeping = true;
    stack.fake.clearRequests();
    stack.fake.configure({ latencyMs: options.latency });
    return { ...stack, ...seeded };
  } catch (error) {
    await stack.close();
    throw error instanceof PolicyError
      ? new BadInput([{ file: options.world, path: "policy", message: error.message }])
      : error;
  }
}
