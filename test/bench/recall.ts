// How often find's first five passages hold the answer. Give a file like recall.json to try questions of your own.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { createDerive } from "@picket/server/documents/derived.ts";
import { textDocument } from "@picket/server/documents/document.ts";
import { fromMarkdown } from "@picket/server/documents/markdown.ts";
import { passageText } from "@picket/server/documents/passages/cut.ts";
import { rankPassages } from "@picket/server/documents/passages/rank.ts";
import { TEXT_INDEX } from "@picket/server/documents/passages/word-index.ts";
import { parseQuestion } from "@picket/server/documents/passages/words.ts";

const { sets } = JSON.parse(readFileSync(process.argv[2] ?? new URL("recall.json", import.meta.url), "utf8"));
const oneLine = (text) => text.replace(/\s+/g, " ");
const derive = createDerive();
const results = {};

for (const { name, files: pattern, questions } of sets) {
  const files = [];
  for (const path of globSync(pattern).sort()) {
    const text = readFileSync(path, "utf8");
    const document = path.endsWith(".md") ? fromMarkdown(text) : textDocument({ type: "text/plain", text });
    files.push({ name: basename(path), document, index: await derive(document, TEXT_INDEX) });
  }
  const whole = oneLine(files.map(({ document }) => document.text).join("\n"));
  const ranks = [];
  for (const { question, answer } of questions) {
    if (!whole.includes(answer)) throw new Error(`No file matching ${pattern} has the answer "${answer}".`);
    const { found } = await rankPassages(files, parseQuestion(question), { most: 5, perFile: 5 });
    ranks.push(found.findIndex(({ file, passage }) => oneLine(passageText(file.document, passage)).includes(answer)));
    if (ranks.at(-1) < 0) console.log(`Missed: ${question}`);
  }
  results[name] = {
    KB: Math.round(whole.length / 1000),
    questions: questions.length,
    "in the first": ranks.filter((rank) => rank === 0).length,
    "in five": ranks.filter((rank) => rank >= 0).length,
  };
}
console.table(results);
