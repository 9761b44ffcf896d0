import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { ApiError } from "../http/api-error.ts";
import type { ApiContext } from "../http/api-method.ts";
import { pageOf } from "../http/paging.ts";
import type { StoredFile } from "../state/state.ts";
import { fileResource } from "./file-resource.ts";
import { parseOrder } from "./order.ts";
import { parseQuery, type Test } from "./query.ts";
import { ALL_DRIVES, driveMethod, isWide, supportsAllDrives } from "./reach.ts";
import { fileListMasks, USUAL_FILE_FIELDS } from "./shapes.ts";
import { viewAt, viewOf } from "./view.ts";

/** Which files `corpora` and its companions cover. */
function corpusOf(context: ApiContext): Test {
  const { query, store, account } = context;
  const driveId = query.get("driveId") ?? query.get("teamDriveId");
  const corpora = query.get("corpora") ?? "user";
  const withDrives = query.get("includeItemsFromAllDrives") === "true" || query.get("includeTeamDriveItems") === "true";
  const refuse = (message: string): ApiError => new ApiError("forbidden", { message });

  if (!["user", "domain", "drive", "allDrives"].includes(corpora))
    throw new ApiError("invalid", { location: "corpora" });
  if (withDrives && !supportsAllDrives(context)) throw new ApiError("supportsTeamDrivesRequired");
  if ((corpora === "drive") !== (driveId !== null)) {
    throw refuse("The driveId parameter must be specified if and only if corpora is set to drive.");
  }
  if (!withDrives && (corpora === "drive" || corpora === "allDrives")) {
    throw refuse(
      "The includeItemsFromAllDrives parameter must be set to true when driveId is specified or corpora contains drive or allDrives.",
    );
  }
  if (driveId !== null) {
    if (viewAt(store, account, driveId)?.file.drive === driveId) return ({ file }) => file.drive === driveId;
    throw new ApiError("notFound", { message: `Shared drive not found: ${driveId}`, location: "driveId" });
  }
  if (corpora === "domain") return (view) => view.byLink && (withDrives || !view.file.drive);
  // A file that is merely open to a link is in nobody's list until they have opened it, as picking it does.
  const opened = store.state.grants.get(account.id);
  return ({ file, byLink }) => (withDrives || !file.drive) && (!byLink || opened?.has(file.id) === true);
}

function candidatesOf(context: ApiContext, orderBy: string): StoredFile[] {
  const { state, sorted } = context.store;
  const order = parseOrder(orderBy);
  if (!isWide(context, "metadata")) {
    const granted = [...(state.grants.get(context.account.id) ?? [])];
    return granted.flatMap((id) => state.files.get(id) ?? []).sort(order);
  }
  const all = sorted.get(orderBy) ?? [...state.files.values()].sort(order);
  sorted.set(orderBy, all);
  return all;
}

export const listFiles = driveMethod("metadata", {
  kind: "drive.files.list",
  method: "GET",
  path: "/drive/v3/files",
  parameters: `${ALL_DRIVES} corpora corpus driveId includeItemsFromAllDrives? includeLabels includePermissionsForView includeTeamDriveItems? orderBy pageSize# pageToken q spaces teamDriveId`,
  masks: fileListMasks,
  defaultFields: `kind,nextPageToken,incompleteSearch,files(${USUAL_FILE_FIELDS})`,
  answer(context) {
    const { query, store, account } = context;
    const { readings } = store.state;
    const { test, fullText } = parseQuery(query.get("q") ?? "");
    if (fullText && query.get("orderBy")) {
      const message =
        "Sorting is not supported for queries with fullText terms. Results are always in descending relevance order.";
      throw new ApiError("badRequest", { message, location: "orderBy" });
    }
    const inCorpus = corpusOf(context);
    const candidates = candidatesOf(context, query.get("orderBy") || "modifiedTime desc");
    const size = { parameter: "pageSize", usual: 100, most: 1000, clamp: true };
    const { items, nextPageToken } = pageOf(context, candidates, size, (file) => {
      const view = !(file.spam && readings.spam === "hidden") && viewOf(store, account, file);
      return view && inCorpus(view) && test(view) ? view : undefined;
    });
    const head: drive_v3.Schema$FileList = {
      kind: "drive#fileList",
      nextPageToken,
      incompleteSearch: readings.search === "incomplete" && query.get("corpora") === "allDrives",
    };
    const files = items.map((view) => fileResource(view, query.get("includeLabels")));
    return context.send({ ...head, files });
  },
});
