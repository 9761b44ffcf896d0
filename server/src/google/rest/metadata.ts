import { decodeHTML } from "entities/decode";
import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import type { Comment, DriveFile, Permission, Remark } from "../drive.ts";
import { choiceId } from "../label-ids.ts";
import { Outage } from "./errors.ts";

/** Only `encryptionState` of the encryption details: its sibling holds key material. */
export const FILE_FIELDS: string = [
  "id,name,mimeType,description,size,modifiedTime,webViewLink,parents,resourceKey,version,md5Checksum",
  "driveId,ownedByMe,owners/emailAddress,lastModifyingUser(emailAddress,displayName),shared",
  "shortcutDetails(targetId,targetResourceKey)",
  "trashed,clientEncryptionDetails/encryptionState,copyRequiresWriterPermission,downloadRestrictions",
  "capabilities(canDownload,canEdit,canAccessViaGenAi,canReadLabels),labelInfo/labels(id,fields)",
].join(",");

const ENCRYPTED_TYPE = "application/vnd.google-gsuite.encrypted";

const flag = (value: unknown): boolean | null => (typeof value === "boolean" ? value : null);

const restricts = (restriction: drive_v3.Schema$DownloadRestriction | undefined): boolean =>
  Boolean(restriction?.restrictedForReaders || restriction?.restrictedForWriters);

/** A label's own id, and that of each choice made in it. Its other values, which may be private, are dropped. */
function idsOf({ id, fields }: drive_v3.Schema$Label): string[] {
  if (!id) return [];
  const choices = Object.entries(fields ?? {}).flatMap(([field, { selection }]) =>
    (selection ?? []).map((choice) => choiceId(id, field, choice)),
  );
  return [id, ...choices];
}

export function toDriveFile(body: unknown): DriveFile {
  const file = (body ?? {}) as drive_v3.Schema$File;
  const { id, name, mimeType, capabilities, downloadRestrictions, shortcutDetails } = file;
  if (typeof id !== "string" || typeof name !== "string" || typeof mimeType !== "string")
    throw new Outage("Drive's answer could not be understood", "retry");
  const encryption = file.clientEncryptionDetails?.encryptionState ?? "unencrypted";
  return {
    id,
    name,
    mimeType,
    resourceKey: file.resourceKey ?? undefined,
    description: file.description || undefined,
    size: file.size ? Number(file.size) : undefined,
    modifiedTime: file.modifiedTime ?? undefined,
    link: file.webViewLink ?? undefined,
    parentId: file.parents?.[0],
    shortcutTo: shortcutDetails?.targetId
      ? { id: shortcutDetails.targetId, resourceKey: shortcutDetails.targetResourceKey }
      : undefined,
    driveId: file.driveId ?? undefined,
    ownedByMe: file.ownedByMe === true,
    ownerEmail: file.owners?.[0]?.emailAddress ?? undefined,
    lastEditor: file.lastModifyingUser?.emailAddress ?? file.lastModifyingUser?.displayName ?? undefined,
    shared: flag(file.shared),
    version: file.version ?? null,
    contentMark: file.md5Checksum ?? file.modifiedTime ?? "",
    trashed: flag(file.trashed),
    encrypted: encryption !== "unencrypted" || mimeType.startsWith(ENCRYPTED_TYPE),
    restricted: Boolean(file.copyRequiresWriterPermission) || restricts(downloadRestrictions?.itemDownloadRestriction),
    restrictedInContext: restricts(downloadRestrictions?.effectiveDownloadRestrictionWithContext),
    canDownload: flag(capabilities?.canDownload),
    canEdit: flag(capabilities?.canEdit),
    canAccessViaGenAi: flag(capabilities?.canAccessViaGenAi),
    labels: capabilities?.canReadLabels === true ? (file.labelInfo?.labels ?? []).flatMap(idsOf) : null,
  };
}

export function toPermission({
  type,
  role,
  emailAddress,
  domain,
  displayName,
}: drive_v3.Schema$Permission): Permission {
  return {
    type: type ?? "unknown",
    role: role ?? "unknown",
    email: emailAddress ?? undefined,
    domain: domain ?? undefined,
    name: displayName ?? undefined,
  };
}

const toRemark = ({ author, content, createdTime }: drive_v3.Schema$Reply): Remark => ({
  author: author?.displayName ?? undefined,
  created: createdTime ?? undefined,
  text: content ?? "",
});

export function toComment(comment: drive_v3.Schema$Comment): Comment {
  // A reply without text only resolves or reopens its thread.
  const replies = (comment.replies ?? []).map(toRemark).filter(({ text }) => text);
  return {
    ...toRemark(comment),
    about: decodeHTML(comment.quotedFileContent?.value ?? ""),
    resolved: comment.resolved === true,
    replies,
  };
}
