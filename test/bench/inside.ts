// Working inside files: what four tasks cost an agent, beside reading whole files and beside the peer, and Picket's own
// time at two sizes.
//   node test/bench/inside.ts [tasks|own-time]
import { setImmediate } from "node:timers/promises";
import { createDerive } from "@picket/server/documents/derived.ts";
import { textDocument } from "@picket/server/documents/document.ts";
import { fromMarkdown } from "@picket/server/documents/markdown.ts";
import { passageText } from "@picket/server/documents/passages/cut.ts";
import { rankPassages } from "@picket/server/documents/passages/rank.ts";
import { TEXT_INDEX } from "@picket/server/documents/passages/word-index.ts";
import { parseQuestion } from "@picket/server/documents/passages/words.ts";
import { TABLES } from "@picket/server/documents/tables/placed-tables.ts";
import { runQuery } from "@picket/server/documents/tables/query.ts";
import { connectAgent } from "../support/mcp.ts";
import { PEER, startPeer } from "../support/peer.ts";
import { startTestStack } from "../support/stack.ts";
import { costOf, roundTrips, wholeFile } from "./inside/cost.ts";

const ANA = "ana@example.com";
const DOC = "application/vnd.google-apps.document";
let seed = 14;
const random = (below) => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
};
const anyOf = (list) => list[random(list.length)];

const WORDS = (
  "the supplier customer shall provide services under this agreement within days of written notice and any fees " +
  "records audit party may not assign rights without consent each order delivery term charges data reasonable"
).split(" ");
const TOPICS = "Fees Delivery Warranties Insurance Audit Security Staff Reports Disputes Notices".split(" ");
const word = () =>
  random(25) > 0 ? anyOf(WORDS) : random(40) > 0 ? `ref${random(30_000).toString(26)}` : "termination";
const sentence = () => `The ${Array.from({ length: 12 + random(14) }, word).join(" ")}.`;
const paragraphs = (count) =>
  Array.from({ length: count }, () => Array.from({ length: 4 }, sentence).join(" ")).join("\n\n");

/** About 3,000 characters to a page. "Termination" is mentioned throughout, and is the title of one clause. */
function contract(pages, days) {
  const clauses = Array.from({ length: pages / 2 }, (_, n) => `## ${n + 1}. ${anyOf(TOPICS)}\n\n${paragraphs(12)}`);
  const at = Math.floor(clauses.length * 0.7);
  clauses[at] =
    `## ${at + 1}. Termination\n\nEither party may end this agreement on ${days} days' notice. ${paragraphs(4)}`;
  return `# Master services agreement\n\n${clauses.join("\n\n")}`;
}

const REGIONS = ["North", "South", "East", "West"];
const HEADER = ["Order", "Date", "Region", "Product", "Units", "Amount"];
const orders = (count) =>
  Array.from({ length: count }, (_, n) => ({ n, day: random(365), region: anyOf(REGIONS), cents: random(2_000_000) }));
const isoDay = (day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
const toCsv = (rows) =>
  [
    HEADER,
    ...rows.map(({ n, day, region, cents }) => [
      `SO-${n}`,
      isoDay(day),
      region,
      `Part ${n % 97}`,
      n % 9,
      (cents / 100).toFixed(2),
    ]),
  ].join("\n");
const QUARTER = {
  where: [{ column: "Date", op: "=", value: "2026-Q3" }],
  aggregate: [{ fn: "sum", column: "Amount" }],
};

async function tasks() {
  const sales = orders(20_000);
  const rows = sales.map(({ n, day, region, cents }) => [
    `SO-${n}`,
    { value: 46_023 + day, format: "d mmm yyyy" },
    region,
    `Part ${n % 97}`,
    n % 9,
    { value: cents / 100, format: "$#,##0" },
  ]);
  const targets = [["Region", "Target"], ...REGIONS.map((region, n) => [region, 1_000_000 + n])];
  const comments = Array.from({ length: 14 }, (_, n) => ({
    author: `Reviewer ${n % 3}`,
    text: `Is point ${n} still what we agreed on the call?`,
    about: "within days of written notice",
    resolved: n >= 9,
  }));
  const contracts = Array.from({ length: 6 }, (_, n) => ({
    id: `contract${n}`,
    mimeType: DOC,
    text: contract(100, 31 + n),
  }));
  const memos = (set) =>
    Array.from({ length: 25 }, (_, n) => ({ id: `${set}${n}`, parent: set, mimeType: DOC, text: paragraphs(4) }));
  const files = [
    ...contracts,
    ...["sales", "plan"].map((id) => ({
      id,
      sheets: [
        { name: "Orders", rows: [HEADER, ...rows] },
        { name: "Targets", rows: targets },
      ],
    })),
    { id: "draft", mimeType: DOC, text: contract(50, 30), comments },
    ...["named", "filed"].flatMap((id) => [{ id, mimeType: "application/vnd.google-apps.folder" }, ...memos(id)]),
  ];
  await using stack = await startTestStack({
    users: [{ email: ANA }],
    files: files.map((file) => (file.parent ? file : { owner: ANA, ...file })),
    picks: { [ANA]: files.map(({ id }) => id) },
    policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", callsPerMinute: 10_000 } } },
  });
  await using agent = await connectAgent(stack.mcpUrl, stack.keys[ANA]);

  await using server = await startPeer({
    googleUrl: stack.googleUrl,
    token: stack.fake.connect(ANA, ["drive"]).accessToken,
  });
  await using peer = await connectAgent(server.mcpUrl, "unused", { era: "legacy" });

  const ids = contracts.map(({ id }) => id);
  const hasAll = (wanted) => (text) => wanted.every((each) => text.includes(each));
  const total = (region) =>
    sales.reduce((sum, row) => sum + (row.region === region && /-0[789]-/.test(isoDay(row.day)) ? row.cents : 0), 0);
  const hasTotals = hasAll(REGIONS.map((region) => JSON.stringify([region, total(region) / 100])));
  // The peer's calls are the fewest that it allows, one after the other.
  // It has no way to search within a file or to add up.
  const TASKS = {
    "The termination clause in six contracts": {
      target: 4000,
      files: ids,
      inside: [
        ["drive_find_in_picked_files", { query: "termination clause", file_ids: ids, max_passages: 6, per_file: 1 }],
      ],
      peer: ids.map((documentId) => ["readGoogleDoc", { documentId }]),
      isThere: hasAll(ids.map((_, n) => `on ${31 + n} days' notice`)),
    },
    "One quarter's total by region": {
      target: 1000,
      files: ["sales"],
      inside: [{}, { ...QUARTER, group_by: ["Region"] }].map((args) => [
        "drive_query_picked_table",
        { file_id: "sales", ...args },
      ]),
      peer: [["getGoogleSheetContent", { spreadsheetId: "sales", range: "A:F" }]],
      // The others give every row, and leave the adding to the agent.
      isThere: hasTotals,
    },
    "A small tab behind a large one": {
      target: 500,
      files: ["plan"],
      inside: [["drive_read_picked_file", { file_id: "plan", section: "Targets" }]],
      peer: [["getGoogleSheetContent", { spreadsheetId: "plan", range: "Targets" }]],
      isThere: hasAll(["1000003"]),
    },
    "The open comments on a long Doc": {
      target: 1000,
      files: ["draft"],
      inside: [["drive_read_picked_file", { file_id: "draft", section: "comments" }]],
      peer: [["listComments", { documentId: "draft" }]],
      isThere: hasAll(comments.map(({ text }) => text)),
    },
  };
  const inOrder = (calls) => async (call) => {
    for (const [tool, args] of calls) await call(tool, args);
  };
  for (const [name, task] of Object.entries(TASKS)) {
    const ways = {
      Picket: [agent, inOrder(task.inside)],
      [PEER]: [peer, inOrder(task.peer)],
      "Picket, whole files": [agent, (call) => Promise.all(task.files.map((id) => wholeFile(call, id)))],
    };
    const results = {};
    for (const [way, [{ client }, work]] of Object.entries(ways)) {
      const { text, ...cost } = await costOf(stack, client, work);
      // Paging takes a round trip for every page, and would take minutes on a slow Drive.
      const trips = way.endsWith("whole files") ? undefined : await roundTrips(stack, client, work, cost.ms);
      results[way] = { ...cost, "round trips": trips, "has the answer": task.isThere(text) };
    }
    console.log(`${name} (target: ${task.target} tokens)`);
    console.table(results);
    if (!results.Picket["has the answer"] || results.Picket.tokens > task.target) process.exitCode = 1;
  }
  console.log(`tools/list under the default policy: ${JSON.stringify(await agent.client.listTools()).length} bytes`);

  for (const where of [{ file_ids: memos("named").map(({ id }) => id) }, { folder_id: "filed" }]) {
    const trips = await roundTrips(stack, agent.client, (call) =>
      call("drive_find_in_picked_files", { query: "audit", ...where }),
    );
    console.log(`A first find over 25 files by ${Object.keys(where)}: ${trips} round trips`);
  }
}

const cpuMs = () => {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
};

/** The CPU time of the work, and the longest that it kept any other caller waiting. */
async function timed(work) {
  let [running, stall] = [true, 0];
  const began = cpuMs();
  const watching = (async () => {
    for (let last = began; running; last = cpuMs()) {
      await setImmediate();
      stall = Math.max(stall, cpuMs() - last);
    }
  })();
  await work();
  running = false;
  await watching;
  return { ms: cpuMs() - began, stall };
}

async function firstAndRepeat(work) {
  const first = await timed(work);
  const repeats = [];
  for (let n = 0; n < 9; n += 1) repeats.push(await timed(work));
  return {
    "first, ms": Math.round(first.ms),
    "repeat, ms": Number(
      repeats
        .map(({ ms }) => ms)
        .sort((a, b) => a - b)[4]
        .toFixed(1),
    ),
    "longest stall, ms": Math.round(Math.max(first.stall, ...repeats.map(({ stall }) => stall))),
  };
}

async function ownTime() {
  const results = {};
  const question = parseQuestion("How many days of written notice are needed for termination of the agreement?");
  for (const scale of [1, 10]) {
    const derive = createDerive();
    const documents = Array.from({ length: 5 }, () => fromMarkdown(contract(330 * scale, 30)));
    const megabytes = documents.reduce((sum, { text }) => sum + text.length, 0) / 1e6;
    results[`find, ${megabytes.toFixed(1)} MB`] = await firstAndRepeat(async () => {
      const files = [];
      for (const document of documents) files.push({ name: "", document, index: await derive(document, TEXT_INDEX) });
      const { found } = await rankPassages(files, question, { most: 5, perFile: 5 });
      return found.map(({ file, passage }) => passageText(file.document, passage));
    });
  }
  for (const count of [20_000, 200_000]) {
    const [derive, document] = [createDerive(), textDocument({ type: "text/plain", text: toCsv(orders(count)) })];
    results[`query, CSV of ${count} rows`] = await firstAndRepeat(async () => {
      const [table] = await derive(document, TABLES);
      return runQuery(await derive(document, table.data), { ...QUARTER, groupBy: ["Region"], limit: 100 });
    });
  }
  console.table(results);
}

if (process.argv[2] !== "own-time") await tasks();
if (process.argv[2] !== "tasks") await ownTime();
