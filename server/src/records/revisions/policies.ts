import { type Db, eq, policyRevisions, workspace } from "@picket/db";
import { LRUCache } from "lru-cache";
import { PolicyError } from "../../rules/policy/error.ts";
import { EMPTY_POLICY, type Policy } from "../../rules/policy/policy.ts";

export interface Policies {
  /** Revisions never change, so they are cached. Which one is current is read from the database on every call. */
  at(revision: number): Promise<Policy>;
}

/** What it takes to find the policy in force. */
export interface PolicyStore {
  db: Db;
  policies: Policies;
  now(): Date;
}

export interface Revision {
  revision: number;
  policy: Policy;
}

/** Revision 0 is the defaults alone. */
export async function policyAt(db: Db, revision: number): Promise<Policy> {
  if (revision === 0) return EMPTY_POLICY;
  const [row] = await db
    .select({ policy: policyRevisions.policy })
    .from(policyRevisions)
    .where(eq(policyRevisions.revision, revision));
  if (!row) throw new PolicyError("not_found", `There is no revision ${revision}. Choose one from the history.`);
  return row.policy as Policy;
}

/** With `lock`, other saves wait until this transaction ends. Calls do not: they only read the row. */
export async function revisionInForce(db: Db, lock?: "lock"): Promise<number> {
  const query = db.select({ revision: workspace.policyRevision }).from(workspace);
  const [state] = await (lock ? query.for("no key update") : query);
  return state?.revision ?? 0;
}

export async function currentRevision(db: Db, lock?: "lock"): Promise<Revision> {
  const revision = await revisionInForce(db, lock);
  return { revision, policy: await policyAt(db, revision) };
}

export function createPolicies(db: Db): Policies {
  const cache = new LRUCache<number, Policy>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: (revision) => policyAt(db, revision),
  });
  return { at: (revision) => cache.forceFetch(revision) };
}
