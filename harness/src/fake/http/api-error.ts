import { json, type Reply } from "./route.ts";

/** Status and message by reason, as Google words them. */
const KNOWN = {
  authError: [401, "Invalid Credentials"],
  domainPolicy: [403, "The domain administrators have disabled Drive apps."],
  accessNotConfigured: [403, "Google Drive API has not been used in this project before or it is disabled."],
  insufficientPermissions: [403, "Request had insufficient authentication scopes."],
  appNotAuthorizedToFile: [403, "The user has not granted the app access to the file."],
  insufficientFilePermissions: [403, "The user does not have sufficient permissions for this file."],
  insufficientParentPermissions: [403, "Insufficient permissions for the specified parent."],
  cannotDownloadFile: [403, "This file cannot be downloaded by the user."],
  cannotExportFile: [403, "This file cannot be exported by the user."],
  cannotCopyFile: [403, "This file cannot be copied by the user."],
  cannotDownloadAbusiveFile: [403, "This file has been identified as malware or spam and cannot be downloaded."],
  exportSizeLimitExceeded: [403, "This file is too large to be exported."],
  fileNotDownloadable: [403, "Only files with binary content can be downloaded. Use Export with Docs Editors files."],
  fileNotExportable: [403, "Export only supports Docs Editors files."],
  fieldNotWritable: [403, "The resource body includes fields which are not directly writable."],
  parentNotAFolder: [403, "The specified parent is not a folder."],
  cannotAddParent: [403, "Increasing the number of parents is not allowed."],
  supportsTeamDrivesRequired: [403, "The supportsAllDrives parameter was not set to true."],
  userRateLimitExceeded: [403, "User Rate Limit Exceeded"],
  rateLimitExceeded: [403, "Rate Limit Exceeded"],
  dailyLimitExceeded: [403, "Daily Limit Exceeded"],
  downloadQuotaExceeded: [403, "The download quota for this file has been exceeded."],
  storageQuotaExceeded: [403, "The user's Drive storage quota has been exceeded."],
  teamDriveFileLimitExceeded: [403, "The file limit for this shared drive has been exceeded."],
  numChildrenInNonRootLimitExceeded: [403, "The limit for this folder's number of children has been exceeded."],
  forbidden: [403, "Not Authorized to access this resource/api"],
  notFound: [404, "Not Found"],
  badRequest: [400, "Bad Request"],
  invalid: [400, "Invalid Value"],
  invalidParameter: [400, "Invalid Value"],
  required: [400, "Required parameter is missing."],
  parseError: [400, "Parse Error"],
  requestedRangeNotSatisfiable: [416, "Request range not satisfiable"],
  internalError: [500, "Internal Error"],
  notImplemented: [501, "The fake Google does not implement this request."],
  backendError: [503, "The service is currently unavailable."],
} as const;

export type Reason = keyof typeof KNOWN;

export interface ErrorDetails {
  status?: number;
  message?: string;
  /** The parameter at fault. */
  location?: string;
}

export function errorReply(reason: string, details: ErrorDetails = {}): Reply {
  const [usualStatus, usualMessage] = Object.hasOwn(KNOWN, reason) ? KNOWN[reason as Reason] : [403, reason];
  const { status = usualStatus, message = usualMessage, location } = details;
  const domain = /(rateLimit|dailyLimit|NotConfigured)/i.test(reason) ? "usageLimits" : "global";
  const place =
    status === 401
      ? { location: "Authorization", locationType: "header" }
      : location && { location, locationType: "parameter" };
  return json({ error: { code: status, message, errors: [{ message, domain, reason, ...place }] } }, status);
}

/** Ends a request with one of Google's error bodies. */
export class ApiError extends Error {
  readonly reason: Reason;
  readonly reply: Reply;

  constructor(reason: Reason, details?: ErrorDetails) {
    super(reason);
    this.reason = reason;
    this.reply = errorReply(reason, details);
  }
}
