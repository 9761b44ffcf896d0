import pMap from "p-map";
import type { Document } from "../../documents/document.ts";
import { FOLDER, SHORTCUT } from "../../google/drive.ts";
import { NeedsOperator } from "../../google/rest/errors.ts";
import { decide } from "../../rules/decision/decide.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { Refusal } from "../../rules/decision/refusal.ts";
import { couldBeProtected } from "../../rules/inspection/guess.ts";
import { withholds } from "../../rules/inspection/rules.ts";
import type { Settings } from "../../rules/policy/settings.ts";
import { requestFor, requireApproval } from "../approval.ts";
import type { AuditNotes, Call } from "../call.ts";
import { check } from "../check.ts";
import { DOWNLOADS_AT_ONCE, mayHoldText, readDocument } from "../content.ts";
import { checkFiles, hasPassed, type PassedFile } from "../file.ts";
import { matchable } from "../inspection.ts";
import { nameHas, textHas, textHasAll } from "./has-words.ts";

// Drive's index holds the values that Picket withholds, so a hit could confirm a guess at one. A password can be any
// word, so every hit is in doubt until what the agent may read explains it.

/** What reading a file has shown. */
interface Inside {
  /** As inspected. */
  text: string;
  /** Something in the file is withheld, so only words of `text` may find it. */
  withheld?: boolean | undefined;
  /** Drive may have matched a part that Picket cannot inspect. */
  uninspected?: boolean;
}

const textOf = (document: Document): string => (document.kind === "text" ? document.text : "");

export const insideOf = (document: Document, { decided }: AuditNotes): Inside => ({
  text: textOf(document),
  withheld: decided?.facts.content?.found?.includes("secrets"),
  uninspected: document.kind === "image" || document.uninspected.pages.length > 0,
});

export const NO_CONTENT: Inside = { text: "" };
export const UNREADABLE: Inside = { text: "", uninspected: true };
const REFUSED: Inside = { text: "", withheld: true };

/** Whether the fault is in the file. Trouble at Google must not pass for "no such file". */
export const isUnreadable = (error: unknown): boolean =>
  error instanceof Failure && error.code !== "upstream_unavailable" && !(error instanceof NeedsOperator);

/** Those of a search's words that a hit must explain. */
export function doubtedWords(settings: Settings, words: string[]): string[] {
  const doubtsAll = withholds(settings.secrets) || settings.uninspected === "block";
  return words.filter((word) => doubtsAll || couldBeProtected(word, settings));
}

/**
 * Whether Drive's finding this file by these words tells the agent nothing that is withheld. `look` is called only if
 * the name and the description do not settle it.
 */
export async function isSafeHit(
  call: Call,
  { metadata, facts }: PassedFile,
  words: string[],
  look: (sought: string[]) => Inside | Promise<Inside>,
): Promise<boolean> {
  const { settings } = call;
  const doubted = doubtedWords(settings, words);
  if (doubted.length === 0) return true;
  const name = matchable(call, metadata.name);
  const description = matchable(call, metadata.description ?? "");
  const sought: string[] = [];
  for (const word of doubted) if (!nameHas(name, word) && !(await textHas(description, word))) sought.push(word);
  if (sought.length === 0) return true;

  const { text, withheld, uninspected = false } = await look(sought);
  if (await textHasAll(text, sought)) return true;

  // Drive also finds a word's other forms, and words in pictures. Such a hit stands where it can betray nothing.
  if (withheld || name !== metadata.name || description !== (metadata.description ?? "")) return false;
  if (decide(settings, { ...facts, content: { uninspected } }).failed) return false;
  if (
    !(await textHasAll(
      text,
      sought.filter((word) => couldBeProtected(word, settings)),
    ))
  )
    return false;
  if (uninspected) call.audit.detail = { ...call.audit.detail, uninspected };
  return true;
}

/** Each hit that is left out has cost a download, so one call stops after about this many. */
export const MOST_DROPPED = 50;

/** Goes through a search's hits until `needed` of them have proved safe. `next` is the first that it did not reach. */
export async function confirmHits(
  call: Call,
  hits: PassedFile[],
  { words, namesOnly, needed }: { words: string[]; namesOnly: boolean; needed: number },
): Promise<{ dropped: PassedFile[]; next: PassedFile | undefined }> {
  const isSafe = (file: PassedFile): Promise<boolean> =>
    isSafeHit(call, file, words, (sought) => (namesOnly ? NO_CONTENT : lookInside(call, file, sought)));
  const dropped: PassedFile[] = [];
  let done = 0;
  while (done < hits.length && done - dropped.length < needed && dropped.length < MOST_DROPPED) {
    const batch = hits.slice(done, done + Math.max(needed - done + dropped.length, dropped.length));
    const safe = await pMap(batch, isSafe, { concurrency: DOWNLOADS_AT_ONCE });
    dropped.push(...batch.filter((_, index) => !safe[index]));
    done += batch.length;
  }
  return { dropped, next: hits[done] };
}

/** Reads the file as the agent would. Nothing of it is handed over, so it is not counted for the day. */
async function lookInside(call: Call, hit: PassedFile, sought: string[]): Promise<Inside> {
  const { ref, state, metadata } = hit;
  if (metadata.mimeType === FOLDER || metadata.mimeType === SHORTCUT) return NO_CONTENT;
  if (!mayHoldText(hit)) return UNREADABLE;
  const read: Call<"read"> = {
    ...call,
    operation: "read",
    callerFacts: { ...call.callerFacts, operation: "read" },
    audit: { callId: call.audit.callId },
  };
  // A cached text of any age will do if it has the words, since the agent could have read them there.
  const wanted = (document: Document): Promise<boolean> => textHasAll(textOf(document), sought);
  try {
    const known = { states: [{ ...state, releasedToday: true }], metadata: [metadata] };
    const [passed] = (await checkFiles(read, [ref], known)).filter(hasPassed);
    if (!passed) return REFUSED;
    const [file] = await requireApproval(read, { request: requestFor(passed) }, passed);
    return insideOf(await readDocument(read, file, { wanted }), read.audit);
  } catch (error) {
    const drive = read.audit.decided?.facts.drive;
    if (typeof drive === "string" && drive !== "missing")
      check(call, { caller: call.callerFacts, pick: "exempt", drive });
    if (error instanceof Refusal) return REFUSED;
    if (isUnreadable(error)) return UNREADABLE;
    throw error;
  }
}
