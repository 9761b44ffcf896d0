import type { Database } from "./database.ts";

/** Opens and migrates `postgres://…`, `pglite:FOLDER` or `pglite:memory`. Only the driver in use is loaded. */
export async function openDatabase(url: string): Promise<Database> {
  if (/^postgres(ql)?:\/\//.test(url)) return (await import("./postgres.ts")).openPostgres(url);
  if (!url.startsWith("pglite:"))
    throw new Error("That is no database URL. Give postgres://USER@HOST/NAME or pglite:FOLDER.");
  const { openPglite, openPgliteFolder } = await import("./pglite.ts");
  const place = url.slice("pglite:".length);
  return place === "memory" ? openPglite({}) : openPgliteFolder(place);
}
