import { isDeepStrictEqual } from "node:util";
import { type Db, directoryLink, inArray, isNull, orgUnits, sql } from "@picket/db";
import type { DirectoryApi } from "../../google/directory.ts";
import { DirectoryError } from "../../google/directory-errors.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import { batches } from "./batches.ts";
import type { Link } from "./link.ts";

export type OrgUnit = Omit<typeof orgUnits.$inferSelect, "deletedAt">;

/** Every unit but the root, by path. */
export interface Tree {
  readAt: Date;
  units: Map<string, OrgUnit>;
}

export const unitIdAt = (tree: Tree, path: string): string | undefined =>
  path === "/" ? ROOT_ORG_UNIT : tree.units.get(path)?.id;

export async function readTree(api: DirectoryApi, readAt: Date): Promise<Tree> {
  const found = await api.orgUnits();
  const children = Map.groupBy(found, ({ parentId }) => parentId ?? ROOT_ORG_UNIT);
  const units = new Map<string, OrgUnit>();
  const descend = (parentId: string, above: string[]): void => {
    for (const { id, name, path } of children.get(parentId) ?? []) {
      const chain = [...above, id];
      units.set(path, { id, parentId, name, path, chain });
      descend(id, chain);
    }
  };
  descend(ROOT_ORG_UNIT, [ROOT_ORG_UNIT]);
  if (units.size === found.length) return { readAt, units };
  throw new DirectoryError("outage", "Google's organisational units did not form a tree. Try again later.");
}

/** Stores the tree unless a newer one is there, and returns the number of rows changed. Deleted units stay, flagged. */
export async function saveTree(tx: Db, link: Link, tree: Tree): Promise<number> {
  if (link.orgUnitsReadAt && link.orgUnitsReadAt > tree.readAt) return 0;
  const rows = await tx.select().from(orgUnits).where(isNull(orgUnits.deletedAt));
  const stored = new Map(rows.map(({ deletedAt: _, ...unit }) => [unit.id, unit]));
  const changed = [...tree.units.values()].filter((unit) => !isDeepStrictEqual(unit, stored.get(unit.id)));
  const present = new Set([ROOT_ORG_UNIT, ...tree.units.values().map(({ id }) => id)]);
  const gone = [...stored.keys()].filter((id) => !present.has(id));

  for await (const batch of batches(changed)) {
    await tx.execute(sql`
      insert into org_units (id, parent_id, name, path, chain)
      select * from json_to_recordset(${JSON.stringify(batch)}::text::json)
        as unit (id text, "parentId" text, name text, path text, chain text[])
      on conflict (id) do update set parent_id = excluded.parent_id, name = excluded.name, path = excluded.path,
        chain = excluded.chain, deleted_at = null`);
  }
  for await (const ids of batches(gone)) {
    await tx.update(orgUnits).set({ deletedAt: tree.readAt }).where(inArray(orgUnits.id, ids));
  }
  await tx.update(directoryLink).set({ orgUnitsReadAt: tree.readAt });
  return changed.length + gone.length;
}
