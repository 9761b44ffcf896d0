import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { errors, type Interaction, type InteractionResults } from "oidc-provider";
import { browserOf } from "../browser.ts";
import { openConsentRequest, takeConsent } from "../consent/requests.ts";
import type { SignInServices } from "../services.ts";
import { sessionOf } from "../sessions.ts";
import { newGrantId } from "./adapter.ts";
import { findClient } from "./clients.ts";
import { createDocuments } from "./documents.ts";
import { identifyClient, isVendorDocument } from "./identify-client.ts";
import { consentPath, OAUTH_ROUTES, SCOPE } from "./paths.ts";
import { PROBLEM_HEADERS, problemPage } from "./problem-page.ts";
import { createProvider } from "./provider.ts";
import { createPublicFetch } from "./public-web.ts";

/** The provider refuses these without the `openid` scope. */
const OPENID_PARAMETERS = ["nonce", "max_age", "acr_values", "claims", "claims_locales", "id_token_hint"];

type Handler = (context: Context) => Promise<Response>;

export interface OAuthServer {
  /** The protocol's own endpoints. */
  serve: Handler;
  /** Ties a client's request to whoever is signed in to this browser, and goes on to the consent page. */
  ask: Handler;
  /** Sends the browser back to the client, with a code if that person allowed it. */
  finish: Handler;
}

export function createOAuthServer(services: SignInServices): OAuthServer {
  const documents = createDocuments(services, services.fetchClientDocument ?? createPublicFetch());
  const provider = createProvider(services, documents);
  const handle = provider.callback();
  const { host, protocol } = new URL(services.config.url);

  function nodeRequest(context: Context): HttpBindings {
    const bindings = context.env as HttpBindings;
    Object.assign(bindings.incoming.headers, { "x-forwarded-host": host, "x-forwarded-proto": protocol.slice(0, -1) });
    return bindings;
  }

  /** Runs a step only in the browser that began the request, and only once someone is signed in to it. */
  function step(run: (context: Context, interaction: Interaction, userId: string) => Promise<string>): Handler {
    return async (context) => {
      const { incoming, outgoing } = nodeRequest(context);
      context.header("cache-control", "no-store");
      try {
        const interaction = await provider.interactionDetails(incoming, outgoing);
        // The provider's own cookie has a path, and so cannot have the prefix that stops a sibling domain planting it.
        if (interaction.params.browser !== browserOf(services.config, context.req.raw).mark)
          throw new errors.SessionNotFound("another browser");
        const user = await sessionOf(services, context.req.raw);
        if (!user) return context.redirect(`/auth/sign-in?next=${consentPath(interaction.uid)}`, 303);
        return context.redirect(await run(context, interaction, user.id), 303);
      } catch (error) {
        if (!(error instanceof errors.OIDCProviderError)) throw error;
        const cause =
          error instanceof errors.SessionNotFound
            ? "This request has expired, is already finished, or was begun in another browser."
            : `Picket refused the agent's request: ${error.error_description}.`;
        return context.body(problemPage(cause), 400, PROBLEM_HEADERS);
      }
    };
  }

  async function grant({ params }: Interaction, accountId: string, agentId: string): Promise<InteractionResults> {
    const clientId = String(params.client_id);
    // No copy of the document was kept while the client was a stranger. A failure here is logged, and stops nothing.
    if (URL.canParse(clientId) && !isVendorDocument(clientId)) await documents(clientId, clientId).catch(() => {});
    const granted = new provider.Grant({ accountId, clientId });
    granted.jti = newGrantId(agentId);
    granted.addOIDCScope(SCOPE);
    for (const resource of [params.resource].flat()) granted.addResourceScope(String(resource), SCOPE);
    return { login: { accountId, remember: false }, consent: { grantId: await granted.save() } };
  }

  return {
    async serve(context) {
      const { incoming, outgoing } = nodeRequest(context);
      if (context.req.path === OAUTH_ROUTES.authorization) {
        // Clients ask for no scope, or for ones that they assume every server has. All get the one that there is.
        const query = new URL(context.req.url).searchParams;
        query.set("scope", SCOPE);
        for (const name of OPENID_PARAMETERS) query.delete(name);
        const { mark, setCookie } = browserOf(services.config, context.req.raw);
        query.set("browser", mark);
        outgoing.setHeader("set-cookie", setCookie);
        incoming.url = `${OAUTH_ROUTES.authorization}?${query}`;
      }
      await handle(incoming, outgoing);
      // Loaded this late, the marker is one of the listener's own quick responses, which it would send unread.
      return RESPONSE_ALREADY_SENT.clone();
    },

    ask: step(async (_, { uid, params }, userId) => {
      const id = String(params.client_id);
      const redirectUri = String(params.redirect_uri);
      const [client, stored] = await Promise.all([provider.Client.find(id), findClient(services, id)]);
      if (!client) throw new errors.InvalidClient("the client is no longer registered");
      const registration = stored ? (stored.byAdmin ? "admin" : "dynamic") : "document";
      const claims = { id, name: client.clientName, redirectUris: client.redirectUris ?? [], registration } as const;
      const { name: clientName, ...identity } = identifyClient(claims, redirectUri);
      await openConsentRequest(services, { uid, userId, clientId: id, clientName, redirectUri, ...identity });
      return consentPath(uid);
    }),

    finish: step(async (context, interaction, userId) => {
      // Reloading this step must not turn an answer that was given into a refusal.
      if (interaction.result) return interaction.returnTo;
      const agentId = await takeConsent(services, interaction.uid, userId);
      const result = agentId
        ? await grant(interaction, userId, agentId)
        : { error: "access_denied", error_description: "The user or their Workspace did not allow this agent." };
      const { incoming, outgoing } = nodeRequest(context);
      return provider.interactionResult(incoming, outgoing, result, { mergeWithLastSubmission: false });
    }),
  };
}
