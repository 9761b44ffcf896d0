import { type FileRef, FOLDER } from "../../google/drive.ts";
import { couldBeProtected } from "../../rules/inspection/guess.ts";
import type { Call } from "../call.ts";
import { mayHoldText } from "../content.ts";
import { type CheckedFile, checkFiles, followShortcuts, hasPassed, type PassedFile } from "../file.ts";
import { insideOf, isSafeHit, isUnreadable, NO_CONTENT, UNREADABLE } from "./confirm-hits.ts";
import { type FolderTree, folderTree } from "./folder-tree.ts";
import { findFiles, forList, listPicks } from "./list.ts";
import type { Opened, Unopened } from "./open-files.ts";

export interface FilesToSearch {
  files: PassedFile[];
  /** Only of files that the agent named. Any other that is refused leaves no trace. */
  refused: CheckedFile[];
  notes: (string | false)[];
  /** Where Drive's index chose the files: a new choice, if opening them shows that it went by a withheld value. */
  reconsider?(tried: (Opened | Unopened)[]): Promise<FilesToSearch | undefined>;
}

/** How many files one find opens. */
export const MAX_SEARCHED = 50;
/** Drive's index lags, so a few of the latest files are opened even if it does not propose them. */
const LEAST_SEARCHED = 10;
const MAX_KEYWORDS = 12;
const PAGING = { size: MAX_SEARCHED * 2, cursor: undefined };

const distinct = (files: PassedFile[]): PassedFile[] =>
  [...Map.groupBy(files, ({ ref }) => ref.id).values()].map(([first]) => first as PassedFile);

export async function namedFiles(call: Call, refs: FileRef[]): Promise<FilesToSearch> {
  const once = [...new Map(refs.map((ref) => [ref.id, ref])).values()];
  const checked = forList(call, await followShortcuts(call, await checkFiles(call, once, { setsAside: true })));
  return { files: distinct(checked.filter(hasPassed)), refused: checked.filter((file) => !hasPassed(file)), notes: [] };
}

async function openable(call: Call, listed: PassedFile[]): Promise<PassedFile[]> {
  const files = (await followShortcuts(call, listed)).filter(hasPassed);
  return distinct(files.filter(({ metadata }) => metadata.mimeType !== FOLDER));
}

/** The files in a folder, or all that the agent may read. Where they are too many, Drive's index proposes some. */
export async function filesAround(call: Call, folder: FileRef | undefined, keywords: string[]): Promise<FilesToSearch> {
  const { folders, files: listed, hasMore, notes } = folder ? await filesIn(call, folder) : await everything(call);
  const all = await openable(call, listed);
  if (!hasMore && all.filter(mayHoldText).length <= MAX_SEARCHED) return { files: all, refused: [], notes };

  // Drive's index holds the values that are redacted, so how many files it proposed would confirm a guess at one.
  const words = keywords.filter((word) => !couldBeProtected(word, call.settings)).slice(0, MAX_KEYWORDS);
  const queries = words.length > 1 ? [{ words }, { anyWords: words }] : words.length > 0 ? [{ words }] : [];
  const listings = await Promise.all(queries.map((query) => findFiles(call, { ...query, folders }, PAGING, true)));
  const hits = listings.flatMap(({ files }) => files);
  const how = queries.length > 0 ? "those that Drive's index proposed for these words" : "the latest";
  const allNotes = [
    ...notes,
    `There are too many files to open, so only ${how} were searched. To search others, give file_ids or a folder_id that holds fewer.`,
    listings.some(({ incomplete }) => incomplete) && "Drive did not search every shared drive.",
  ];
  const least = queries.length > 0 ? LEAST_SEARCHED : MAX_SEARCHED;

  const choose = (proposed: PassedFile[]): FilesToSearch => ({
    files: distinct([...proposed, ...all.filter(mayHoldText)]).slice(
      0,
      Math.min(Math.max(proposed.length, least), MAX_SEARCHED),
    ),
    refused: [],
    notes: allNotes,
    async reconsider(tried) {
      const unsafe = await unsafeAmong(call, proposed.slice(0, MAX_SEARCHED), words, tried);
      return unsafe.length > 0 ? choose(proposed.filter((file) => !unsafe.includes(file))) : undefined;
    },
  });
  // A shortcut is found by its own name and description, so those are checked before its target takes its place.
  const unsafe = await unsafeAmong(
    call,
    hits.filter(({ metadata }) => metadata.shortcutTo),
    words,
    [],
  );
  return choose(
    (
      await openable(
        call,
        hits.filter((file) => !unsafe.includes(file)),
      )
    ).filter(mayHoldText),
  );
}

/** A password can be any word, and which files were searched shows in the answer. */
async function unsafeAmong(
  call: Call,
  hits: PassedFile[],
  words: string[],
  tried: (Opened | Unopened)[],
): Promise<PassedFile[]> {
  const unsafe: PassedFile[] = [];
  for (const hit of hits) {
    const result = tried.find(({ file }) => file?.ref.id === hit.ref.id);
    // A file that met an outage stays, so that the answer says that it was not searched.
    const unopened = result && "error" in result && isUnreadable(result.error) ? UNREADABLE : NO_CONTENT;
    const inside = result && "document" in result ? insideOf(result.document, result.audit) : unopened;
    if (!(await isSafeHit(call, hit, words, () => inside))) unsafe.push(hit);
  }
  return unsafe;
}

/** A folder is not one of the day's files, so it is walked even when those are used up. */
async function filesIn(call: Call, folder: FileRef): Promise<FolderTree> {
  const tree = await folderTree({ ...call, person: { ...call.person, filesToday: 0 } }, folder);
  const known = { states: tree.files.map(({ state }) => state), metadata: tree.files.map(({ metadata }) => metadata) };
  const files = await checkFiles(
    call,
    tree.files.map(({ ref }) => ref),
    known,
  );
  return { ...tree, files: files.filter(hasPassed) };
}

async function everything(
  call: Call,
): Promise<{ folders?: undefined; files: PassedFile[]; hasMore: boolean; notes: (string | false)[] }> {
  const { files, nextCursor, incomplete } = await (call.grant === "picked"
    ? listPicks(call, "picked", PAGING)
    : findFiles(call, { order: "recent" }, PAGING));
  return { files, hasMore: nextCursor !== undefined, notes: [incomplete && "Drive did not list every shared drive."] };
}
