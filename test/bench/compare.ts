// Compares Picket's reading of each document in a folder with LibreOffice's, or for a PDF with pdftotext's.
// Usage: node test/bench/compare.ts FOLDER [--details]
// On Debian they are the packages poppler-utils, libreoffice-writer, libreoffice-calc and libreoffice-impress.
import { execFileSync } from "node:child_process";
import { copyFileSync, globSync, mkdtempDisposableSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { extract } from "../../server/src/documents/extract/extract.ts";
import { ALIGNED_NOTE } from "../../server/src/documents/extract/pdf.ts";
import { score } from "./compare/score.ts";

/** LibreOffice's exports. The CSV options ask for UTF-8, cells as they are shown, and every sheet. */
const EXPORTS = [
  { from: /\.(docx?|odt|rtf)$/i, to: "txt:Text (encoded):UTF8" },
  { from: /\.(xls[xmb]?|ods)$/i, to: "csv:Text - txt - csv (StarCalc):9,34,76,1,,0,false,true,true,false,false,-1" },
  { from: /\.(pptx?|odp)$/i, to: "pdf" },
];
const SHOWN_DIFFERENCES = 12;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { details: { type: "boolean" } } });
const [folder] = positionals;
if (!folder) stop("Name a folder of documents: node test/bench/compare.ts FOLDER [--details]");
const files = readdirSync(folder, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && (isPdf(entry.name) || EXPORTS.some(({ from }) => from.test(entry.name))))
  .map((entry) => join(entry.parentPath, entry.name))
  .sort();
if (files.length === 0) stop(`${folder} holds no PDF, Office or OpenDocument file.`);

using work = mkdtempDisposableSync(join(tmpdir(), "picket-compare-"));
const exported = join(work.path, "exported");

function stop(message) {
  console.error(message);
  process.exit(2);
}

function isPdf(name) {
  return /\.pdf$/i.test(name);
}

/** Undefined if the program fails, as it does on a locked file. */
function run(program, args) {
  try {
    return execFileSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 30, stdio: ["ignore", "pipe", "ignore"] });
  } catch (error) {
    if (error.code === "ENOENT")
      stop(`${program} is not installed. The top of test/bench/compare.ts names the packages.`);
  }
}

// Copies are named by their number, since two documents may share a name. LibreOffice starts once for each kind.
for (const { from, to } of EXPORTS) {
  const copies = files.flatMap((file, index) => {
    const copy = join(work.path, `${index}${extname(file)}`);
    if (from.test(file)) copyFileSync(file, copy);
    return from.test(file) ? [copy] : [];
  });
  const profile = `-env:UserInstallation=${pathToFileURL(join(work.path, "profile"))}`;
  if (copies.length > 0) run("soffice", [profile, "--headless", "--convert-to", to, "--outdir", exported, ...copies]);
}

/** pdftotext reads a table by columns unless it keeps the layout, and then it reads columns across. Both are tried. */
function pdfTexts(file) {
  return [[], ["-layout"]].flatMap((options) => run("pdftotext", [...options, file, "-"]) ?? []);
}

function referencesFor(file, index) {
  if (isPdf(file)) return pdfTexts(file);
  const paths = globSync(`${index}[.-]*`, { cwd: exported }).map((name) => join(exported, name));
  if (paths.length === 0) return [];
  return isPdf(paths[0]) ? pdfTexts(paths[0]) : [paths.map((path) => readFileSync(path, "utf8")).join("\n")];
}

/** How many pages a note such as "…: 1-3, 7." names. */
function pagesIn(note = "") {
  return [...note.matchAll(/(\d+)(?:-(\d+))?/g)].reduce((sum, [, from, to = from]) => sum + (to - from) + 1, 0);
}

const percent = (share) => `${(Math.floor(share * 1000) / 10).toFixed(1)}%`.padStart(8);
const scores = [];
let [pages, fellBack] = [0, 0];
console.log("   words numbers   order  file");
for (const [index, file] of files.entries()) {
  const name = relative(folder, file);
  const references = referencesFor(file, index);
  const document = await extract({ bytes: readFileSync(file), expected: "document" }).catch((error) => error);
  if (document instanceof Error) {
    const other = references[0]?.trim() ? "THE OTHER READER FINDS TEXT" : "the other reader finds no text either";
    console.log(`${"refused".padStart(24)}  ${name}: ${document.message} (${other})`);
    continue;
  }
  if (isPdf(file)) {
    pages += document.sections.filter(({ kind }) => kind === "page").length;
    fellBack += pagesIn(document.notes.find((note) => note.startsWith(ALIGNED_NOTE)));
  }
  if (!references[0]?.trim()) {
    console.log(`${"not compared".padStart(24)}  ${name}: the other reader finds no text`);
    continue;
  }
  const result = score(document.text, references);
  scores.push(result);
  console.log(
    `${Object.values(result)
      .map(({ share }) => percent(share))
      .join("")}  ${name}`,
  );
  for (const [what, { missing }] of values.details ? Object.entries(result) : []) {
    if (missing.length > 0)
      console.log(`${what.padStart(24)}  lacks ${missing.slice(0, SHOWN_DIFFERENCES).join(" | ")}`);
  }
}

const mean = (what) => scores.reduce((sum, each) => sum + each[what].share, 0) / (scores.length || 1);
console.log(
  `${["words", "numbers", "order"].map((what) => percent(mean(what))).join("")}  mean of ${scores.length} files`,
);
if (pages > 0)
  console.log(
    `PDF pages that fell back to aligned lines: ${fellBack} of ${pages} (${percent(fellBack / pages).trim()})`,
  );
