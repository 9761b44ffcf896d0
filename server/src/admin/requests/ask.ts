import { accessRequests, and, demands, desc, eq, gt, users } from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";
import { DAY_MS } from "../../platform/time.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { storedSettings } from "../../records/people/person.ts";
import type { PolicyStore } from "../../records/revisions/policies.ts";
import { isGiven, type Wanted, withLabels } from "./wanted.ts";

const MAX_LISTED = 50;
const MAX_PER_DAY = 20;

export interface OwnRequests {
  /** What the person was refused, still would be, and is not waiting for. Latest first. */
  askable: (Wanted & { label: string; refusedAt: Date | null })[];
  /** Newest first. `given`: the policy gives it now, whatever the answer was. */
  requests: (Omit<typeof accessRequests.$inferSelect, "userId"> & { label: string; given: boolean })[];
}

export async function ownRequests(services: PolicyStore, userId: string): Promise<OwnRequests> {
  const { db } = services;
  const [stored, refusals, rows] = await Promise.all([
    storedSettings(services, userId),
    db.select().from(demands).where(eq(demands.userId, userId)).orderBy(desc(demands.lastAt)).limit(MAX_LISTED),
    db
      .select()
      .from(accessRequests)
      .where(eq(accessRequests.userId, userId))
      .orderBy(desc(accessRequests.createdAt))
      .limit(MAX_LISTED),
  ]);
  const given = (wanted: Wanted): boolean =>
    !!stored && isGiven(wanted, stored.policy, stored.placement, stored.occasion);
  const toggle = (key: "service" | "apiKeys"): Wanted & { refusedAt: null } => ({
    key,
    entry: "",
    presets: [],
    refusedAt: null,
  });
  const refused = refusals.map(({ kind, value, presets, lastAt }) => ({
    key: kind === "source" ? ("sources" as const) : ("agents" as const),
    entry: value,
    presets,
    refusedAt: lastAt,
  }));
  const isWaiting = ({ key, entry }: Wanted): boolean =>
    rows.some((row) => row.status === "waiting" && row.key === key && row.entry === entry);
  const askable = [toggle("service"), ...refused, toggle("apiKeys")].filter(
    (wanted) => !given(wanted) && !isWaiting(wanted),
  );
  return {
    askable: stored ? await withLabels(db, askable) : [],
    requests: await withLabels(
      db,
      rows.map(({ userId: _, ...row }) => ({ ...row, given: given(row) })),
    ),
  };
}

/** A person may ask only for what they were refused, so nobody can put a made-up name before an admin. */
export async function ask(
  services: PolicyStore,
  userId: string,
  { key, entry, reason }: Pick<Wanted, "key" | "entry"> & { reason: string },
): Promise<{ id: string }> {
  const { askable, requests } = await ownRequests(services, userId);
  const isIt = (other: Wanted): boolean => other.key === key && other.entry === entry;
  const [wanted, waiting] = [askable.find(isIt), requests.find((row) => row.status === "waiting" && isIt(row))];
  if (waiting) return { id: waiting.id };
  if (!wanted)
    throw new RequestError("precondition", "You have this already, or were never refused it. Reload the page.");
  const time = services.now();
  return services.db.transaction(async (tx) => {
    // One person's requests take turns, so that the count below holds.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
    const mine = eq(accessRequests.userId, userId);
    const same = and(
      mine,
      eq(accessRequests.key, key),
      eq(accessRequests.entry, entry),
      eq(accessRequests.status, "waiting"),
    );
    const [twin] = await tx.select({ id: accessRequests.id }).from(accessRequests).where(same);
    if (twin) return twin;
    if (
      (await tx.$count(accessRequests, and(mine, gt(accessRequests.createdAt, new Date(time.getTime() - DAY_MS))))) >=
      MAX_PER_DAY
    )
      throw new RequestError("precondition", `You have made ${MAX_PER_DAY} requests in a day. Try again tomorrow.`);
    const id = crypto.randomUUID();
    await tx
      .insert(accessRequests)
      .values({ id, userId, key, entry, presets: wanted.presets, reason, status: "waiting", createdAt: time });
    await recordEvent(tx, { time, event: "request_made", userId, detail: { requestId: id, key, entry } });
    return { id };
  });
}
