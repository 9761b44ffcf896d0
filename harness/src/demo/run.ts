import { resolve } from "node:path";
import { type Database, openDatabase } from "@picket/db";
import { databaseFault, startJobs } from "@picket/server";
import { toldToStop } from "../fake/listen.ts";
import { BadInput } from "../input/bad-input.ts";
import { underPolicy } from "../scenario/load.ts";
import { loadTeamPolicy } from "../team/policy-file.ts";
import { adoptPolicy } from "./adopt-policy.ts";
import { buildConsole } from "./build-console.ts";
import type { DemoOptions } from "./command.ts";
import { loadDemoWorld } from "./load-world.ts";
import { startDemo } from "./start.ts";
import { welcome } from "./welcome.ts";

/** A world or a policy of one's own is usually still being edited, so by default nothing of it is kept. */
function placeOf({ databaseUrl, data, world, policy }: DemoOptions): { url: string; note: string } {
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new BadInput("--database-url: Give a Postgres URL, such as postgres://user@localhost/picket.");
  }
  if (databaseUrl) return { url: databaseUrl, note: "The data is kept in the database that you named." };
  if (data === undefined && (world ?? policy) !== undefined)
    return { url: "pglite:memory", note: "Nothing is kept; --data DIR would." };
  const folder = resolve(data ?? ".picket/demo");
  return { url: `pglite:${folder}`, note: `The data is kept in ${folder}; delete that to start afresh.` };
}

function open(url: string): Promise<Database> {
  return openDatabase(url).catch((error: Error) => {
    const cause = error.message.split("\n", 1)[0];
    if (url.startsWith("pglite:")) {
      throw new BadInput(
        `The demo's data cannot be opened. ${cause}\nA folder that no demo is using can be deleted to start afresh; --data names another.`,
      );
    }
    throw new BadInput(`--database-url: ${databaseFault(error).cause} Check the URL, and that Postgres is running.`);
  });
}

/** Serves until told to stop. */
export async function runDemo(options: DemoOptions): Promise<void> {
  const progress = options.json ? (): void => {} : console.error;
  const demoWorld = await loadDemoWorld(options.world);
  const team = options.policy === undefined ? undefined : await loadTeamPolicy(options.policy);
  if (team) demoWorld.world.labels = underPolicy(demoWorld.world, team.policy).labels;
  const place = placeOf(options);
  progress("Starting the Picket demo...");
  const building = buildConsole();

  await using running = new AsyncDisposableStack();
  const database = running.adopt(await open(place.url), (opened) => opened.close());
  const stack = running.adopt(await startDemo(database, demoWorld, options, progress), (started) => started.close());
  if (team) await adoptPolicy(stack, demoWorld.world, team);
  await building;
  running.adopt(startJobs(stack.services), (jobs) => jobs.stop());

  const stopping = toldToStop();
  const { url, mcpUrl, googleUrl, adminToken, keys } = stack;
  console.log(
    options.json ? JSON.stringify({ url, mcpUrl, googleUrl, adminToken, keys }) : welcome(stack, demoWorld, place.note),
  );
  await stopping;
}
