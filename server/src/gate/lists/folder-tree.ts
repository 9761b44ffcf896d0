import { type DriveQuery, type FileRef, FOLDER } from "../../google/drive.ts";
import type { Call } from "../call.ts";
import { type PassedFile, requireFolder } from "../file.ts";
import { findFiles } from "./list.ts";

export interface FolderTree {
  /** The folder itself, and those below it that pass. */
  folders: FileRef[];
  files: PassedFile[];
  /** There may be more files in those folders than these. */
  hasMore: boolean;
  notes: (string | false)[];
}

/** They all go into one query of Drive's, whose length is limited. */
const MAX_FOLDERS = 100;
const MAX_DEPTH = 12;
const LEVEL_SIZE = 300;

/** Walks down from a folder, a level to each round trip. A refused subfolder is not entered, and leaves no trace. */
export async function folderTree(
  call: Call,
  ref: FileRef,
  only: Pick<DriveQuery, "mimeType"> = {},
): Promise<FolderTree> {
  const top = (await requireFolder(call, ref))?.ref ?? ref;
  const folders = [top];
  const files: PassedFile[] = [];
  let [level, hasMore, isCut] = [[top], false, false];
  const paging = { size: LEVEL_SIZE, cursor: undefined };
  for (let depth = 0; level.length > 0; depth += 1) {
    const listing = await findFiles(call, { ...only, folders: level, order: "recent" }, paging);
    const isLong = listing.nextCursor !== undefined;
    // A long list of files must not hide the folders among them.
    const beneath =
      isLong && !only.mimeType ? await findFiles(call, { folders: level, mimeType: FOLDER }, paging) : listing;
    const found = beneath.files.filter(({ metadata }) => metadata.mimeType === FOLDER).map((folder) => folder.ref);
    files.push(...listing.files.filter(({ metadata }) => metadata.mimeType !== FOLDER));
    level = depth < MAX_DEPTH ? found.slice(0, MAX_FOLDERS - folders.length) : [];
    folders.push(...level);
    hasMore ||= isLong;
    isCut ||= level.length < found.length || beneath.nextCursor !== undefined;
  }
  const notes = [
    isCut && `Only ${folders.length} folders were searched, the nearest first. Give a subfolder to reach the rest.`,
    call.grant === "picked" &&
      "Picking a folder does not pick what is in it: only picked files, in picked subfolders, were searched.",
  ];
  return { folders: folders.sort((a, b) => (a.id < b.id ? -1 : 1)), files, hasMore, notes };
}
