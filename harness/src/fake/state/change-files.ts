import { BadInput, type Problem } from "../../input/bad-input.ts";
import { parseInput } from "../../input/parse-input.ts";
import { completeFile, type Surroundings } from "../../world/complete-file.ts";
import { CONTENT_KEYS, fileSchema, sharedDriveSchema, type WorldFile } from "../../world/schema.ts";
import { applyPatch, patchSchema } from "./patch.ts";
import type { StoredFile } from "./state.ts";
import type { Store } from "./store.ts";

/** Stores a new or changed file, moving its markers as Drive would. */
export function putFile(store: Store, file: WorldFile, newContent: boolean): StoredFile {
  const { files, readings } = store.state;
  const before = files.get(file.id);
  // Never the same instant twice, even under a clock that stands still.
  const now = new Date(Math.max(store.now().getTime(), before ? Date.parse(before.modifiedTime) + 1 : 0)).toISOString();
  const lags = newContent && file.metadataLag;
  const caughtUp = before?.metadataLag && !file.metadataLag;
  const edited =
    !before ||
    (newContent && !lags) ||
    caughtUp ||
    file.name !== before.name ||
    file.description !== before.description;
  const givenTime = file.modifiedTime !== before?.modifiedTime && file.modifiedTime;
  const stored: StoredFile = {
    ...file,
    version: (before?.version ?? 0) + (edited || (readings.version === "any-change" && !lags) ? 1 : 0),
    revision: (before?.revision ?? 0) + (newContent || !before ? 1 : 0),
    createdTime: before?.createdTime ?? now,
    modifiedTime: givenTime ? new Date(givenTime).toISOString() : edited ? now : before.modifiedTime,
  };
  files.set(file.id, stored);
  store.changed("files");
  return stored;
}

/** The keys that a patch displaces without naming them: other content, and the other kind of place. */
function displacedBy(patch: Record<string, unknown>, newContent: boolean): string[] {
  return [
    ...(newContent ? [...CONTENT_KEYS, "size"] : []),
    ...(patch.drive ? ["owner", "parent"] : []),
    ...(patch.owner ? ["drive"] : []),
  ];
}

/** Changes a file by the keys of a world, or adds it. Throws `BadInput`. */
export function patchFile(store: Store, id: string, body: unknown, baseDir: string = process.cwd()): StoredFile {
  const { files, drives } = store.state;
  const patch = parseInput(body, patchSchema);
  const newContent = CONTENT_KEYS.some((key) => patch[key] !== undefined);
  const before = files.get(id);
  const displaced = [...displacedBy(patch, newContent), ...(patch.owner && before?.drive ? ["parent"] : [])];
  const kept = Object.entries(before ?? { id }).filter(([key]) => key in fileSchema.shape && !displaced.includes(key));
  const input = applyPatch(fileSchema, Object.fromEntries(kept), patch);
  // A folder in a shared drive takes in what is moved to it.
  if (patch.parent && !patch.owner && (files.get(input.parent ?? "")?.drive || drives.has(input.parent ?? ""))) {
    delete input.owner;
    if (!patch.drive) delete input.drive;
  }

  const problems: Problem[] = [];
  if (input.id !== id) problems.push({ path: "id", message: "A file's id cannot change. Leave this key out." });
  const around: Surroundings = {
    baseDir,
    defaultOwner: store.state.accounts.values().next().value?.email ?? "",
    file: (other) => files.get(other),
    hasDrive: (other) => drives.has(other),
  };
  const file = completeFile(input, around, (path, message) => problems.push({ path, message }));
  if (problems.length > 0) throw new BadInput(problems);
  return putFile(store, file, newContent);
}

export function patchSharedDrive(store: Store, id: string, patch: unknown): void {
  const { drives } = store.state;
  drives.set(id, { ...applyPatch(sharedDriveSchema, drives.get(id) ?? { id }, patch), id });
  store.changed("files");
}
