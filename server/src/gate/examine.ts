import { type DriveFile, DriveRefusal, type FileRef } from "../google/drive.ts";
import { DAY_MS } from "../platform/time.ts";
import { type FileState, findFileStates } from "../records/picks/find.ts";
import { decide, type Verdict } from "../rules/decision/decide.ts";
import type { CallerFacts, DriveFacts, Facts, PickFacts } from "../rules/decision/facts.ts";
import { OPERATIONS } from "../rules/decision/operations.ts";
import { fileFacts } from "./file-facts.ts";
import type { View } from "./view.ts";

export interface Candidate {
  ref: FileRef;
  state: FileState;
  /** Its metadata, if this call has just had it from Drive. */
  file?: DriveFile | undefined;
}

export interface Examined extends Candidate {
  facts: Facts;
  verdict: Verdict;
  /** It stands in for the shortcut that was asked about. */
  viaShortcut?: true;
}

declare const visible: unique symbol;

/** A file that the agent may hear of. Only the gate makes one. */
export type Visible = Examined & { file: DriveFile; readonly [visible]: true };

/** Approval comes after every check on the file, so a file that lacks only that may be heard of. */
export function isVisible(item: Examined): item is Visible {
  return (
    item.file !== undefined && (item.verdict.outcome === "allowed" || item.verdict.outcome === "approval_required")
  );
}

/** What a refusal of the whole request says about the user's Drive. Anything else is an outage, and is thrown. */
export function driveFactsOf(error: unknown): DriveFacts {
  if (
    error instanceof DriveRefusal &&
    (error.kind === "disconnected" || error.kind === "disabled" || error.kind === "missing")
  )
    return error.kind;
  throw error;
}

export async function candidates(view: View, refs: FileRef[]): Promise<Candidate[]> {
  const states = await findFileStates(
    view.services.database,
    view.asker,
    refs.map(({ id }) => id),
  );
  return refs.map((ref, index) => ({ ref, state: states[index] as FileState }));
}

function callerFacts({ caller, subject }: View, state: FileState): CallerFacts {
  if (!caller.usage || state.releasedToday || OPERATIONS[caller.operation].effect !== "content") return caller;
  return { ...caller, usage: { ...caller.usage, files: subject.filesToday + 1 } };
}

function pickFacts({ caller, now }: View, { pick }: FileState): PickFacts {
  if (!pick || (caller.assignedOnly && !pick.assigned)) return "none";
  return { ageDays: Math.floor((now.getTime() - pick.pickedAt) / DAY_MS) };
}

/** The one path from ids to verdicts. Drive is asked once, and only about what the earlier stages have not refused. */
export async function examine(view: View, list: Candidate[]): Promise<Examined[]> {
  const { settings, subject } = view;
  const items = list.map(({ ref, state, file }): Examined => {
    const facts = { caller: callerFacts(view, state), pick: pickFacts(view, state) };
    const resourceKey = state.pick?.resourceKey ?? ref.resourceKey ?? file?.resourceKey;
    return { ref: { id: ref.id, resourceKey }, state, file, facts, verdict: decide(settings, facts) };
  });
  const open = items.filter(({ verdict }) => verdict.outcome === "undecided");
  const absent = await fetchMetadata(
    view,
    open.filter(({ file }) => !file),
  );
  for (const item of open) {
    const context = {
      domains: subject.domains,
      askedLabels: settings.blockedLabels,
      abusiveMark: item.state.abusiveMark,
    };
    item.facts.drive = item.file ? fileFacts(item.file, context) : absent;
    item.verdict = decide(settings, item.facts);
  }
  return items;
}

/** Fills in each item's metadata, and says why any is left without. */
async function fetchMetadata({ drive }: View, items: Examined[]): Promise<DriveFacts> {
  if (!drive) return "disconnected";
  try {
    const files = await drive.get(items.map(({ ref }) => ref));
    for (const [index, item] of items.entries()) item.file = files[index];
    return "missing";
  } catch (error) {
    return driveFactsOf(error);
  }
}

/** Puts its target, under the target's own verdict, in the place of each shortcut that has passed. */
export async function followShortcuts(view: View, items: Examined[]): Promise<Examined[]> {
  const refs = items.map((item) => (isVisible(item) ? item.file.shortcutTo : undefined));
  if (!refs.some(Boolean)) return items;
  const targets = await examine(
    view,
    await candidates(
      view,
      refs.filter((ref) => ref !== undefined),
    ),
  );
  return items.map((item, index) => (refs[index] ? { ...(targets.shift() as Examined), viaShortcut: true } : item));
}
