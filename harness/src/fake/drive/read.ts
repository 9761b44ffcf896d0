import { setTimeout as sleep } from "node:timers/promises";
import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { isNative } from "../../world/mime-types.ts";
import { bytesOf } from "../content/content.ts";
import { EXPORTS, exportFile } from "../content/formats.ts";
import { ApiError } from "../http/api-error.ts";
import type { ApiContext } from "../http/api-method.ts";
import { pageOf } from "../http/paging.ts";
import type { Reply } from "../http/route.ts";
import { appliedLabels } from "../labels/applied.ts";
import { fileResource, mimeTypeOf } from "./file-resource.ts";
import { ALL_DRIVES, driveMethod, reach, requireFields } from "./reach.ts";
import { restrictionsOf } from "./restrictions.ts";
import { aboutMasks, fileMasks, labelListMasks, permissionListMasks, USUAL_FILE_FIELDS } from "./shapes.ts";
import { permissionsOf, userResource } from "./sharing.ts";
import { atLeast } from "./view.ts";

const FILE = "/drive/v3/files/:fileId";
const GET_PARAMETERS = `${ALL_DRIVES} acknowledgeAbuse? includeLabels includePermissionsForView`;

const isMedia = (url: URL): boolean => url.searchParams.get("alt") === "media";

function refuseInBatch({ part }: ApiContext): void {
  if (part) throw new ApiError("badRequest", { message: "Media cannot be transferred in a batch." });
}

function rangeOf(bytes: Buffer, type: string, range: string | null): Reply {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range ?? "") ?? [];
  if (!from && !to) return { status: 200, headers: { "content-type": type }, body: bytes };
  const start = from ? Number(from) : Math.max(0, bytes.length - Number(to));
  const end = Math.min(from && to ? Number(to) : Infinity, bytes.length - 1);
  if (start > end) throw new ApiError("requestedRangeNotSatisfiable");
  const headers = { "content-type": type, "content-range": `bytes ${start}-${end}/${bytes.length}` };
  return { status: 206, headers, body: bytes.subarray(start, end + 1) };
}

export const getFile = driveMethod("metadata", {
  kind: "drive.files.get",
  method: "GET",
  path: FILE,
  when: (url) => !isMedia(url),
  parameters: GET_PARAMETERS,
  masks: fileMasks,
  defaultFields: USUAL_FILE_FIELDS,
  answer: (context) =>
    context.send(fileResource(reach(context, { use: "metadata" }), context.query.get("includeLabels"))),
});

export const getMedia = driveMethod("read", {
  kind: "drive.files.media",
  method: "GET",
  path: FILE,
  when: isMedia,
  parameters: GET_PARAMETERS,
  answer(context) {
    refuseInBatch(context);
    const view = reach(context, { use: "read" });
    const { file } = view;
    const mimeType = mimeTypeOf(context.store, file);
    if (isNative(mimeType)) throw new ApiError("fileNotDownloadable", { location: "alt" });
    if (!restrictionsOf(view).downloadable) throw new ApiError("cannotDownloadFile");
    const acknowledged = context.query.get("acknowledgeAbuse") === "true" && atLeast(view.role, "organizer");
    if (file.malware && !acknowledged) throw new ApiError("cannotDownloadAbusiveFile");
    return rangeOf(bytesOf(file), mimeType, context.header("range"));
  },
});

export const exportAs = driveMethod("read", {
  kind: "drive.files.export",
  method: "GET",
  path: `${FILE}/export`,
  parameters: "mimeType",
  async answer(context) {
    refuseInBatch(context);
    const format = context.query.get("mimeType");
    if (!format) throw new ApiError("required", { message: "Required parameter: mimeType", location: "mimeType" });
    const view = reach(context, { use: "read", anyDrive: true });
    const { file } = view;
    const formats = EXPORTS[mimeTypeOf(context.store, file)];
    if (!formats) throw new ApiError("fileNotExportable");
    if (!restrictionsOf(view).downloadable) throw new ApiError("cannotExportFile");
    if (file.malware) throw new ApiError("cannotDownloadAbusiveFile");
    if (!Object.hasOwn(formats, format)) {
      throw new ApiError("badRequest", {
        message: "The requested conversion is not supported.",
        location: "convertTo",
      });
    }
    const body = await exportFile(file, format);
    if (!body) throw new ApiError("notImplemented", { message: `The fake Google cannot write ${format}.` });
    if (file.exportMs) await sleep(file.exportMs, undefined, { signal: context.signal });
    const size = Math.max(body.length, file.size ?? 0);
    if (size > context.conditions.exportLimitBytes) throw new ApiError("exportSizeLimitExceeded");
    return { status: 200, headers: { "content-type": format }, body };
  },
});

export const listLabels = driveMethod("metadata", {
  kind: "drive.files.listLabels",
  method: "GET",
  path: `${FILE}/listLabels`,
  parameters: "maxResults# pageToken",
  masks: labelListMasks,
  answer(context) {
    const view = reach(context, { use: "metadata", anyDrive: true });
    if (view.file.labelsHidden) throw new ApiError("insufficientFilePermissions");
    const page = pageOf(
      context,
      appliedLabels(view),
      { parameter: "maxResults", usual: 100, most: 100 },
      (label) => label,
    );
    const list: drive_v3.Schema$LabelList = {
      kind: "drive#labelList",
      labels: page.items,
      nextPageToken: page.nextPageToken,
    };
    return context.send(list);
  },
});

export const listPermissions = driveMethod("metadata", {
  kind: "drive.permissions.list",
  method: "GET",
  path: `${FILE}/permissions`,
  parameters: `${ALL_DRIVES} includePermissionsForView pageSize# pageToken useDomainAdminAccess?`,
  masks: permissionListMasks,
  defaultFields: "kind,nextPageToken,permissions(kind,id,type,role,allowFileDiscovery)",
  answer(context) {
    const view = reach(context, { use: "metadata" });
    const usual = context.store.state.readings.permissions === "writers" ? "writer" : "reader";
    if (!atLeast(view.role, view.file.sharingLocked ? "organizer" : usual))
      throw new ApiError("insufficientFilePermissions");
    const size = { parameter: "pageSize", usual: 100, most: 100 };
    const { items, nextPageToken } = pageOf(context, permissionsOf(view), size, (permission) => permission);
    const list: drive_v3.Schema$PermissionList = { kind: "drive#permissionList", permissions: items, nextPageToken };
    return context.send(list);
  },
});

export const getAbout = driveMethod("metadata", {
  kind: "drive.about.get",
  method: "GET",
  path: "/drive/v3/about",
  parameters: "",
  masks: aboutMasks,
  answer(context) {
    requireFields(context);
    const { store, account, send } = context;
    const about: drive_v3.Schema$About = {
      kind: "drive#about",
      user: userResource(store, account.email, account),
      appInstalled: false,
      canCreateDrives: false,
      exportFormats: Object.fromEntries(Object.entries(EXPORTS).map(([type, formats]) => [type, Object.keys(formats)])),
    };
    return send(about);
  },
});
