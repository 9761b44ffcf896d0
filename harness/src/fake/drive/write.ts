import { randomBytes } from "node:crypto";
import { MIME } from "../../world/mime-types.ts";
import { CONTENT_KEYS, type WorldFile } from "../../world/schema.ts";
import { ApiError } from "../http/api-error.ts";
import type { ApiContext, ApiRoute } from "../http/api-method.ts";
import { noContent, type Reply } from "../http/route.ts";
import { patchFile, putFile } from "../state/change-files.ts";
import { grantFiles } from "../state/store.ts";
import { fileResource } from "./file-resource.ts";
import { ALL_DRIVES, driveMethod, reach } from "./reach.ts";
import { capabilitiesOf } from "./restrictions.ts";
import { fileMasks, USUAL_FILE_FIELDS } from "./shapes.ts";
import { contentOf, type Upload, uploadOf } from "./upload.ts";
import { atLeast, isTop, parentOf, type View, viewAt } from "./view.ts";

type Place = Pick<WorldFile, "owner" | "drive" | "parent">;

const SHARED = `${ALL_DRIVES} enforceSingleParent? includeLabels includePermissionsForView keepRevisionForever? ocrLanguage`;
const ANSWERS = { masks: fileMasks, defaultFields: USUAL_FILE_FIELDS };

function placeIn(context: ApiContext, parents: string[] = []): Place {
  if (parents.length > 1) throw new ApiError("cannotAddParent");
  const folder = reach(context, { use: "write", id: parents[0] ?? "root", asParent: true });
  const { id, drive, mimeType } = folder.file;
  if (mimeType !== MIME.folder) throw new ApiError("parentNotAFolder");
  if (!capabilitiesOf(folder).canAddChildren) throw new ApiError("insufficientParentPermissions");
  return { parent: isTop(folder) ? undefined : id, ...(drive ? { drive } : { owner: context.account.email }) };
}

function irmOf(restrictions: Upload["metadata"]["downloadRestrictions"]): "readers" | "writers" | null {
  const { restrictedForReaders, restrictedForWriters } = restrictions?.itemDownloadRestriction ?? {};
  if (restrictedForWriters) return "writers";
  return restrictedForReaders ? "readers" : null;
}

function sendFile(context: ApiContext, id: string): Reply {
  const view = viewAt(context.store, context.account, id) as View;
  return context.send(fileResource(view, context.query.get("includeLabels")));
}

function add(context: ApiContext, file: Omit<WorldFile, "id">): Reply {
  const id = `1${randomBytes(24).toString("base64url")}`;
  putFile(context.store, { ...file, id }, true);
  grantFiles(context.store, context.account.id, [id]);
  return sendFile(context, id);
}

async function create(context: ApiContext): Promise<Reply> {
  const { metadata, media } = await uploadOf(context);
  const { name = "Untitled", description, parents, shortcutDetails, downloadRestrictions, ...rest } = metadata;
  const mimeType = metadata.mimeType ?? media?.mimeType ?? "application/octet-stream";
  return add(context, {
    ...rest,
    ...placeIn(context, parents),
    ...(media && contentOf(media, mimeType)),
    name,
    mimeType,
    irm: irmOf(downloadRestrictions) ?? undefined,
    description: description ?? undefined,
    shortcutTo: shortcutDetails && reach(context, { use: "metadata", id: shortcutDetails.targetId }).file.id,
  });
}

async function update(context: ApiContext): Promise<Reply> {
  const { metadata, media } = await uploadOf(context);
  const { parents, shortcutDetails, downloadRestrictions, ...changes } = metadata;
  if (parents || shortcutDetails) throw new ApiError("fieldNotWritable");
  const view = reach(context, { use: "write" });
  const can = capabilitiesOf(view);
  const refused =
    (changes.name && !can.canRename) ||
    (media && !can.canModifyContent) ||
    (changes.trashed && !can.canTrash) ||
    (downloadRestrictions && !atLeast(view.role, "organizer"));
  if (!can.canEdit || isTop(view) || refused) throw new ApiError("insufficientFilePermissions");

  const moveTo = context.query.get("addParents")?.split(",");
  const place = moveTo && placeIn(context, moveTo);
  const move = place && {
    parent: place.parent ?? null,
    ...(place.drive !== view.file.drive && { drive: place.drive, owner: place.owner }),
  };
  patchFile(context.store, view.file.id, {
    ...changes,
    ...move,
    ...(downloadRestrictions && { irm: irmOf(downloadRestrictions) }),
    ...(media && contentOf(media, view.file.mimeType)),
  });
  return sendFile(context, view.file.id);
}

async function copy(context: ApiContext): Promise<Reply> {
  const { metadata } = await uploadOf(context);
  const original = reach(context, { use: "read" });
  const { file } = original;
  if (!capabilitiesOf(original).canCopy || file.malware) throw new ApiError("cannotCopyFile");
  // With no parent given, a copy lands beside its original where the user may add to that folder.
  const beside = viewAt(context.store, context.account, parentOf(original) ?? "root");
  const usual = beside && capabilitiesOf(beside).canAddChildren ? beside.file : undefined;
  const place: Place = metadata.parents?.length
    ? placeIn(context, metadata.parents)
    : { parent: usual && file.parent, drive: usual?.drive, owner: usual?.drive ? undefined : context.account.email };
  const kept = [...CONTENT_KEYS, "size", "cse", "labels", "shortcutTo"] as const;
  return add(context, {
    ...Object.fromEntries(kept.map((key) => [key, file[key]])),
    ...place,
    name: metadata.name ?? `Copy of ${file.name}`,
    description: metadata.description ?? file.description,
    mimeType: file.mimeType,
  });
}

/** For good, and a folder with all that is in it. */
function remove(context: ApiContext): Reply {
  const view = reach(context, { use: "write" });
  if (!capabilitiesOf(view).canDelete) throw new ApiError("insufficientFilePermissions");
  const { files } = context.store.state;
  const doomed = new Set([view.file.id]);
  for (const id of doomed) {
    files.delete(id);
    for (const file of files.values()) if (file.parent === id) doomed.add(file.id);
  }
  context.store.changed("files");
  return noContent();
}

export const writeRoutes: ApiRoute[] = [
  driveMethod("write", {
    kind: "drive.files.delete",
    method: "DELETE",
    path: "/drive/v3/files/:fileId",
    parameters: `${ALL_DRIVES} enforceSingleParent?`,
    answer: remove,
  }),
  ...["/drive/v3/files", "/upload/drive/v3/files"].flatMap((path) => [
    driveMethod("write", {
      ...ANSWERS,
      kind: "drive.files.create",
      method: "POST",
      path,
      parameters: `${SHARED} ignoreDefaultVisibility? useContentAsIndexableText?`,
      answer: create,
    }),
    driveMethod("write", {
      ...ANSWERS,
      kind: "drive.files.update",
      method: "PATCH",
      path: `${path}/:fileId`,
      parameters: `${SHARED} addParents removeParents useContentAsIndexableText?`,
      answer: update,
    }),
  ]),
  driveMethod("write", {
    ...ANSWERS,
    kind: "drive.files.copy",
    method: "POST",
    path: "/drive/v3/files/:fileId/copy",
    parameters: `${SHARED} copyComments? ignoreDefaultVisibility?`,
    answer: copy,
  }),
];
