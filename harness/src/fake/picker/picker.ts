import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";
import { MIME } from "../../world/mime-types.ts";
import { FAKE_APP } from "../app.ts";
import { linkOf, mimeTypeOf, sizeOf } from "../drive/file-resource.ts";
import { parseOrder } from "../drive/order.ts";
import { isSharedWithMe } from "../drive/query.ts";
import { userResource } from "../drive/sharing.ts";
import { isTop, parentOf, type View, viewAt } from "../drive/view.ts";
import { ApiError } from "../http/api-error.ts";
import { type Caller, callerOf } from "../http/api-method.ts";
import { jsonBody } from "../http/body.ts";
import { type Context, json, type Route } from "../http/route.ts";
import { grantFiles } from "../state/store.ts";

const MAX_ROWS = 200;

const commaList = z.string().transform((text) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
);

/** The settings of one `DocsView`, with where in it the person is. */
const browseSchema = z.object({
  enableDrives: z.boolean().optional(),
  ownedByMe: z.boolean().optional(),
  includeFolders: z.boolean().optional(),
  starred: z.boolean().optional(),
  fileIds: commaList.optional(),
  mimeTypes: commaList.optional(),
  parent: z.string().optional(),
  query: z.string().optional(),
});

const pickSchema = z.object({ ids: z.array(z.string()), appId: z.string().optional() });

type Browse = z.output<typeof browseSchema>;

function personOf(context: Context): Caller {
  const caller = callerOf(context.store, context);
  if (!caller) throw new ApiError("authError");
  if (!caller.scopes.some((scope) => scope.startsWith("drive"))) throw new ApiError("insufficientPermissions");
  if (caller.account.driveDisabled) throw new ApiError("domainPolicy");
  if (context.url.searchParams.get("key") !== FAKE_APP.apiKey) {
    throw new ApiError("badRequest", { message: "The API developer key is invalid." });
  }
  return caller;
}

function documentOf(view: View): Record<string, unknown> {
  const { store, file } = view;
  return {
    id: file.id,
    name: file.name,
    mimeType: mimeTypeOf(store, file),
    type: file.mimeType === MIME.folder ? "folder" : "file",
    url: linkOf(file),
    serviceId: "docs",
    parentId: parentOf(view),
    sizeBytes: sizeOf(file) ?? 0,
    lastEditedUtc: Date.parse(file.modifiedTime),
    resourceKey: file.resourceKey,
    isShared: view.shares.length > 1,
  };
}

function isShown(view: View, browse: Browse): boolean {
  const { file, owned, store } = view;
  const folder = file.mimeType === MIME.folder;
  if (view.trashed || file.spam || browse.starred) return false;
  if (browse.fileIds) return true;
  if (folder ? !browse.includeFolders && !isTop(view) : browse.mimeTypes?.includes(file.mimeType) === false)
    return false;
  const inView = browse.enableDrives
    ? file.drive !== undefined
    : (owned && browse.ownedByMe !== false) || (isSharedWithMe(view) && !browse.ownedByMe);
  if (browse.query) return inView && file.name.toLowerCase().includes(browse.query.trim().toLowerCase());
  const parent = parentOf(view);
  if (browse.parent) return parent === browse.parent;
  // At the top: the shared drives themselves, or whatever lies in no folder that could be opened.
  if (browse.enableDrives) return isTop(view) || (inView && !parent);
  return inView && !(browse.includeFolders && store.state.files.has(parent ?? ""));
}

function rowOf(view: View): Record<string, unknown> {
  const { store, account, file, owned } = view;
  const drive = store.state.drives.get(file.drive ?? "");
  const owner = owned
    ? "me"
    : file.owner
      ? userResource(store, file.owner, account).displayName
      : (drive?.name ?? file.drive);
  return { ...documentOf(view), owner, drive: isTop(view) };
}

/** What the stand-in Picker's frame calls. Like Google's, it shows all that the person can see, whatever the scope. */
export const pickerRoutes: Route[] = [
  {
    kind: "picker.browse",
    method: "POST",
    path: "/picker/browse",
    async answer(context) {
      const { store } = context;
      const { account } = personOf(context);
      const browse = parseInput(await jsonBody(context), browseSchema);
      const ids = browse.fileIds ?? [...store.state.drives.keys(), ...store.state.files.keys()];
      const views = ids.flatMap((id) => viewAt(store, account, id) ?? []).filter((view) => isShown(view, browse));
      const order = parseOrder("folder,name_natural");
      views.sort((a, b) => order(a.file, b.file));
      return json({ email: account.email, total: views.length, rows: views.slice(0, MAX_ROWS).map(rowOf) });
    },
  },
  {
    kind: "picker.pick",
    method: "POST",
    path: "/picker/pick",
    async answer(context) {
      const { store } = context;
      const { account } = personOf(context);
      const { ids, appId } = parseInput(await jsonBody(context), pickSchema);
      const views = ids.flatMap((id) => viewAt(store, account, id) ?? []);
      // Under a wrong or missing app id the pick seems to work, and grants nothing.
      if (appId === FAKE_APP.appId)
        grantFiles(
          store,
          account.id,
          views.map(({ file }) => file.id),
        );
      return json({ docs: views.map(documentOf) });
    },
  },
];
