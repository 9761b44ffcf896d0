import { masksOf } from "../http/field-mask.ts";

// Every field that the Admin SDK's resources have, so that a mask may name one that the fake never fills in.

const USER = `addresses,agreedToTerms,aliases,archivalTime,archived,changePasswordAtNextLogin,creationTime,
  customSchemas/ANY,customerId,deletionTime,emails,etag,externalIds,gender,guestAccountInfo/primaryGuestEmail,
  hashFunction,id,ims,includeInGlobalAddressList,ipWhitelisted,isAdmin,isDelegatedAdmin,isEnforcedIn2Sv,isEnrolledIn2Sv,
  isGuestUser,isMailboxSetup,keywords,kind,languages,lastLoginTime,locations,
  name(displayName,familyName,fullName,givenName),nonEditableAliases,notes,orgUnitPath,organizations,password,phones,
  posixAccounts,primaryEmail,recoveryEmail,recoveryPhone,relations,sshPublicKeys,suspended,suspensionReason,
  suspensionTime,thumbnailPhotoEtag,thumbnailPhotoUrl,websites`;
const ORG_UNIT = "blockInheritance,description,etag,kind,name,orgUnitId,orgUnitPath,parentOrgUnitId,parentOrgUnitPath";
const GROUP = `adminCreated,aliases,description,directMembersCount,email,etag,externalIds(id,namespace),id,kind,name,
  nonEditableAliases`;
const MEMBER = "delivery_settings,email,etag,id,kind,role,status,type";
const DOMAIN = `creationTime,domainAliases(creationTime,domainAliasName,etag,kind,parentDomainName,verified),domainName,
  etag,isPrimary,kind,verified`;

export const userMasks = masksOf(USER);
export const userListMasks = masksOf(`etag,kind,nextPageToken,trigger_event,users(${USER})`);
export const orgUnitMasks = masksOf(ORG_UNIT);
export const orgUnitListMasks = masksOf(`etag,kind,organizationUnits(${ORG_UNIT})`);
export const groupMasks = masksOf(GROUP);
export const groupListMasks = masksOf(`etag,groups(${GROUP}),kind,nextPageToken`);
export const memberListMasks = masksOf(`etag,kind,members(${MEMBER}),nextPageToken`);
export const hasMemberMasks = masksOf("isMember");
export const domainListMasks = masksOf(`domains(${DOMAIN}),etag,kind`);
export const customerMasks = masksOf(`alternateEmail,customerCreationTime,customerDomain,etag,id,kind,language,
  phoneNumber,postalAddress(addressLine1,addressLine2,addressLine3,contactName,countryCode,locality,organizationName,
  postalCode,region)`);
