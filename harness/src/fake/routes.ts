import { batch } from "./drive/batch.ts";
import { listFiles } from "./drive/list.ts";
import { exportAs, getAbout, getFile, getMedia, listLabels, listPermissions } from "./drive/read.ts";
import { writeRoutes } from "./drive/write.ts";
import type { Route } from "./http/route.ts";
import { certRoutes } from "./oauth/id-token.ts";
import { tokenRoutes } from "./oauth/token-endpoint.ts";

/** Everything that the fake answers as Google, on Google's own paths. */
export const GOOGLE_ROUTES: readonly Route[] = [
  getFile,
  getMedia,
  exportAs,
  listFiles,
  batch,
  listLabels,
  listPermissions,
  getAbout,
  ...writeRoutes,
  ...tokenRoutes,
  ...certRoutes,
];
