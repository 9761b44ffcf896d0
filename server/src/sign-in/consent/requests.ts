import { and, consentRequests, eq, gt, isNotNull, ne, oauthClients, type SQL } from "@picket/db";
import type { Caller } from "../../gate/caller.ts";
import { nextCaller } from "../../gate/caller.ts";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { isFrozen } from "../../records/freezes/frozen.ts";
import { countDemand } from "../../records/refusal-counts.ts";
import { decide } from "../../rules/decision/decide.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { after, LIFETIMES } from "../lifetimes.ts";
import type { SignInServices } from "../services.ts";

export type ConsentRequest = typeof consentRequests.$inferSelect;
export type ConsentRefusal = "frozen" | "service_off" | "agent_not_approved";

export const isRequest = (core: Core, uid: string, userId: string): SQL | undefined =>
  and(eq(consentRequests.uid, uid), eq(consentRequests.userId, userId), gt(consentRequests.expiresAt, core.now()));

/** Of the reasons that the decision could give this client's first call, those that make connecting pointless. */
export function refusalFor(
  { person, settingsWith, callerFacts }: Caller,
  { clientId, presets }: Pick<ConsentRequest, "clientId" | "presets">,
): ConsentRefusal | null {
  const agent = { kind: "oauth" as const, clientId, presets };
  const { outcome } = decide(settingsWith(agent), {
    caller: { ...callerFacts, agent, frozen: isFrozen(person, { clientId, presets }) },
  });
  return outcome === "frozen" || outcome === "service_off" || outcome === "agent_not_approved" ? outcome : null;
}

export async function openConsentRequest(
  services: SignInServices,
  request: Omit<ConsentRequest, "agentId" | "expiresAt">,
): Promise<void> {
  const { uid, userId, clientId } = request;
  const time = services.now();
  // If the user's policy cannot be told just now, the consent page says so.
  const refusal = await nextCaller(services, { userId }).then(
    (caller) => refusalFor(caller, request),
    (error: unknown) => (error instanceof Failure ? null : Promise.reject(error)),
  );
  await services.db.transaction(async (tx) => {
    // Someone else has signed in to this browser, and what the first person allowed is not theirs.
    await tx.delete(consentRequests).where(and(eq(consentRequests.uid, uid), ne(consentRequests.userId, userId)));
    const opened = await tx
      .insert(consentRequests)
      .values({ ...request, expiresAt: after(time, LIFETIMES.consentRequest) })
      .onConflictDoNothing()
      .returning({ uid: consentRequests.uid });
    if (opened.length === 0 || !refusal) return;
    await recordEvent(tx, { time, event: "consent", outcome: refusal, userId, agent: clientId });
    if (refusal !== "agent_not_approved") return;
    // The host, which the client cannot make up, tells an admin more than its name.
    const label = `${request.clientName} (${destinationOf(request.redirectUri)})`;
    await countDemand(tx, { kind: "client", value: clientId, userId, label, presets: request.presets, lastAt: time });
    await tx
      .update(oauthClients)
      .set({ expiresAt: after(time, LIFETIMES.requestedClient) })
      .where(and(eq(oauthClients.id, clientId), isNotNull(oauthClients.expiresAt)));
  });
}

/** Where a code will go, as a person should read it. In an app's own scheme, only the scheme decides that. */
export function destinationOf(redirectUri: string): string {
  const { protocol, hostname } = new URL(redirectUri);
  return /^https?:$/.test(protocol) ? hostname : `${protocol}//`;
}

/** Ends the request, and gives the agent if this user allowed it. */
export async function takeConsent(core: Core, uid: string, userId: string): Promise<string | undefined> {
  const [request] = await core.db
    .delete(consentRequests)
    .where(isRequest(core, uid, userId))
    .returning();
  return request?.agentId ?? undefined;
}
