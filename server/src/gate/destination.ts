import { type FileRef, MY_DRIVE_ROOT } from "../google/drive.ts";
import type { Facts, FileFacts, Source } from "../rules/decision/facts.ts";
import { plainFacts } from "../rules/decision/plain-file.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import type { Call } from "./call.ts";
import { check } from "./check.ts";
import { type Passed, type PassedFile, requireFolder } from "./file.ts";

/** The folder that a file is to be made in. Its facts are those of the whole write. */
export type Destination = Passed & { name: string };

/** The source of a file made in a folder, which outside a shared drive is the user's own. */
function sourceIn(folder: PassedFile | undefined): Source {
  const id = folder?.metadata.driveId;
  return id ? { kind: "shared-drive", id } : { kind: "my-drive" };
}

function requireDestination(call: Call, folder: PassedFile | undefined, facts: Facts): Destination {
  check(call, facts);
  return { ref: folder?.ref ?? { id: MY_DRIVE_ROOT }, name: folder?.metadata.name ?? "My Drive", facts } as Destination;
}

/** Policy judges a new file as it will be once it is there. */
export async function destinationOfNew(
  call: Call<"create">,
  mimeType: string,
  ref: FileRef | undefined,
): Promise<Destination> {
  const folder = ref && (await requireFolder(call, ref));
  const drive = call.connected ? plainFacts(mimeType, sourceIn(folder), call.settings.blockedLabels) : "disconnected";
  return requireDestination(call, folder, { caller: call.callerFacts, pick: folder?.facts.pick ?? "exempt", drive });
}

export async function destinationOfCopy(
  call: Call<"copy">,
  original: PassedFile,
  ref: FileRef | undefined,
): Promise<Destination> {
  const folder = ref && (await requireFolder(call, ref));
  const { source } = original.facts.drive as FileFacts;
  const { id, driveId, ownedByMe, shared } = folder?.metadata ?? { ownedByMe: true, shared: false };
  const copy = {
    sameSource: source !== null && sourceEntry(source) === sourceEntry(sourceIn(folder)),
    sameFolder: id === original.metadata.parentId,
    sharedFolder: driveId !== undefined || !ownedByMe || shared !== false,
  };
  return requireDestination(call, folder, { ...original.facts, destination: { copy } });
}
