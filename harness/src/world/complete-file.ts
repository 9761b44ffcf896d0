import { statSync } from "node:fs";
import { resolve } from "node:path";
import mime from "mime";
import { MIME } from "./mime-types.ts";
import { CONTENT_KEYS, type FileInput, type WorldFile } from "./schema.ts";

export interface Surroundings {
  baseDir: string;
  defaultOwner: string;
  file(id: string): FileInput | undefined;
  hasDrive(id: string): boolean;
}

export type Report = (key: string, message: string) => void;

/** Drive's own limit. */
const MAX_DEPTH = 100;

function mimeTypeOf(file: FileInput): string {
  if (file.mimeType) return file.mimeType;
  if (file.shortcutTo) return MIME.shortcut;
  if (file.tabs) return MIME.doc;
  if (file.sheets) return MIME.sheet;
  if (file.slides) return MIME.slides;
  if (file.path) return mime.getType(file.path) ?? "application/octet-stream";
  return "text/plain";
}

function checkContent(file: WorldFile, report: Report): void {
  const [first, second] = CONTENT_KEYS.filter((key) => file[key] !== undefined);
  if (second) report(second, `The content is already given by \`${first}\`. Keep one of the two.`);
  const needs = { tabs: MIME.doc, sheets: MIME.sheet, slides: MIME.slides, shortcutTo: MIME.shortcut };
  for (const key of ["tabs", "sheets", "slides", "shortcutTo"] as const) {
    if (file[key] && file.mimeType !== needs[key])
      report(key, `This needs the type ${needs[key]}. Remove \`mimeType\`.`);
  }
  if (file.mimeType === MIME.shortcut && !file.shortcutTo) report("mimeType", "A shortcut needs `shortcutTo`. Add it.");
  if (file.path && !statSync(file.path, { throwIfNoEntry: false })?.isFile()) {
    report("path", `There is no file at ${file.path}. Give a path relative to the world's own file.`);
  }
}

/** The file itself, or the nearest folder above it, that says where it lives. */
function placeOf(file: FileInput, around: Surroundings, report: Report): Pick<FileInput, "owner" | "drive"> {
  let { owner, drive } = file;
  let depth = 0;
  for (let id = file.parent; id !== undefined; ) {
    const folder = around.file(id);
    if (folder?.mimeType !== MIME.folder) {
      if (around.hasDrive(id)) drive ??= id;
      else if (depth === 0) report("parent", `No folder has the id ${id}. Add one, of type ${MIME.folder}.`);
      break;
    }
    if (id === file.id || ++depth > MAX_DEPTH) {
      report("parent", `Folders form a loop here, or nest over ${MAX_DEPTH} deep. Choose another parent.`);
      break;
    }
    owner ??= folder.owner;
    drive ??= folder.drive;
    id = folder.parent;
  }
  if (drive && file.owner) report("owner", "A file in a shared drive has no owner. Remove `owner` or `drive`.");
  return drive ? { drive } : { owner: owner ?? around.defaultOwner };
}

/** Fills in a file's defaults and reports what it wrongly refers to. */
export function completeFile(input: FileInput, around: Surroundings, report: Report): WorldFile {
  const file = {
    ...input,
    ...placeOf(input, around, report),
    name: input.name ?? input.id,
    mimeType: mimeTypeOf(input),
  };
  if (file.path) file.path = resolve(around.baseDir, file.path);
  if (file.id === "root") report("id", "Drive keeps the id `root` for My Drive. Choose another.");
  if (input.drive && !around.hasDrive(input.drive)) {
    report("drive", `No shared drive has the id ${input.drive}. Add it to \`sharedDrives\`.`);
  }
  if (file.shortcutTo && !around.file(file.shortcutTo)) {
    report(
      "shortcutTo",
      `No file has the id ${file.shortcutTo}. Add it, with \`deleted: true\` for a broken shortcut.`,
    );
  }
  checkContent(file, report);
  return file;
}
