import { parseArgs } from "node:util";
import { eq, openDatabase, roles, rowsOf, sessions, sql } from "@picket/db";
import { openStack } from "@picket/harness/stack/stack.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { grantRole } from "@picket/server/records/roles/grant.ts";
import { createSession } from "@picket/server/sign-in/sessions.ts";
import { launchBrowser, openPage } from "../support/browser.ts";
import { openPostgres } from "../support/postgres.ts";
import { seedScale } from "./scale-data.ts";

// Each page of the console in Chromium, on a Workspace of 100,000 people in 5,000 OUs.
//   node test/bench/console.ts [DATABASE_URL] [--runs N]
// Without the URL of a database that scale-data.ts has filled, it first makes one.
// A page is timed from the start of a full load, with the browser's cache empty, until its data has been drawn.

const TARGET_MS = 1000;
const TARGET_KB = 250;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" } },
});

await using undo = new AsyncDisposableStack();
const url = positionals[0] ?? undo.adopt(await openPostgres(), (own) => own.close()).url;
const database = undo.adopt(await openDatabase(url), (open) => open.close());
const { db } = database;
if (!positionals[0]) await database.workFor({ owner: "seed", lane: "slow" }, () => seedScale(db));

const world = parseWorld({ domain: "example.com", users: [{ email: "nobody@example.com", admin: true }] });
const stack = undo.adopt(await openStack({ world, database }), (open) => open.close());
const first = async (query: string) => (await rowsOf(db, sql.raw(query)))[0];
const user = await first(`select id, email from users where status = 'active' and id not in (select user_id from roles)
  order by (select count(*) from picks where user_id = users.id) desc limit 1`);
const deepest = await first("select id from org_units order by cardinality(chain) desc, path desc limit 1");
const picked = await first(`select file_id from picks where user_id = '${user.id}' limit 1`);
await grantRole(stack.services, { userId: user.id, role: "super_admin" });
undo.defer(async () => {
  for (const table of [roles, sessions]) await db.delete(table).where(eq(table.userId, user.id));
});
const [name, value] = (await createSession(stack.services, user.id)).cookie.split("=");

/** Each page's address, and what is there once it can be used. */
const PAGES = {
  Overview: ["/admin", "canvas"],
  Policy: ["/admin/policy", ".workbench:has(.unit):has(.setting)"],
  "Policy, the deepest OU": [`/admin/policy?orgUnit=${deepest.id}`, ".workbench:has(.unit):has(.setting)"],
  "Policy, groups": ["/admin/policy?view=group", ".workbench:has(.unit):has(.setting)"],
  History: ["/admin/policy/history", ".changes"],
  Sources: ["/admin/sources", "tbody tr"],
  Agents: ["/admin/agents", "tbody tr"],
  People: ["/admin/people", "tbody tr"],
  "People, searched": [`/admin/people?search=${user.email}`, "tbody tr"],
  "A person": [`/admin/people/${user.id}`, "tbody tr"],
  "A person's activity": [`/admin/people/${user.id}?tab=activity`, "tbody tr"],
  Explain: [`/admin/explain?user=${user.email}&file=never-picked`, ".pipeline"],
  Audit: ["/admin/audit", "tbody tr"],
  "Files, for one file": [`/admin/files?file=${picked.file_id}`, "tbody tr"],
  "Keys and agents": ["/admin/keys", "tbody tr"],
  Alerts: ["/admin/alerts", "main .card, main .empty"],
  Requests: ["/admin/requests", "main .card, main .empty"],
  Settings: ["/admin/settings", "tbody tr"],
  "My files, before Drive's verdicts": ["/files", "tbody tr"],
  "My agents": ["/agents", "main .card"],
  Approvals: ["/approvals", "main .card"],
};

const browser = undo.adopt(await launchBrowser(), (open) => open.close());

async function load(path: string, ready: string) {
  const { page } = await openPage(browser);
  await page.context().addCookies([{ name, value, url: stack.url }]);
  await page.addInitScript((selector) => {
    window.usable = new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      look();
      setTimeout(() => resolve(Number.POSITIVE_INFINITY), 20_000);
    });
  }, ready);
  await page.goto(stack.url + path, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.usable);
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap((entry) => (entry.name.endsWith(".js") ? entry.encodedBodySize : [])),
  );
  await page.context().close();
  return { ms, kb: sizes.reduce((sum, size) => sum + size, 0) / 1000 };
}

console.log(`Targets: usable within ${TARGET_MS} ms, with at most ${TARGET_KB} KB of gzipped script.`);
for (const [title, [path, ready]] of Object.entries(PAGES)) {
  const runs = [];
  for (let run = 0; run < Number(values.runs); run++) runs.push(await load(path, ready));
  runs.sort((a, b) => a.ms - b.ms);
  const { ms, kb } = runs[Math.floor(runs.length / 2)];
  const figures = `median ${ms.toFixed(0).padStart(5)} ms, worst ${runs.at(-1).ms.toFixed(0).padStart(5)} ms, ${kb.toFixed(0)} KB`;
  console.log(`${title.padEnd(34)} ${figures}  ${ms <= TARGET_MS && kb <= TARGET_KB ? "met" : "MISSED"}`);
}
