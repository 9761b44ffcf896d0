import { z } from "zod";
import { whereaboutsOf } from "../../documents/outline/parts.ts";
import { passageText } from "../../documents/passages/cut.ts";
import { type Found, type Ranking, rankPassages } from "../../documents/passages/rank.ts";
import { parseQuestion, type Question } from "../../documents/passages/words.ts";
import { listOf } from "../../documents/wording.ts";
import { type Cleared, requireApproval } from "../../gate/approval.ts";
import type { Call } from "../../gate/call.ts";
import { check, withUsage } from "../../gate/check.ts";
import { countFile } from "../../gate/count-file.ts";
import { makeReadCursor } from "../../gate/cursor.ts";
import type { PassedFile } from "../../gate/file.ts";
import { recordFindings } from "../../gate/inspection.ts";
import { type FilesToSearch, filesAround, MAX_SEARCHED, namedFiles } from "../../gate/lists/files-to-search.ts";
import { type Opened, openFiles, type Unopened, whyNot, withContent } from "../../gate/lists/open-files.ts";
import { looksLikeName } from "../../google/file-link.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { Refusal } from "../../rules/decision/refusal.ts";
import { emptyTally } from "../../rules/inspection/inspect-text.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId, folderId, forApproval, plainText } from "../arguments.ts";
import { contentHeader, nameOf, notesOf, structured } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

const schema = z
  .strictObject({
    query: plainText(1000)
      .refine((text) => /[\p{L}\p{N}]/u.test(text), "Give at least one word")
      .describe('Words that the text would use; "quote" a phrase'),
    file_ids: z.array(fileId).min(1).max(MAX_SEARCHED).optional(),
    folder_id: folderId,
    max_passages: z.int().min(1).max(20).default(5),
    per_file: z.int().min(1).optional().describe("1 compares files; set max_passages to their number"),
  })
  .refine(({ file_ids, folder_id }) => !file_ids || !folder_id, "Give file_ids or folder_id, not both");

/** Of the files that could not be searched, so many are named. Those that the agent named always are. */
const MAX_SKIPPED = 20;

export const find = (access: Access): Tool =>
  defineTool("find", access, {
    title: "Find passages",
    description:
      "Gives the passages that best answer a query, from file_ids, a folder or all files: far cheaper than reading them. Pass a passage's cursor to read for more.",
    arguments: schema,
    async run(call, { query, file_ids, folder_id, max_passages, per_file }) {
      if (!file_ids && call.settings.read === "ask") {
        throw new Failure(
          "invalid_arguments",
          "Reading needs the user's approval, so they must be shown which files. Search or list them, and give file_ids.",
        );
      }
      const question = parseQuestion(query);
      const { wanted, opened, unopened } = await open(
        call,
        file_ids ? await namedFiles(call, file_ids) : await filesAround(call, folder_id, question.keywords),
        forApproval({ query, max_passages, per_file }),
      );
      const whole = call.audit.decided;
      const limits = { most: max_passages, perFile: per_file ?? max_passages };
      const { ranking, searched, uncounted } = await rankAndCount(call, opened, question, limits);

      const failed = [...unopened, ...uncounted];
      const refused = wanted.refused.map((file) => whyNot(call, file));
      const skipped = file_ids ? [...refused, ...failed] : failed.filter(({ file }) => file);
      // The row counts what was found in the files that the answer tells of, and in no others.
      for (const { audit } of new Set([...ranking.found.map(({ file }) => file), ...skipped]))
        recordFindings(call, { ...emptyTally(), found: new Map(Object.entries(audit.detail?.findings ?? {})) });
      if (searched.length === 0) throwIfNothingWorked(call, skipped, file_ids ? skipped : uncounted);
      // The audit row keeps the last verdict, which must be the call's and not one file's.
      if (whole) call.audit.decided = whole;

      const listed = file_ids ? skipped : skipped.slice(0, MAX_SKIPPED);
      const isDayFull = uncounted.length > 0 || call.person.filesToday >= call.settings.filesPerDay;
      const notes = [
        ...wanted.notes,
        !file_ids &&
          isDayFull &&
          "The user has reached their limit of files for today, so only files that were already read today were searched.",
        ...reasonNotes(listed),
        skipped.length > listed.length && `${skipped.length - listed.length} more files could not be searched.`,
        ...rankingNotes(ranking, searched.length, call),
        ...fileNotes(call, searched, ranking.found),
      ];
      const passages = ranking.found.map((found) => passageResult(call, found));
      const entries = listed.map(({ id, file, error }) => ({
        file_id: id,
        name: file && nameOf(call, file),
        reason: reasonOf(error),
      }));
      const answer = { passages, searched: searched.length, skipped: entries.length > 0 ? entries : undefined };
      return structured({ ...answer, notes: notesOf(call, notes) }, passages.length);
    },
  });

async function open(
  call: Call<"find">,
  wanted: FilesToSearch,
  rest: Record<string, string>,
): Promise<{ wanted: FilesToSearch; opened: Opened[]; unopened: Unopened[] }> {
  const { files, empty } = withContent(call, wanted.files);
  const { opened, unopened } = await openFiles(call, await clear(call, files, rest));
  const instead = await wanted.reconsider?.([...opened, ...unopened]);
  return instead ? open(call, instead, rest) : { wanted, opened, unopened: [...empty, ...unopened] };
}

/** One approval, where policy asks for one, lists every file. */
async function clear(
  call: Call<"find">,
  files: PassedFile[],
  rest: Record<string, string>,
): Promise<Cleared<"find">[]> {
  const [first, ...others] = files.toSorted((a, b) => (a.ref.id < b.ref.id ? -1 : 1));
  if (!first) return [];
  const shown = ({ metadata: { id, name, mimeType } }: PassedFile) => ({ id, name, mimeType });
  const request = { files: [first, ...others].map(shown), arguments: rest };
  const cleared = await requireApproval(call, { request }, first, ...others);
  return files.map(({ ref }) => cleared.find((file) => file.ref.id === ref.id) as Cleared<"find">);
}

/** Only a file that yields a passage counts toward `filesPerDay`. One with no room left must not shape the ranking. */
async function rankAndCount(
  call: Call<"find">,
  opened: Opened[],
  question: Question,
  limits: { most: number; perFile: number },
): Promise<{ ranking: Ranking<Opened>; searched: Opened[]; uncounted: Unopened[] }> {
  const ranking = await rankPassages(opened, question, limits);
  const counted = new Set(opened.filter(({ file }) => file.state.releasedToday));
  for (const each of new Set(ranking.found.map(({ file }) => file))) {
    const error = await countFile(call, each.file).catch((thrown: unknown) => {
      if (thrown instanceof Refusal) return thrown;
      throw thrown;
    });
    if (!error) {
      counted.add(each);
      continue;
    }
    const { callId, decided } = call.audit;
    const searched = opened.filter((other) => counted.has(other));
    const uncounted = opened.filter((other) => !counted.has(other));
    const again = await rankPassages(searched, question, limits);
    for (const { file } of again.found) await countFile(call, file.file);
    return {
      ranking: again,
      searched,
      uncounted: uncounted.map(({ file }) => ({
        id: file.shortcutId ?? file.ref.id,
        error,
        audit: { callId, decided },
      })),
    };
  }
  return { ranking, searched: opened, uncounted: [] };
}

/** An empty answer would pass for "it is not in these files". */
function throwIfNothingWorked(call: Call, skipped: Unopened[], telling: Unopened[]): void {
  const isPassing = ({ error, file }: Unopened): boolean =>
    file !== undefined && ["upstream_unavailable", "rate_limited"].includes(reasonOf(error));
  const cause = skipped.find(isPassing) ?? telling[0];
  if (cause) {
    if (cause.audit.decided) call.audit.decided = cause.audit.decided;
    if (!looksLikeName(cause.id)) call.audit.fileId ??= cause.id;
    throw cause.error;
  }
  if (call.audit.leftOut) throw call.audit.leftOut;
  if (call.person.filesToday >= call.settings.filesPerDay)
    check(call, withUsage({ caller: call.callerFacts }, { files: call.person.filesToday + 1 }));
}

const reasonOf = (error: Unopened["error"]): string => (error instanceof Refusal ? error.reason : error.code);

function reasonNotes(skipped: Unopened[]): string[] {
  return [...Map.groupBy(skipped, ({ error }) => error.message)].map(([message, files]) => {
    const ids = files.map(({ id }) => id).join(", ");
    return `[${reasonOf((files[0] as Unopened).error)}] Not searched: ${ids}. ${message}`;
  });
}

function rankingNotes({ found, matchingFiles }: Ranking<Opened>, searched: number, call: Call): (string | false)[] {
  const others = matchingFiles - new Set(found.map(({ file }) => file)).size;
  return [
    searched === 0 &&
      `There was no file to search.${call.grant === "picked" ? " The user must pick files first." : ""}`,
    searched > 0 &&
      found.length === 0 &&
      "No passage has these words. They are matched as written, so try those that the text would use, or fewer quotes.",
    others > 0 && "Other files have matching passages too. To see them, raise max_passages or set per_file.",
  ];
}

/** What was not searched in each file, and what a reader should know of those that gave passages. */
function fileNotes(call: Call, searched: Opened[], found: Found<Opened>[]): string[] {
  const scanned = searched.filter(({ document }) => document.uninspected.pages.length > 0).slice(0, MAX_SKIPPED);
  const scans = scanned.map(
    ({ file, document }) =>
      `Scanned pages of ${JSON.stringify(nameOf(call, file))} (${file.ref.id}) were not searched; read them: page ${listOf(document.uninspected.pages, 8)}.`,
  );
  const givers = [...new Set(found.map(({ file }) => file))];
  const each = givers.flatMap(({ file, document }) => document.notes.map((note) => ({ note, id: file.ref.id })));
  const own = [...Map.groupBy(each, ({ note }) => note)].map(([note, files]) =>
    files.length === givers.length ? note : `${files.map(({ id }) => id).join(", ")}: ${note}`,
  );
  return [...scans, ...own];
}

function passageResult(call: Call, { file: { file, document }, passage }: Found<Opened>): object {
  const { section = null, heading } = whereaboutsOf(document, passage.body);
  return {
    ...contentHeader(call, file),
    section,
    heading,
    text: passageText(document, passage),
    cursor: makeReadCursor(call, file, document, { start: passage.start, end: undefined }),
  };
}
