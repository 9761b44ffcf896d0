// Time to the first page of large files through a real `picket serve`, and what that does to other calls meanwhile.
import { setTimeout as sleep } from "node:timers/promises";
import { reportPdf } from "../fixtures/pdf.ts";
import { ordersXlsx } from "../fixtures/xlsx.ts";
import { openDeployment } from "../support/deployment.ts";
import { readFile, startLoad } from "../support/load.ts";

const ROUNDS = 5;
const [ANA, BO] = ["ana@example.com", "bo@example.com"];
const CASES = [
  { name: "200-page PDF", mimeType: "application/pdf", bytes: reportPdf(200), targetMs: 1000 },
  {
    name: "50,000-row workbook of 8 columns",
    mimeType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    bytes: ordersXlsx(50_000),
    targetMs: 2000,
  },
];

const large = CASES.map(({ mimeType, bytes }, n) => ({
  id: `large${n}`,
  mimeType,
  base64: Buffer.from(bytes).toString("base64"),
  owner: ANA,
}));
await using site = await openDeployment({
  domain: "example.com",
  users: [{ email: ANA, admin: true }, { email: BO }],
  files: [...large, { id: "small", text: "Net 30.", owner: BO }],
  picks: { [ANA]: large.map(({ id }) => id), [BO]: ["small"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 100_000 } } },
});
const server = await site.serve();

async function timed(user, id) {
  const start = performance.now();
  const { outcome, message } = await readFile(server, site.keys[user], id);
  if (outcome !== "allowed") throw new Error(message);
  return performance.now() - start;
}

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
function report(what, ms, targetMs) {
  console.log(`${what}: ${ms.toFixed(0)} ms (target under ${targetMs}: ${ms < targetMs ? "met" : "MISSED"})`);
  if (ms >= targetMs) process.exitCode = 1;
}

for (let n = 0; n < 200; n += 1) await timed(BO, "small");
const others = [];
const load = startLoad(2, async () => {
  others.push(await timed(BO, "small"));
  await sleep(20);
});
for (const [n, { name, targetMs }] of CASES.entries()) {
  const times = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    // A new version, so that nothing comes from the cache.
    site.fake.patchFile(`large${n}`, { name: `Copy ${round}` });
    times.push(await timed(ANA, `large${n}`));
  }
  report(`${name}, first page, first read`, times[0], targetMs);
  report(`${name}, first page, median of ${ROUNDS}`, quantile(times, 0.5), targetMs);
}
await load.stop();
report(`Another user's small reads meanwhile, p99 of ${others.length}`, quantile(others, 0.99), 50);
