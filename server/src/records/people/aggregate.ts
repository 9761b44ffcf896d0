import { type Db, rowsOf, type SQL, sql } from "@picket/db";

/**
 * Runs a query that folds up to millions of rows into thousands. The planner cannot foresee how few, and would sort
 * them all, at several times the cost of hashing. `join` says whether to scan whole tables or go by their indexes.
 */
export function aggregate<Row>(db: Db, query: SQL, join: "scan" | "index"): Promise<Row[]> {
  const settings = {
    work_mem: "128MB",
    enable_sort: "off",
    enable_mergejoin: "off",
    [join === "scan" ? "enable_nestloop" : "enable_hashjoin"]: "off",
    // A preview already runs its queries side by side, and agents' calls need a core too.
    max_parallel_workers_per_gather: "0",
  };
  return db.transaction(async (tx) => {
    await tx.execute(
      sql`select set_config(key, value, true) from json_each_text(${JSON.stringify(settings)}::text::json)`,
    );
    return rowsOf<Row>(tx, query);
  });
}
