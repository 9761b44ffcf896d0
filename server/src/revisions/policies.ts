import { type Db, eq, policyRevisions } from "@picket/db";
import { LRUCache } from "lru-cache";
import { EMPTY_POLICY, type Policy } from "../policy/policy.ts";

export interface Policies {
  /** Revisions never change, so they are cached. Which one is current is read from the database on every call. */
  at(revision: number): Promise<Policy>;
}

export function createPolicies(db: Db): Policies {
  const cache = new LRUCache<number, Policy>({
    max: 8,
    ignoreFetchAbort: true,
    async fetchMethod(revision) {
      if (revision === 0) return EMPTY_POLICY;
      const [row] = await db
        .select({ policy: policyRevisions.policy })
        .from(policyRevisions)
        .where(eq(policyRevisions.revision, revision));
      if (!row) throw new Error(`Policy revision ${revision} does not exist.`);
      return row.policy as Policy;
    },
  });
  return { at: (revision) => cache.forceFetch(revision) };
}
