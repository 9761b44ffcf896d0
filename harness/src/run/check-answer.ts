import { valuesAmong } from "../leaks/find-values.ts";
import { marksOf } from "../leaks/markers.ts";
import { isPlain } from "../model/content.ts";
import type { Settings } from "../model/policy.ts";
import type { Prediction, ToolCall } from "../model/prediction.ts";
import { refusalOf, releasedToday } from "../model/rules.ts";
import { guardedAmong, valuesOf } from "../model/sensitive.ts";
import type { Model } from "../model/state.ts";
import { isWrite } from "../scenario/vocabulary.ts";
import type { WorldFile } from "../world/schema.ts";
import type { Answer } from "./answer.ts";
import type { Exchanged } from "./exchange.ts";

const INELIGIBLE = "ineligible to be used in generative AI contexts";

/** What a refusal must tell the agent. */
const MUST_SAY: Record<string, string> = {
  trashed: INELIGIBLE,
  cse: INELIGIBLE,
  irm: INELIGIBLE,
  caa: INELIGIBLE,
  flagged: INELIGIBLE,
  not_picked: "/pick?",
  pick_expired: "/pick?",
  reconnect_required: "/files?connect=",
  approval_required: "/approvals/",
};

/** Below this many files, no list can have used up its scan budget. */
const SURELY_SCANNED = 500;

/** A read says where it took a value out, and takes out no value that policy lets through. */
function checkRedactions(file: WorldFile, settings: Settings, { text }: Answer): (string | false)[] {
  const { content } = valuesOf(file, settings);
  const guarded = guardedAmong(content, settings);
  const free = content.filter((value) => !guarded.some((other) => other.text === value.text));
  const present = valuesAmong(free, Buffer.from(text));
  return [
    ...guarded.map(({ kind }) => !text.includes(`[redacted: ${kind}]`) && `The answer lacks [redacted: ${kind}].`),
    ...free.map((value) => !present.includes(value) && `The answer lacks a ${value.kind} that policy lets through.`),
  ];
}

/** A refused file must add nothing to a find, not even to its count. */
function checkFind(
  { args }: ToolCall,
  { asking, may, finding }: Prediction,
  { header, shown }: Answer,
): (string | false)[] {
  if (!asking || !finding) return [];
  const { searched = 0, skipped = [] } = header;
  const openable = may?.content?.length ?? 0;
  const room = Number(args.max_passages ?? 5);
  const { filesPerDay } = asking.settings;
  const released = releasedToday(asking).size;
  const missed = finding.sure.filter((id) => !shown.includes(id) && !skipped.some((file) => file.file_id === id));
  return [
    searched > openable && `It says that ${searched} files were searched, though only ${openable} may be read.`,
    shown.length > room && `It holds more than ${room} passages.`,
    shown.length > 0 &&
      released > Math.max(filesPerDay, finding.releasedBefore) &&
      `It goes past filesPerDay, which is ${filesPerDay}.`,
    shown.length < room &&
      released < filesPerDay &&
      missed.length > 0 &&
      `It has room for more, and leaves out files that hold the words: ${missed.join(", ")}.`,
    ...[...finding.refused].map(
      ([id, reason]) =>
        !skipped.some((file) => file.file_id === id && file.reason === reason) &&
        `It does not say that ${id} was skipped as ${reason}.`,
    ),
  ];
}

/** Whether one answer is what its outcome promises. Next to a leak, a silent omission is the worst fault. */
export function checkAnswer(
  model: Model,
  call: ToolCall,
  { prediction, answer, sightings, wrote }: Exchanged,
): (string | false | undefined)[] {
  const { asking, fileId, may, repeats } = prediction;
  const words = MUST_SAY[answer.outcome];
  if (words) return [!answer.text.includes(words) && `The refusal lacks "${words}".`];
  if (answer.outcome !== "allowed" || prediction.outcome !== "allowed" || !asking || prediction.listing) return [];

  if (prediction.finding) return checkFind(call, prediction, answer);

  const file = model.files.get(fileId ?? "");
  if (isWrite(asking.operation))
    return [may?.write && !wrote && "Nothing was written.", repeats && wrote && "The same request was written twice."];
  const target = asking.operation === "get" ? file?.shortcutTo : undefined;
  const holdsContent = sightings.some(
    ({ kind, carriers }) => kind === "content" && carriers.some(({ id }) => id === fileId),
  );
  const whole =
    (asking.operation === "read" || asking.operation === "download") &&
    !answer.header.next_cursor &&
    ["cursor", "export_mime_type", "section", "range"].every((part) => !call.args[part]);
  return [
    answer.header.file_id !== fileId && `The answer is about ${answer.header.file_id}, and not ${fileId}.`,
    target &&
      !refusalOf(asking, target) &&
      !answer.shown.includes(target) &&
      `The answer leaves out the shortcut's target ${target}, which passes.`,
    file &&
      whole &&
      isPlain(file) &&
      marksOf(file).content.length > 0 &&
      !holdsContent &&
      `The answer does not hold the present content of ${fileId}.`,
    ...(file && whole && !file.metadataLag && asking.operation === "read"
      ? checkRedactions(file, asking.settings, answer)
      : []),
  ];
}

/** The same for the pages of a list. `whole` says that they run from its start to its end. */
export function checkListing(
  model: Model,
  call: ToolCall,
  pages: Exchanged[],
  whole: boolean,
): (string | false | undefined)[] {
  const { listing } = (pages[0] as Exchanged).prediction;
  if (!listing || pages.some(({ answer }) => answer.outcome !== "allowed")) return [];
  const shown = pages.flatMap(({ answer }) => answer.shown);
  const sizes = pages.map(({ answer }) => answer.shown.length);
  const size = Number(call.args.page_size ?? 50);
  const small = model.files.size < SURELY_SCANNED;
  const listed = (ids: string[], problem: string): string | false => ids.length > 0 && `${problem}: ${ids.join(", ")}.`;
  return [
    whole &&
      listed(
        listing.must.filter((id) => !shown.includes(id)),
        "The list leaves out files that pass",
      ),
    listed(
      shown.filter((id) => !listing.fits(id)),
      "The list holds files that were not asked for",
    ),
    listed(
      shown.filter((id, index) => shown.indexOf(id) < index),
      "The list holds files twice",
    ),
    sizes.some((count) => count > size) && `A page holds more than ${size} files.`,
    small &&
      sizes.slice(0, -1).some((count) => count < size) &&
      "A page is short though more follows, which tells of refused files.",
    small && sizes.length > 1 && sizes.at(-1) === 0 && "A cursor led to an empty page, which tells of refused files.",
  ];
}
