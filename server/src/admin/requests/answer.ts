import { accessRequests, and, type Db, desc, eq, getTableColumns, ne, orgUnits, type SQL, users } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { policyInForce } from "../../records/people/person.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import type { PolicyStore } from "../../records/revisions/policies.ts";
import { type Admin, type Scope, withinScope } from "../../records/roles/admin.ts";
import { named } from "../../rules/policy/names.ts";
import type { Target } from "../../rules/policy/policy.ts";
import { originsOf, rulesFor } from "../../rules/policy/resolve.ts";
import { label } from "../../rules/policy/word-changes.ts";
import { type Approvable, type Approved, approveWithin } from "../policy/approve.ts";
import { agentOf, isGiven, withLabels } from "./wanted.ts";

type Row = typeof accessRequests.$inferSelect;

export interface ListedRequest extends Row {
  label: string;
  email: string;
  orgUnit: { id: string; path: string };
}

const MAX_WAITING = 2000;
const MAX_ANSWERED = 50;

/** Those waiting, oldest first, and the latest answers. One that the policy has met in the meantime no longer waits. */
export async function listAccessRequests(
  services: PolicyStore,
  scope: Scope,
): Promise<{ waiting: ListedRequest[]; answered: ListedRequest[]; more: boolean }> {
  const { db } = services;
  const select = (which: SQL, order: SQL | typeof accessRequests.createdAt, limit: number) =>
    db
      .select({
        ...getTableColumns(accessRequests),
        email: users.email,
        orgUnit: { id: orgUnits.id, path: orgUnits.path },
        placement: { orgUnitIds: orgUnits.chain, groupIds: users.groupIds, userId: users.id },
      })
      .from(accessRequests)
      .innerJoin(users, and(eq(users.id, accessRequests.userId), eq(users.status, "active")))
      .innerJoin(orgUnits, eq(orgUnits.id, users.orgUnitId))
      .where(and(which, withinScope(scope, users.orgUnitId)))
      .orderBy(order)
      .limit(limit);
  const [policy, { domains }, open, closed] = await Promise.all([
    policyInForce(services),
    loadNames(db, []),
    select(eq(accessRequests.status, "waiting"), desc(accessRequests.createdAt), MAX_WAITING),
    select(ne(accessRequests.status, "waiting"), desc(accessRequests.answeredAt), MAX_ANSWERED),
  ]);
  const listed = (rows: typeof open): Promise<ListedRequest[]> =>
    withLabels(
      db,
      rows.map(({ placement: _, ...row }) => row),
    );
  const unmet = open.filter((row) => !isGiven(row, policy, row.placement, { now: services.now(), domains }));
  return { waiting: await listed(unmet.reverse()), answered: await listed(closed), more: open.length === MAX_WAITING };
}

/** Locks the request, so that of two admins who answer at once the second is told. */
async function takeWaiting(tx: Db, admin: Admin, id: string): Promise<Row> {
  const [found] = await tx
    .select({ request: accessRequests })
    .from(accessRequests)
    .innerJoin(users, eq(users.id, accessRequests.userId))
    .where(and(eq(accessRequests.id, id), withinScope(admin, users.orgUnitId)))
    .for("update", { of: accessRequests });
  if (!found)
    throw new RequestError("not_found", "There is no such request among those that you may see. Reload the page.");
  const { status, answeredBy } = found.request;
  if (status !== "waiting")
    throw new RequestError("conflict", `${answeredBy} has already ${status} this request. Reload the page.`);
  return found.request;
}

async function close(
  tx: Db,
  { id, userId, key, entry }: Row,
  answer: Pick<Row, "status" | "reply" | "until">,
  actor: string,
  time: Date,
): Promise<void> {
  await tx
    .update(accessRequests)
    .set({ ...answer, answeredBy: actor, answeredAt: time })
    .where(eq(accessRequests.id, id));
  const detail = { requestId: id, key, entry, answer: answer.status, until: answer.until };
  await recordEvent(tx, { time, event: "request_answered", userId, actor, detail });
}

export function declineRequest(core: Pick<Core, "db" | "now">, admin: Admin, id: string, reply: string): Promise<void> {
  return core.db.transaction(async (tx) => {
    await close(
      tx,
      await takeWaiting(tx, admin, id),
      { status: "declined", reply, until: null },
      admin.actor,
      core.now(),
    );
  });
}

export interface Grant {
  id: string;
  /** The person, with an end or without, or an OU or a group that they are in. */
  target: Target;
  /** Approves this preset of the client's in place of its id. */
  preset?: string | undefined;
  reply: string;
}

/** Changes the policy and answers the request, or does neither: the person is never told yes while still refused. */
export function grantRequest(core: Pick<Core, "db" | "now">, admin: Admin, grant: Grant): Promise<Approved> {
  const { target, preset, reply } = grant;
  return core.db.transaction(async (tx) => {
    const [request, now] = [await takeWaiting(tx, admin, grant.id), core.now()];
    const { key, entry, userId } = request;
    if (preset !== undefined && !request.presets.includes(preset))
      throw new RequestError("invalid", "This client is not a copy of that product. Approve its id instead.");
    const what: Approvable = key === "sources" || key === "agents" ? { key, entry: preset ?? entry } : { key };
    const person = { kind: "user" as const, id: userId };
    const note = `Grant the request of ${named(await loadNames(tx, [person]), person).name}`;
    const [approved, { after }] = await approveWithin(tx, admin, { ...what, target, note }, now);

    const names = await loadNames(tx, [...refsOf(after), person]);
    const { name, placement } = names.user.get(userId) ?? {};
    const holders = placement && { user: [userId], group: placement.groupIds, orgUnit: placement.orgUnitIds };
    if (!placement || !holders?.[target.kind as keyof typeof holders]?.includes(target.id))
      throw new RequestError(
        "invalid",
        `That would not reach ${name}. Choose them, or an organizational unit or a group that they are in.`,
      );
    const occasion = { now, domains: names.domains, agent: agentOf(request) };
    if (!isGiven(request, after, placement, occasion)) {
      const last = originsOf(rulesFor(after, placement, occasion), names.domains)[key].at(-1);
      throw new RequestError(
        "precondition",
        `Nothing was granted, because another rule would still keep it from ${name}: ${last ? label(named(names, last)) : "the default"}. Change that rule first, or decline.`,
      );
    }
    const until = approved.until === null ? null : new Date(approved.until);
    await close(tx, request, { status: "granted", reply, until }, admin.actor, now);
    return approved;
  });
}
