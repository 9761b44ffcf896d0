import { type FileRef, MY_DRIVE_ROOT } from "../google/drive.ts";
import { wasMadeBy } from "../records/edits.ts";
import type { Facts, FileFacts, Source } from "../rules/decision/facts.ts";
import { plainFacts } from "../rules/decision/plain-file.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import { type Audience, audienceOf } from "./audience.ts";
import type { Call } from "./call.ts";
import { check, checkDriveRefusal } from "./check.ts";
import { type Passed, type PassedFile, requireFolder } from "./file.ts";
import { inspectWritten } from "./inspection.ts";

/** Where a write goes. Its facts are those of the whole write. */
export type Destination<Item extends Passed = Passed> = Item & { audience: Audience };
type Folder = Destination & { name: string };

type Texts = (string | undefined)[];

/** The source of a file made in a folder, which outside a shared drive is the user's own. */
function sourceIn(folder: PassedFile | undefined): Source {
  const id = folder?.metadata.driveId;
  return id ? { kind: "shared-drive", id } : { kind: "my-drive" };
}

/** Every write passes here. `texts` are the agent's own words, which it would put in `place`. */
async function requireWrite(
  call: Call,
  place: PassedFile | undefined,
  known: Facts,
  texts: Texts,
): Promise<{ facts: Facts; audience: Audience }> {
  check(call, known, place);
  const [audience, written] = await Promise.all([
    audienceOf(call, place).catch((error: unknown) => checkDriveRefusal(call, known, error, place)),
    inspectWritten(call, texts),
  ]);
  call.audit.detail = { ...call.audit.detail, audience: audience.reach };
  const facts = { ...known, destination: { ...known.destination, audience: audience.reach, written } };
  check(call, facts, place);
  return { facts, audience };
}

async function requireDestination(
  call: Call,
  folder: PassedFile | undefined,
  known: Facts,
  texts: Texts,
): Promise<Folder> {
  const place = { ref: folder?.ref ?? { id: MY_DRIVE_ROOT }, name: folder?.metadata.name ?? "My Drive" };
  return { ...place, ...(await requireWrite(call, folder, known, texts)) } as Folder;
}

/** The file that an update or an edit changes is its own destination. */
export async function destinationOfChange(
  call: Call,
  file: PassedFile,
  texts: Texts = [],
): Promise<Destination<PassedFile>> {
  // A question about any agent has no one agent whose files could be looked up.
  const asksWhose = call.operation === "edit" && call.callerFacts.agent.kind !== "any";
  const madeByAgent = asksWhose ? await wasMadeBy(call.gate.db, call.agent.id, file.ref.id) : undefined;
  return { ...file, ...(await requireWrite(call, file, { ...file.facts, destination: { madeByAgent } }, texts)) };
}

/** Policy judges a new file as it will be once it is there. */
export async function destinationOfNew(
  call: Call<"create">,
  mimeType: string,
  ref: FileRef | undefined,
  texts: Texts = [],
): Promise<Folder> {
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
): Promise<Folder> {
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
