import { agents, and, consentRequests, eq, isNull, type SQL } from "@picket/db";
import { nextCaller } from "../../gate/caller.ts";
import { accessOf } from "../../rules/decision/checks.ts";
import { OPERATIONS } from "../../rules/decision/operations.ts";
import { WORDING } from "../../rules/decision/wording.ts";
import { ACTIONS, type Access, type Action, type Settings } from "../../rules/policy/settings.ts";
import { returnPath } from "../oauth/paths.ts";
import type { SignInServices } from "../services.ts";
import { type ConsentRefusal, destinationOf, isRequest, refusalFor } from "./requests.ts";

export type Sees = (typeof agents.$inferSelect)["sees"];

export interface ConsentView {
  client: {
    id: string;
    name: string;
    verified: boolean;
    /** The code goes to a program on the person's own computer. */
    local: boolean;
    redirectHost: string;
  };
  refusal: { reason: ConsentRefusal; cause: string; remedy: string } | null;
  /** What policy offers. An agent that sees only assigned picks stays in picked access regardless. */
  access: Access;
  accessReason: string;
  actions: Pick<Settings, Action>;
  editFiles: Settings["editFiles"];
  /** The person's present choice for this client, if they have connected it before. */
  sees: Sees | null;
  /** The agent that this client already is, if it sees only the picks assigned to it. */
  limitedAgentId: string | undefined;
  /** Null until they have allowed this request. */
  agentId: string | null;
  /** The Drive grant that the agent still needs. */
  connect: Access | null;
  returnUrl: string;
}

export const isConsentTo = (userId: string, clientId: string): SQL | undefined =>
  and(eq(agents.userId, userId), eq(agents.clientId, clientId), isNull(agents.revokedAt));

/** All that the consent page shows. Undefined if the request has ended or is somebody else's. */
export async function describeConsent(
  services: SignInServices,
  uid: string,
  userId: string,
): Promise<ConsentView | undefined> {
  const { db } = services;
  const [request] = await db
    .select()
    .from(consentRequests)
    .where(isRequest(services, uid, userId));
  if (!request) return undefined;
  const { clientId: id, clientName: name, verified, redirectUri, agentId } = request;
  const caller = await nextCaller(services, { userId });
  const { person } = caller;
  const settings = caller.settingsWith({ kind: "oauth", clientId: id, presets: request.presets });
  const reason = refusalFor(caller, request);

  const [agent] = await db.select().from(agents).where(isConsentTo(userId, id));
  const assignedOnly = agent?.sees === "assigned";
  const needed = [accessOf(settings, { assignedOnly })];
  // Writes use the narrow grant in either mode.
  const mayWrite = Object.values(OPERATIONS).some(
    ({ effect, actions }) => effect === "write" && actions.every((action) => settings[action] !== "deny"),
  );
  if (mayWrite) needed.push("picked");

  return {
    client: {
      id,
      name,
      verified,
      local: !redirectUri.startsWith("https:"),
      redirectHost: destinationOf(redirectUri),
    },
    refusal: reason && { reason, cause: WORDING[reason].cause, remedy: WORDING[reason].remedy },
    access: settings.access,
    accessReason: settings.accessReason,
    actions: Object.fromEntries(ACTIONS.map((action) => [action, settings[action]])) as Pick<Settings, Action>,
    editFiles: settings.editFiles,
    sees: agent?.sees ?? null,
    limitedAgentId: assignedOnly ? agent.id : undefined,
    agentId,
    connect: needed.find((access) => !person.grants?.[access]) ?? null,
    returnUrl: services.config.url + returnPath(uid),
  };
}
