import { agents, consentRequests, eq, oauthClients, users } from "@picket/db";
import { nextCaller } from "../../gate/caller.ts";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import type { SignInServices } from "../services.ts";
import { isConsentTo, type Sees } from "./describe.ts";
import { type ConsentRefusal, isRequest, refusalFor } from "./requests.ts";

/** Records the user's consent as an agent. Connecting a client again keeps its agent, and so what was assigned to it. */
export async function allowConsent(
  services: SignInServices,
  { uid, userId, sees }: { uid: string; userId: string; sees: Sees },
): Promise<{ agentId: string } | { refusal: ConsentRefusal } | undefined> {
  const caller = await nextCaller(services, { userId });
  const time = services.now();
  return services.db.transaction(async (tx) => {
    // A user's answers take turns, so that two tabs cannot make two agents of one client.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
    const [request] = await tx
      .select()
      .from(consentRequests)
      .where(isRequest(services, uid, userId));
    if (!request) return undefined;
    const refusal = refusalFor(caller, request);
    if (refusal) return { refusal };

    const { clientId, clientName: name, presets, verified } = request;
    const [known] = await tx
      .update(agents)
      .set({ name, presets, sees })
      .where(isConsentTo(userId, clientId))
      .returning();
    const agentId = known?.id ?? crypto.randomUUID();
    if (!known) await tx.insert(agents).values({ id: agentId, userId, clientId, name, presets, sees, createdAt: time });
    await tx.update(consentRequests).set({ agentId }).where(eq(consentRequests.uid, uid));
    await tx.update(oauthClients).set({ expiresAt: null }).where(eq(oauthClients.id, clientId));
    await recordEvent(tx, { time, event: "consent", userId, agentId, agent: clientId, detail: { sees, verified } });
    return { agentId };
  });
}

export async function denyConsent(core: Core, uid: string, userId: string): Promise<void> {
  await core.db.transaction(async (tx) => {
    const [request] = await tx
      .delete(consentRequests)
      .where(isRequest(core, uid, userId))
      .returning();
    if (request)
      await recordEvent(tx, { time: core.now(), event: "consent_declined", userId, agent: request.clientId });
  });
}
