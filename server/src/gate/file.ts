import { type DriveFile, type FileRef, FOLDER, MY_DRIVE_ROOT } from "../google/drive.ts";
import { looksLikeName } from "../google/file-link.ts";
import { DAY_MS } from "../platform/time.ts";
import { type FileState, findFileStates, forgetAbusive } from "../records/calls/file-states.ts";
import { readableLabels } from "../records/directory/labels.ts";
import { decide, type Verdict } from "../rules/decision/decide.ts";
import type { DriveFacts, Facts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import { OPERATIONS } from "../rules/decision/operations.ts";
import type { Call } from "./call.ts";
import { type About, check, checkDriveRefusal, driveFactsOf, refuses, withUsage } from "./check.ts";
import { fileFacts } from "./file-facts.ts";

/** A file after the pick and file stages, whatever their verdict. */
export interface CheckedFile extends About {
  ref: FileRef;
  state: FileState;
  /** Undefined if Drive was not asked, or has no such file. */
  metadata: DriveFile | undefined;
  /** Drive's lasting error in place of the metadata. It is the true cause, where the verdict says only `no_access`. */
  rejection?: Failure;
  facts: Facts;
  verdict: Verdict;
}

declare const passed: unique symbol;

/** Marks what has passed every stage before approval. Only the gate makes one. */
export type Passed = About & { ref: FileRef; facts: Facts; readonly [passed]: true };

/** A file that the agent may hear of. */
export type PassedFile = CheckedFile & Passed & { metadata: DriveFile };

export const hasPassed = (file: CheckedFile): file is PassedFile =>
  file.metadata !== undefined && !refuses(file.verdict, file.facts);

/** What this call already knows of the files, in their order, and need not ask for again. */
interface Known {
  states?: FileState[] | undefined;
  metadata?: DriveFile[] | undefined;
  /** For lists: a file that Drive turns down gets a `rejection`, and does not fail the others. */
  setsAside?: boolean;
}

/** The one path from ids to verdicts. Drive is asked once, and only about what the earlier stages have not refused. */
export async function checkFiles(call: Call, refs: FileRef[], known: Known = {}): Promise<CheckedFile[]> {
  const { settings, person } = call;
  const states = known.states ?? (await findFileStates(call.gate.database, call, refs));
  const files = refs.map((ref, index): CheckedFile => {
    const [state, metadata] = [states[index] as FileState, known.metadata?.[index]];
    const facts = pickFacts(call, state);
    const resourceKey = state.pick?.resourceKey ?? ref.resourceKey;
    return { ref: { id: ref.id, resourceKey }, state, metadata, facts, verdict: decide(settings, facts) };
  });
  const open = files.filter(({ verdict }) => verdict.outcome === "undecided");
  const [absent, askedLabels] = await Promise.all([
    known.metadata ? ("missing" as const) : fetchMetadata(call, open, known.setsAside),
    readableLabels(call.gate.db, person.id, open.length > 0 ? settings.blockedLabels : []),
  ]);
  for (const file of open) {
    const context = {
      domains: person.domains,
      askedLabels,
      abusiveMark: file.state.abusiveMark,
    };
    file.facts.drive = file.metadata ? fileFacts(file.metadata, context) : absent;
    file.verdict = decide(settings, file.facts);
  }
  return files;
}

function pickFacts({ callerFacts: caller, operation, person, now }: Call, state: FileState): Facts {
  const { pick, releasedToday, frozen } = state;
  const picked = pick && (pick.assigned || !caller.assignedOnly);
  const facts: Facts = {
    caller,
    pick: picked ? { ageDays: Math.floor((now.getTime() - pick.pickedAt) / DAY_MS) } : "none",
    ...(frozen && { frozen }),
  };
  const counts = OPERATIONS[operation].effect === "content" && !releasedToday;
  return counts ? withUsage(facts, { files: person.filesToday + 1 }) : facts;
}

/** Fills in each file's metadata, and says why any is left without. */
async function fetchMetadata({ drive, audit }: Call, files: CheckedFile[], setsAside = false): Promise<DriveFacts> {
  const refs = files.map(({ ref }) => ref);
  const setAside = (ref: FileRef, rejection: Failure): void => {
    (files[refs.indexOf(ref)] as CheckedFile).rejection = rejection;
    audit.leftOut ??= rejection;
  };
  try {
    const found = await drive.get(refs, setsAside ? setAside : undefined);
    for (const [index, file] of files.entries()) file.metadata = found[index];
    return "missing";
  } catch (error) {
    return driveFactsOf(error);
  }
}

/** Puts its target, under the target's own verdict, in the place of each shortcut that has passed. */
export async function followShortcuts(call: Call, files: CheckedFile[]): Promise<CheckedFile[]> {
  const refs = files.map((file) => (hasPassed(file) ? file.metadata.shortcutTo : undefined));
  if (!refs.some(Boolean)) return files;
  const targets = await checkFiles(
    call,
    refs.filter((ref) => ref !== undefined),
    { setsAside: true },
  );
  return files.map((file, index) =>
    refs[index] ? { ...(targets.shift() as CheckedFile), shortcutId: file.ref.id } : file,
  );
}

/** Checks the file that a call names, or its target where the call's operation takes a shortcut for that. */
export async function checkNamedFile(
  call: Call,
  ref: FileRef,
  follow = OPERATIONS[call.operation].follows,
): Promise<CheckedFile> {
  const admitted = call.admission?.file;
  // The audit log holds no names, so what looks like one is kept only once it has proved to be an id.
  if (!looksLikeName(ref.id)) call.audit.fileId ??= ref.id;
  const files = await checkFiles(call, [ref], { states: admitted?.id === ref.id ? [admitted.state] : undefined });
  if (files[0]?.metadata || files[0]?.state.pick) call.audit.fileId ??= ref.id;
  const file = (follow ? await followShortcuts(call, files) : files)[0] as CheckedFile;
  if (file.rejection) throw file.rejection;
  return file;
}

/** Refuses the call unless the file has passed. */
export function requirePassed(call: Call, file: CheckedFile): PassedFile {
  if (file.shortcutId) call.audit.detail = { ...call.audit.detail, targetId: file.ref.id };
  check(call, file.facts, file);
  return file as PassedFile;
}

export async function requireFile(call: Call, ref: FileRef): Promise<PassedFile> {
  const file = await checkNamedFile(call, ref);
  return requirePassed(call, OPERATIONS[call.operation].follows ? await recheckAbusive(call, file) : file);
}

/** Undefined for the top of My Drive: nobody can pick it, Drive hides it from the narrow scope, and it is the user's own. */
export async function requireFolder(call: Call, ref: FileRef): Promise<PassedFile | undefined> {
  if (ref.id === MY_DRIVE_ROOT) return undefined;
  const folder = requirePassed(call, await checkNamedFile(call, ref, true));
  if (folder.metadata.mimeType === FOLDER) return folder;
  throw new Failure(
    "invalid_arguments",
    "folder_id names a file and not a folder. Give a folder's id, or leave it out.",
  );
}

/** Google lifts a flag without any change in metadata. So where only Picket's memory of one refuses, Drive is asked again. */
async function recheckAbusive(call: Call, file: CheckedFile): Promise<CheckedFile> {
  const { facts, metadata, ref } = file;
  if (!metadata || typeof facts.drive !== "object" || !facts.drive.abusive) return file;
  const lifted: Facts = { ...facts, drive: { ...facts.drive, abusive: false } };
  const verdict = decide(call.settings, lifted);
  if (refuses(verdict, lifted)) return file;
  if (
    await call.drive.isAbusive({ ...metadata, ...ref }).catch((error) => checkDriveRefusal(call, lifted, error, file))
  )
    return file;
  await forgetAbusive(call.gate.db, ref.id);
  return { ...file, facts: lifted, verdict };
}
