import { masksOf } from "../http/field-mask.ts";

// Every field that Drive's resources have, so that a mask may name one even where the fake never fills it in.

const USER = "displayName,emailAddress,kind,me,permissionId,photoLink";
const LABEL = "fields/ANY,id,kind,revisionId";
const RESTRICTION = "restrictedForReaders,restrictedForWriters";

const PERMISSION = `allowFileDiscovery,deleted,displayName,domain,emailAddress,expirationTime,id,
  inheritedPermissionsDisabled,kind,pendingOwner,permissionDetails(inherited,inheritedFrom,permissionType,role),
  photoLink,role,teamDrivePermissionDetails(inherited,inheritedFrom,role,teamDrivePermissionType),type,view`;

const CAPABILITIES = `canAcceptOwnership,canAccessViaGenAi,canAddChildren,canAddFolderFromAnotherDrive,
  canAddMyDriveParent,canChangeCopyRequiresWriterPermission,canChangeItemDownloadRestriction,
  canChangeSecurityUpdateEnabled,canChangeViewersCanCopyContent,canComment,canCopy,canDelete,canDeleteChildren,
  canDisableInheritedPermissions,canDownload,canEdit,canEnableInheritedPermissions,canListChildren,canModifyContent,
  canModifyContentRestriction,canModifyEditorContentRestriction,canModifyLabels,canModifyOwnerContentRestriction,
  canMoveChildrenOutOfDrive,canMoveChildrenOutOfTeamDrive,canMoveChildrenWithinDrive,canMoveChildrenWithinTeamDrive,
  canMoveItemIntoTeamDrive,canMoveItemOutOfDrive,canMoveItemOutOfTeamDrive,canMoveItemWithinDrive,
  canMoveItemWithinTeamDrive,canMoveTeamDriveItem,canReadDrive,canReadLabels,canReadRevisions,canReadTeamDrive,
  canRemoveChildren,canRemoveContentRestriction,canRemoveMyDriveParent,canRename,canShare,canStartApproval,canTrash,
  canTrashChildren,canUntrash`;

const FILE = `appProperties/ANY,capabilities(${CAPABILITIES}),
  clientEncryptionDetails(encryptionState,
    decryptionMetadata(aes256GcmChunkSize,encryptionResourceKeyHash,jwt,kaclsId,kaclsName,keyFormat,wrappedKey)),
  contentHints(indexableText,thumbnail(image,mimeType)),
  contentRestrictions(ownerRestricted,readOnly,reason,restrictingUser(${USER}),restrictionTime,systemRestricted,type),
  copyRequiresWriterPermission,createdTime,description,
  downloadRestrictions(effectiveDownloadRestrictionWithContext(${RESTRICTION}),itemDownloadRestriction(${RESTRICTION})),
  driveId,explicitlyTrashed,exportLinks/ANY,fileExtension,folderColorRgb,fullFileExtension,hasAugmentedPermissions,
  hasThumbnail,headRevisionId,iconLink,id,
  imageMediaMetadata(aperture,cameraMake,cameraModel,colorSpace,exposureBias,exposureMode,exposureTime,flashUsed,
    focalLength,height,isoSpeed,lens,location(altitude,latitude,longitude),maxApertureValue,meteringMode,rotation,
    sensor,subjectDistance,time,whiteBalance,width),
  inheritedPermissionsDisabled,isAppAuthorized,kind,labelInfo/labels(${LABEL}),lastModifyingUser(${USER}),
  linkShareMetadata(securityUpdateEligible,securityUpdateEnabled),md5Checksum,mimeType,modifiedByMe,modifiedByMeTime,
  modifiedTime,name,originalFilename,ownedByMe,owners(${USER}),parents,permissionIds,permissions(${PERMISSION}),
  properties/ANY,quotaBytesUsed,resourceKey,sha1Checksum,sha256Checksum,shared,sharedWithMeTime,sharingUser(${USER}),
  shortcutDetails(targetId,targetMimeType,targetResourceKey),size,spaces,starred,teamDriveId,thumbnailLink,
  thumbnailVersion,trashed,trashedTime,trashingUser(${USER}),version,videoMediaMetadata(durationMillis,height,width),
  viewedByMe,viewedByMeTime,viewersCanCopyContent,webContentLink,webViewLink,writersCanShare`;

const REMARK = `assigneeEmailAddress,author(${USER}),content,createdTime,deleted,htmlContent,id,kind,
  mentionedEmailAddresses,modifiedTime`;
const COMMENT = `${REMARK},anchor,quotedFileContent(mimeType,value),replies(${REMARK},action),resolved`;

const THEME = "backgroundImageLink,colorRgb,id";

export const USUAL_FILE_FIELDS = "kind,id,name,mimeType,resourceKey,driveId,teamDriveId";

export const fileMasks = masksOf(FILE);
export const fileListMasks = masksOf(`files(${FILE}),incompleteSearch,kind,nextPageToken`);
export const permissionListMasks = masksOf(`kind,nextPageToken,permissions(${PERMISSION})`);
export const commentListMasks = masksOf(`comments(${COMMENT}),kind,nextPageToken`);
export const labelListMasks = masksOf(`kind,labels(${LABEL}),nextPageToken`);
export const aboutMasks = masksOf(`appInstalled,canCreateDrives,canCreateTeamDrives,driveThemes(${THEME}),
  exportFormats/ANY,folderColorPalette,importFormats/ANY,kind,maxImportSizes/ANY,maxUploadSize,
  storageQuota(limit,usage,usageInDrive,usageInDriveTrash),teamDriveThemes(${THEME}),user(${USER})`);
