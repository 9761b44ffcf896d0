import pMap from "p-map";
import { isUnspaced } from "../../documents/passages/words.ts";
import { giveWay } from "../../platform/turns.ts";
import { lastFindings } from "../../records/file-findings.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { Refusal } from "../../rules/decision/refusal.ts";
import { couldBeProtected } from "../../rules/inspection/guess.ts";
import { withholds } from "../../rules/inspection/rules.ts";
import { requestFor, requireApproval } from "../approval.ts";
import type { Call } from "../call.ts";
import { check } from "../check.ts";
import { readDocument, requireContent } from "../content.ts";
import { checkFiles, hasPassed, type PassedFile } from "../file.ts";
import { matchable } from "../inspection.ts";

// Drive's index holds the values that Picket redacts, so a hit would confirm a guess at one. For words that could be
// part of such a value, a hit counts only if what the agent may read bears it out.

const SLICE_CHARS = 1 << 18;
const OVERLAP_CHARS = 2000;
const LETTER = String.raw`[\p{L}\p{N}]`;

/** As Drive matches: whole words in a text, and the start of one in a name, with any punctuation between its parts. */
function patternOf(word: string, whole: boolean): RegExp {
  const parts = word.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [word];
  const body = parts.map((part) => RegExp.escape(part)).join(String.raw`[^\p{L}\p{N}]{1,3}`);
  if (isUnspaced(word)) return new RegExp(body, "giu");
  return new RegExp(`(?<!${LETTER})${body}${whole ? `(?!${LETTER})` : ""}`, "giu");
}

async function occursIn(text: string, pattern: RegExp): Promise<boolean> {
  for (let start = 0; start < text.length; start += SLICE_CHARS) {
    const slice = text.slice(0, start + SLICE_CHARS + OVERLAP_CHARS);
    pattern.lastIndex = start;
    const found = pattern.exec(slice);
    if (found && found.index < start + SLICE_CHARS) return true;
    await giveWay();
  }
  return false;
}

/**
 * The words that each hit must bear out, for those hits that need it. A password can be any word, so in a file where a
 * read has met a withheld value, that is all of them.
 */
export async function doubtfulHits(
  call: Call,
  files: PassedFile[],
  words: string[],
): Promise<Map<PassedFile, string[]>> {
  const { gate, person, settings } = call;
  const guesses = words.filter((word) => couldBeProtected(word, settings));
  const looks = guesses.length < words.length && withholds(settings.secrets);
  const last = await lastFindings(gate.db, person.id, looks ? files.map(({ ref }) => ref.id) : []);
  const wordsFor = ({ ref, metadata }: PassedFile): string[] => {
    const label = `${metadata.name}\n${metadata.description ?? ""}`;
    const inLabel = looks && matchable(call, label) !== label;
    return inLabel || last.get(ref.id)?.content.found?.includes("secrets") ? words : guesses;
  };
  return new Map(files.map((file) => [file, wordsFor(file)] as const).filter(([, doubted]) => doubted.length > 0));
}

/** Those of the files whose inspected name, description or text has every one of their words. */
export async function confirmHits(
  call: Call,
  hits: [file: PassedFile, words: string[]][],
  namesOnly: boolean,
): Promise<PassedFile[]> {
  const confirmed = await pMap(hits, async ([file, words]) => {
    const name = matchable(call, file.metadata.name);
    const description = matchable(call, file.metadata.description ?? "");
    const unnamed = words.filter((word) => !patternOf(word, false).test(name));
    if (unnamed.length === 0 || namesOnly) return unnamed.length === 0;
    const sought = unnamed.filter((word) => !patternOf(word, true).test(description));
    const text = sought.length > 0 ? await textOf(call, file) : "";
    for (const word of sought) if (!(await occursIn(text, patternOf(word, true)))) return false;
    return true;
  });
  return hits.filter((_, index) => confirmed[index]).map(([file]) => file);
}

/** The text that a read would give, or none. Nothing of it is handed over, so the file is not counted for the day. */
async function textOf(call: Call, { ref, state, metadata }: PassedFile): Promise<string> {
  const read: Call<"read"> = {
    ...call,
    operation: "read",
    callerFacts: { ...call.callerFacts, operation: "read" },
    person: { ...call.person, filesToday: 0 },
    audit: { callId: call.audit.callId },
  };
  try {
    const [passed] = (await checkFiles(read, [ref], { states: [state], metadata: [metadata] })).filter(hasPassed);
    if (!passed) return "";
    requireContent(read, passed);
    const [file] = await requireApproval(read, { request: requestFor(passed) }, passed);
    const document = await readDocument(read, file);
    return document.kind === "text" ? document.text : "";
  } catch (error) {
    const drive = read.audit.decided?.facts.drive;
    if (typeof drive === "string" && drive !== "missing")
      check(call, { caller: call.callerFacts, pick: "exempt", drive });
    // An outage must not pass for "no such file".
    if (error instanceof Refusal || (error instanceof Failure && error.code !== "upstream_unavailable")) return "";
    throw error;
  }
}
