import type { Database } from "./database.ts";

/** Opens and migrates `postgres://…`, `pglite:FOLDER` or `pglite:memory`. Only the driver in use is loaded. */
export async function openDatabase(url: string): Promise<Database> {
  if (!url.startsWith("pglite:")) return (await import("./postgres.ts")).openPostgres(url);
  const { openPglite, openPgliteFolder } = await import("./pglite.ts");
  const place = url.slice("pglite:".length);
  return place === "memory" ? openPglite({}) : openPgliteFolder(place);
}
