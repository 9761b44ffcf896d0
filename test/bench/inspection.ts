// How fast the detectors are, and the longest that they keep other callers waiting.
//   node test/bench/inspection.ts [FILE...]
// Text files are measured as prose, and their findings are listed. A `.jsonl` file holds labelled sentences,
// `{text, kind, value}` on each line, and gives recall.
import { readdirSync, readFileSync } from "node:fs";
import { emptyTally, inspectText } from "../../server/src/rules/inspection/inspect-text.ts";
import { DEFAULT_SETTINGS as DEFAULTS } from "../../server/src/rules/policy/settings.ts";

const MB = 1e6;
const filled = (text, megabytes) => Buffer.from(text.repeat(Math.ceil((megabytes * MB) / text.length))).toString();

function run(text, rules) {
  const tally = emptyTally();
  const steps = inspectText(text, rules, tally);
  const before = process.threadCpuUsage();
  let [step, longest] = [undefined, 0];
  do {
    const began = performance.now();
    step = steps.next();
    longest = Math.max(longest, performance.now() - began);
  } while (!step.done);
  const { user, system } = process.threadCpuUsage(before);
  return { text: step.value, tally, longest, seconds: (user + system) / 1e6 };
}

function speed(name, text, rules = DEFAULTS) {
  const runs = [1, 2, 3].map(() => run(text, rules));
  const best = (key) => Math.min(...runs.map((each) => each[key]));
  const rate = Buffer.byteLength(text) / MB / Math.max(best("seconds"), 0.001);
  console.log(`${name.padEnd(40)} ${rate.toFixed(1).padStart(7)} MB/s, longest step ${best("longest").toFixed(1)} ms`);
}

const files = process.argv.slice(2);
for (const file of files.filter((name) => name.endsWith(".jsonl"))) {
  const rules = { ...DEFAULTS, paymentData: "redact", nationalIds: "redact" };
  const sentences = readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
  for (const [kind, all] of Map.groupBy(sentences, ({ kind }) => kind)) {
    const found = all.filter(({ text, value }) => run(text, rules).text === text.replace(value, `[redacted: ${kind}]`));
    console.log(`${file}: ${found.length} of ${all.length} ${kind}`);
  }
}
for (const file of files.filter((name) => !name.endsWith(".jsonl"))) {
  const text = readFileSync(file, "utf8");
  console.log(`${file}: ${(Buffer.byteLength(text) / MB).toFixed(2)} MB, findings`, run(text, DEFAULTS).tally.found);
  speed(file, filled(text, 10));
}

if (files.length === 0) {
  const docs = new URL("../../docs/", import.meta.url);
  const pages = readdirSync(docs).filter((name) => name.endsWith(".md"));
  const manual = filled(pages.map((name) => readFileSync(new URL(name, docs), "utf8")).join("\n"), 10);
  speed("The manual", manual);
  speed("The manual, with an admin's pattern", manual, {
    ...DEFAULTS,
    patterns: [{ name: "project", pattern: "\\b[A-Z]{3}-\\d{4}\\b", action: "redact" }],
  });
  // Inputs made to be slow. In linear time, the rate holds at four times the size.
  const hard = [
    "4111 1111 1111 1111, ",
    "1234 ",
    "11 ",
    "7",
    "GB82 ",
    "eyJa",
    "a",
    "://a:",
    ";password=",
    "\u200b1",
    "４",
  ];
  for (const unit of [...hard, "-----BEGIN PRIVATE KEY-----\nAAAAAAAAAAAAAAAA\n", "SSN 111111111\n"])
    for (const size of [0.25, 1]) speed(`${size} MB of ${JSON.stringify(unit.slice(0, 21))}`, filled(unit, size));
}
