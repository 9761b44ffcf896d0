import { loadProfile } from "../peer/profile.ts";
import { PICKET, score } from "../peer/score.ts";
import { isExposure, scorecardTable } from "../report/scorecard.ts";
import { openScratchDatabase } from "../run/database.ts";
import { writeOutput } from "./write-file.ts";

/** Whether Picket exposed nothing and every server could be asked. What another server exposes is a result, and no failure. */
export async function scorecard(names: string[], options: { json?: string }): Promise<boolean> {
  const profiles = await Promise.all(names.map(loadProfile));
  const database = await openScratchDatabase();
  const scores = await score(profiles, database).finally(() => database.close());
  console.log(scorecardTable(scores));
  for (const { name, note } of profiles) if (note) console.log(`\n${name}: ${note}`);
  if (options.json !== undefined) await writeOutput(options.json, `${JSON.stringify(scores, null, 2)}\n`);

  const mute = [...Map.groupBy(scores, ({ server, operation }) => `${server}'s ${operation}`)].filter(([, own]) =>
    own.every(({ got }) => got === "nothing"),
  );
  for (const [tool] of mute)
    console.log(`\n${tool} gave nothing even of eligible files, so its silence proves nothing. Check the profile.`);
  return mute.length === 0 && !scores.some((each) => each.server === PICKET && isExposure(each));
}
