import { assetRoutes } from "./assets.ts";
import { groupRoutes } from "./directory/groups.ts";
import { organisationRoutes } from "./directory/organisation.ts";
import { userRoutes } from "./directory/users.ts";
import { batch } from "./drive/batch.ts";
import { listComments } from "./drive/comments.ts";
import { listFiles } from "./drive/list.ts";
import { exportAs, getAbout, getFile, getMedia, listLabels, listPermissions } from "./drive/read.ts";
import { writeRoutes } from "./drive/write.ts";
import { docRoutes } from "./editors/docs.ts";
import { sheetRoutes } from "./editors/sheets.ts";
import type { Route } from "./http/route.ts";
import { labelRoutes } from "./labels/labels.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { certRoutes } from "./oauth/id-token.ts";
import { signInRoutes } from "./oauth/sign-in-page.ts";
import { tokenRoutes } from "./oauth/token-endpoint.ts";
import { pickerRoutes } from "./picker/picker.ts";

/** Everything that the fake answers as Google, on Google's own paths. */
export const GOOGLE_ROUTES: readonly Route[] = [
  getFile,
  getMedia,
  exportAs,
  listFiles,
  batch,
  listComments,
  listLabels,
  listPermissions,
  getAbout,
  ...writeRoutes,
  ...docRoutes,
  ...sheetRoutes,
  ...mcpRoutes,
  ...labelRoutes,
  ...tokenRoutes,
  ...certRoutes,
  ...signInRoutes,
  ...organisationRoutes,
  ...userRoutes,
  ...groupRoutes,
  ...pickerRoutes,
  ...assetRoutes,
];
