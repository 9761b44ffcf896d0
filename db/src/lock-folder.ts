import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/**
 * PGlite lets two processes open one folder, and then loses their writes. SQLite is here only as Node's portable way
 * to a kernel file lock: one that ends with its process, even after kill -9, and so is never stale.
 */
export function lockFolder(folder: string): () => void {
  const lock = new DatabaseSync(join(folder, "lock"));
  try {
    lock.exec("begin exclusive");
  } catch (cause) {
    lock.close();
    throw new Error(`Another Picket process is using ${folder}. Stop it, or choose another folder.`, { cause });
  }
  return () => lock.close();
}
