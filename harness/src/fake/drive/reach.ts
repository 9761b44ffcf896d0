import { FAKE_APP } from "../app.ts";
import { ApiError } from "../http/api-error.ts";
import { type ApiContext, type ApiMethod, type ApiRoute, apiMethod } from "../http/api-method.ts";
import { isTop, type View, viewAt } from "./view.ts";

/** The scopes that allow each kind of use on every file. `drive.file` allows all three, on granted files. */
const WIDE_SCOPES = {
  metadata: ["drive", "drive.readonly", "drive.metadata", "drive.metadata.readonly"],
  read: ["drive", "drive.readonly"],
  write: ["drive"],
};

export type Use = keyof typeof WIDE_SCOPES;

export const isWide = ({ scopes }: ApiContext, use: Use): boolean =>
  WIDE_SCOPES[use].some((scope) => scopes.includes(scope));

export const supportsAllDrives = ({ query }: ApiContext): boolean =>
  query.get("supportsAllDrives") === "true" || query.get("supportsTeamDrives") === "true";

export const ALL_DRIVES = "supportsAllDrives? supportsTeamDrives?";

export function requireFields({ query }: ApiContext): void {
  if (query.get("fields")) return;
  throw new ApiError("required", {
    message: "The 'fields' parameter is required for this method.",
    location: "fields",
  });
}

export function driveMethod(use: Use, api: Omit<ApiMethod, "scopes">): ApiRoute {
  return apiMethod({
    ...api,
    scopes: ["drive.file", ...WIDE_SCOPES[use]],
    answer(context) {
      if (!context.account.driveDisabled) return api.answer(context);
      if (context.store.state.readings.driveDisabled === "domainPolicy") throw new ApiError("domainPolicy");
      throw new ApiError("authError", { message: "Active session is invalid. Error code: 4" });
    },
  });
}

function hasResourceKey(context: ApiContext, { file, owned, byLink }: View): boolean {
  if (!file.resourceKey || owned || (!byLink && context.store.state.readings.resourceKey === "link-only")) return true;
  const pairs = context.header("x-goog-drive-resource-keys")?.split(",") ?? [];
  return pairs.some((pair) => pair.trim() === `${file.id}/${file.resourceKey}`);
}

export interface Reach {
  use: Use;
  id?: string;
  /** For the methods that have no `supportsAllDrives` parameter. */
  anyDrive?: boolean;
  /** The top of My Drive takes new files without a grant. */
  asParent?: boolean;
}

/** The file that a request names, or the error that Drive gives when the caller cannot reach it. */
export function reach(context: ApiContext, { use, id = context.params.fileId ?? "", anyDrive, asParent }: Reach): View {
  const { store, account } = context;
  const notFound = (): ApiError => new ApiError("notFound", { message: `File not found: ${id}.`, location: "fileId" });
  const view = viewAt(store, account, id);
  if (!view || !hasResourceKey(context, view)) throw notFound();
  if (view.file.drive && !anyDrive && !supportsAllDrives(context)) throw notFound();

  const open = view.owned && isTop(view) && (asParent || store.state.readings.root === "readable");
  if (open || isWide(context, use) || store.state.grants.get(account.id)?.has(view.file.id)) return view;
  if (store.state.readings.ungranted === "notFound" && !isWide(context, "metadata")) throw notFound();
  const message = `The user has not granted the app ${FAKE_APP.appId} ${use === "write" ? "write" : "read"} access to the file ${id}.`;
  throw new ApiError("appNotAuthorizedToFile", { message });
}
