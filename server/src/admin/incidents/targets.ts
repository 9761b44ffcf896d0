import { and, type Db, eq, freezes, or, rowsOf, sql, users } from "@picket/db";
import { z } from "zod";
import { fileRefSchema } from "../../google/file-link.ts";
import { RequestError } from "../../platform/request-error.ts";
import { productNamed } from "../../records/agents/product.ts";
import { shortcutTarget } from "../../records/disclosures/exposure.ts";
import { type Scope, WHOLE_WORKSPACE, withinScope } from "../../records/roles/admin.ts";
import { AGENT_PRESETS } from "../../rules/policy/settings.ts";
import type { Frozen } from "./freeze.ts";

/** An address or an id. */
export const userSchema = z.string().trim().min(1).max(320);

export const targetSchema = z
  .strictObject({
    user: userSchema.optional(),
    file: fileRefSchema.optional(),
    agent: z.string().trim().min(1).max(2000).optional(),
  })
  .refine((given) => Object.values(given).filter(Boolean).length === 1, "Give exactly one of user, file and agent");

/** A new account may have a deleted one's address, and is then the one that is meant. */
export async function personNamed(db: Db, scope: Scope, user: string): Promise<string> {
  const [found] = await db
    .select({ id: users.id })
    .from(users)
    .where(and(or(eq(users.id, user), eq(users.email, user.toLowerCase())), withinScope(scope, users.orgUnitId)))
    .orderBy(eq(users.status, "deleted"))
    .limit(1);
  if (found) return found.id;
  throw new RequestError(
    "not_found",
    "There is no such person among those that you may see. Give their primary address.",
  );
}

async function isKnownClient(db: Db, id: string): Promise<boolean> {
  const known = sql`select from oauth_clients where id = ${id} union all select from agents where client_id = ${id} limit 1`;
  return (await rowsOf(db, known)).length > 0;
}

/** A misspelt product must not look frozen. A client that is known by its address may be frozen before it first comes. */
async function agentNamed(db: Db, agent: string): Promise<string> {
  const product = productNamed(agent);
  if (product) return product;
  if (URL.parse(agent)?.protocol === "https:" || (await isKnownClient(db, agent))) return agent;
  // A client that has been removed since it was frozen can still be unfrozen.
  if ((await db.$count(freezes, and(eq(freezes.kind, "agent"), eq(freezes.target, agent)))) > 0) return agent;
  throw new RequestError(
    "not_found",
    `There is no such agent. Give a client id, key, or one of ${AGENT_PRESETS.join(", ")}.`,
  );
}

export async function frozenNamed(
  db: Db,
  scope: Scope,
  { user, file, agent = "" }: z.output<typeof targetSchema>,
): Promise<Frozen> {
  if (file) return { kind: "file", target: file.id };
  if (user) return { kind: "user", target: await personNamed(db, scope, user) };
  return { kind: "agent", target: await agentNamed(db, agent) };
}

/** Why a freeze may not stop what the admin meant it to. It stands either way, since it may be ahead of the first use. */
export async function doubtAbout(db: Db, { kind, target }: Frozen): Promise<string | undefined> {
  if (kind === "agent" && !productNamed(target) && !(await isKnownClient(db, target)))
    return `No agent has used this exact client id, so nothing has stopped yet. To stop a product, give one of ${AGENT_PRESETS.join(", ")}.`;
  const behind = kind === "file" && (await shortcutTarget(db, WHOLE_WORKSPACE, target));
  return behind
    ? `This is only a shortcut, and agents can still use the file behind it. Freeze ${behind} too.`
    : undefined;
}
