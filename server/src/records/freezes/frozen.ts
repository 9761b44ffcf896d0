import { and, type Db, eq, freezes, type SQL, sql } from "@picket/db";

/** SQL for whether a person or a file is frozen, for the statements that every call makes. `target` is SQL too. */
export const frozenSql = (kind: "user" | "file", target: string): string =>
  `(select true from freezes where kind = '${kind}' and target = ${target}) is not null`;

/** A condition on a column of people's ids. */
export const notFrozen = (userId: { getSQL(): SQL }): SQL =>
  sql`not exists (select from freezes where kind = 'user' and target = ${userId})`;

export interface FreezeFacts {
  frozen: boolean;
  /** The presets and client ids that are frozen for everyone, and `key` if keys are. */
  frozenAgents: string[];
}

/** Whether a freeze stops this person, or the product that their agent is. */
export function isFrozen(person: FreezeFacts, agent: { clientId: string | null; presets: string[] } | null): boolean {
  if (person.frozen) return true;
  if (!agent) return false;
  return person.frozenAgents.some((entry) => entry === (agent.clientId ?? "key") || agent.presets.includes(entry));
}

export async function isPersonFrozen(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(freezes, and(eq(freezes.kind, "user"), eq(freezes.target, userId)))) > 0;
}
