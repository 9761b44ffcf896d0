import pMap from "p-map";
import { isUnspaced } from "../../documents/passages/words.ts";
import { giveWay } from "../../platform/turns.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { Refusal } from "../../rules/decision/refusal.ts";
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

/** Those of the files whose inspected name, description or text has every one of the words. */
export async function confirmHits(
  call: Call,
  files: PassedFile[],
  { words, namesOnly }: { words: string[]; namesOnly: boolean },
): Promise<PassedFile[]> {
  const confirmed = await pMap(files, async (file) => {
    const name = matchable(call, file.metadata.name);
    const description = matchable(call, file.metadata.description ?? "");
    const unnamed = words.filter((word) => !patternOf(word, false).test(name));
    if (unnamed.length === 0 || namesOnly) return unnamed.length === 0;
    const sought = unnamed.filter((word) => !patternOf(word, true).test(description));
    const text = sought.length > 0 ? await textOf(call, file) : "";
    for (const word of sought) if (!(await occursIn(text, patternOf(word, true)))) return false;
    return true;
  });
  return files.filter((_, index) => confirmed[index]);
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
