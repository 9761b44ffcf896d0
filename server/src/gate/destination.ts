import { type FileRef, MY_DRIVE_ROOT } from "../google/drive.ts";
import type { Facts, FileFacts, Source } from "../rules/decision/facts.ts";
import { plainFacts } from "../rules/decision/plain-file.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import type { Call } from "./call.ts";
import { type About, check } from "./check.ts";
import { type Passed, type PassedFile, requireFolder } from "./file.ts";
import { inspectWritten } from "./inspection.ts";

/** The folder that a file is to be made in. Its facts are those of the whole write. */
export type Destination = Passed & { name: string };

type Texts = (string | undefined)[];

/** The source of a file made in a folder, which outside a shared drive is the user's own. */
function sourceIn(folder: PassedFile | undefined): Source {
  const id = folder?.metadata.driveId;
  return id ? { kind: "shared-drive", id } : { kind: "my-drive" };
}

/** Every write passes here. `texts` are the agent's own words that it would put in Drive. */
async function requireWrite(call: Call, facts: Facts, texts: Texts, about?: About): Promise<Facts> {
  check(call, facts, about);
  const judged = { ...facts, destination: { ...facts.destination, written: await inspectWritten(call, texts) } };
  check(call, judged, about);
  return judged;
}

async function requireDestination(
  call: Call,
  folder: PassedFile | undefined,
  known: Facts,
  texts: Texts,
): Promise<Destination> {
  const facts = await requireWrite(call, known, texts);
  return { ref: folder?.ref ?? { id: MY_DRIVE_ROOT }, name: folder?.metadata.name ?? "My Drive", facts } as Destination;
}

/** The file that an update or an edit changes is its own destination. */
export async function destinationOfChange(call: Call, file: PassedFile, texts: Texts): Promise<PassedFile> {
  return { ...file, facts: await requireWrite(call, file.facts, texts, file) };
}

/** Policy judges a new file as it will be once it is there. */
export async function destinationOfNew(
  call: Call<"create">,
  mimeType: string,
  ref: FileRef | undefined,
  texts: Texts = [],
): Promise<Destination> {
  const folder = ref && (await requireFolder(call, ref));
  const drive = call.connected ? plainFacts(mimeType, sourceIn(folder), call.settings.blockedLabels) : "disconnected";
  return requireDestination(
    call,
    folder,
    { caller: call.callerFacts, pick: folder?.facts.pick ?? "exempt", drive },
    texts,
  );
}

export async function destinationOfCopy(
  call: Call<"copy">,
  original: PassedFile,
  ref: FileRef | undefined,
  texts: Texts = [],
): Promise<Destination> {
  const folder = ref && (await requireFolder(call, ref));
  const { source } = original.facts.drive as FileFacts;
  const { id, driveId, ownedByMe, shared } = folder?.metadata ?? { ownedByMe: true, shared: false };
  const copy = {
    sameSource: source !== null && sourceEntry(source) === sourceEntry(sourceIn(folder)),
    sameFolder: id === original.metadata.parentId,
    sharedFolder: driveId !== undefined || !ownedByMe || shared !== false,
  };
  return requireDestination(call, folder, { ...original.facts, destination: { copy } }, texts);
}
