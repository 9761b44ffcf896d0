import { QUICK_START } from "../support/process.ts";
import { alternate, throughput } from "./peer/measure.ts";
import { startPicket } from "./peer/sides.ts";
import { median } from "./peer/usage.ts";

const [work, readers, ...names] = process.argv.slice(2);
await using undo = new AsyncDisposableStack();
const sides = [];
for (const name of names) {
  (QUICK_START as any).NODE_OPTIONS = `--import /tmp/tools/${name}.mjs`;
  sides.push(
    (await startPicket(undo, { name, firstReads: work === "first" ? 60000 : 10, readers: Number(readers) }))[
      process.env.ERA ?? "legacy"
    ],
  );
}
await alternate(sides, 2, (s) => throughput(s, work, 5));
const r = await alternate(sides, 13, (s) => throughput(s, work, 1));
const base = r.get(sides[0]);
for (const [s, a] of r)
  console.log(
    s.name.padEnd(12),
    ...["rate", "cpu", "databaseCpu", "rss"].map(
      (k) => `${k} ${median(a.map((x) => x[k])).toFixed(0)} (${median(a.map((x, i) => x[k] / base[i][k])).toFixed(2)})`,
    ),
  );
