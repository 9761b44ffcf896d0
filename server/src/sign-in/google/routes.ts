import { type Context, Hono } from "hono";
import { type Proof, type RedeemFault, redeemCode, redeemPickerCode } from "../../google/sign-in.ts";
import type { GoogleConfig } from "../../platform/config/config.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { addressOf } from "../address.ts";
import { writeCookie } from "../cookies.ts";
import { consentPath, interactionPath } from "../oauth/paths.ts";
import type { SignInServices } from "../services.ts";
import { createSession, endSession, isCrossSite, sessionOf } from "../sessions.ts";
import { type SignInError, SignInRefused } from "../sign-in-error.ts";
import { isThrottled } from "../throttle.ts";
import { admit } from "./admit.ts";
import { type Connection, connect, demandAllowed, scopesFor } from "./connect.ts";
import { beginVisit, CALLBACK_PATH, endVisit, type Purpose, type Visit } from "./visits.ts";

const MAX_NEXT = 2000;

const GOOGLE_ERRORS = new Map<string, SignInError>([
  ["access_denied", "cancelled"],
  ["admin_policy_enforced", "blocked_by_admin"],
  ["access_not_configured", "blocked_by_admin"],
  ["org_internal", "other_workspace"],
  ["invalid_grant", "expired"],
]);

const signInPage = (next: string): string => `/sign-in?${new URLSearchParams({ next })}`;

/** Sign-in, sign-out, and the visits to Google that connect Drive and the directory or pick files. */
export function googleRoutes(services: SignInServices): Hono {
  const { config, log } = services;

  /** Only ever one of Picket's own pages, without the error of an earlier try. */
  function nextOf(context: Context, fallback: string): string {
    const url = URL.parse(context.req.query("next") || fallback, config.url);
    if (url?.origin !== config.url || !/^\/(?!\/)/.test(url.pathname) || url.href.length > MAX_NEXT) return fallback;
    if (url.searchParams.has("error")) url.searchParams.delete("error");
    return url.pathname + url.search + url.hash;
  }

  /** Goes where `run` says, or else to `page` with the reason why not. */
  async function redirect(context: Context, page: string, run: () => Promise<string>): Promise<Response> {
    try {
      return context.redirect(await run(), 303);
    } catch (error) {
      if (!(error instanceof SignInRefused || error instanceof Failure)) throw error;
      const url = new URL(page, config.url);
      url.searchParams.set("error", error instanceof SignInRefused ? error.code : "google_unavailable");
      return context.redirect(url.href, 303);
    }
  }

  async function leave(context: Context, errand: Parameters<typeof beginVisit>[2]): Promise<string> {
    if (await isThrottled(services, "sign_in", addressOf(services, context), errand.next.length))
      throw new SignInRefused("too_many_requests");
    const { url, setCookie } = await beginVisit(services, context.req.raw, errand);
    context.header("set-cookie", setCookie);
    return url;
  }

  function leaveToConnect(context: Context, next: string, wish: (userId: string) => Connection): Promise<Response> {
    return redirect(context, next, async () => {
      const user = await sessionOf(services, context.req.raw);
      if (!user) return signInPage(next);
      const purpose = wish(user.id);
      await demandAllowed(services, user, purpose);
      return leave(context, { purpose, next, wanted: { scopes: scopesFor(purpose), email: user.email } });
    });
  }

  async function redeem<Answer extends object>(
    context: Context,
    { proof }: Visit,
    exchange: (google: GoogleConfig, code: string, proof: Proof) => Promise<Answer | RedeemFault>,
  ): Promise<Answer> {
    const { code, error = "no_code" } = context.req.query();
    const answer = code ? await exchange(config.google, code, proof) : { fault: error.slice(0, 40) };
    if (!("fault" in answer)) return answer;
    const refusal = GOOGLE_ERRORS.get(answer.fault);
    if (!refusal) log.warn(answer, "A visit to Google failed; `picket doctor` checks the OAuth client");
    throw new SignInRefused(refusal ?? "google_unavailable");
  }

  /** Nothing is picked here. The page is given the ids, and has them checked like those of the embedded Picker. */
  async function comeBackFromPicker(context: Context, visit: Visit): Promise<string> {
    if (context.req.query("error") === "access_denied") return visit.next;
    await redeem(context, visit, redeemPickerCode);
    const url = new URL(visit.next, config.url);
    const answer = new URLSearchParams(url.hash.slice(1));
    for (const id of context.req.query("picked_file_ids")?.split(",") ?? []) if (id) answer.append("picked", id);
    url.hash = String(answer);
    return url.href;
  }

  async function comeBack(context: Context, visit: Visit): Promise<string> {
    const { purpose, next } = visit;
    const request = context.req.raw;
    if (purpose.kind !== "sign_in") {
      const user = await sessionOf(services, request);
      if (user?.id !== purpose.userId) throw new SignInRefused("expired");
      if (purpose.kind === "pick") return comeBackFromPicker(context, visit);
      await connect(services, user, purpose, await redeem(context, visit, redeemCode));
      return next;
    }
    const { account } = await redeem(context, visit, redeemCode);
    await admit(services, account, addressOf(services, context));
    await endSession(services, request);
    context.header("set-cookie", (await createSession(services, account.id)).setCookie);
    // An agent's request must first be tied to whoever has just signed in.
    return next.startsWith(consentPath("")) ? next.replace(consentPath(""), interactionPath("")) : next;
  }

  const signingIn: Purpose = { kind: "sign_in" };

  return new Hono()
    .use("/auth/*", async (context, next) => {
      context.header("cache-control", "no-store");
      await next();
    })
    .get("/auth/sign-in", (context) => {
      const next = nextOf(context, "/");
      return redirect(context, signInPage(next), () => leave(context, { purpose: signingIn, next }));
    })
    .get("/auth/drive", (context) => {
      const access = context.req.query("access") === "sources" ? "sources" : "picked";
      return leaveToConnect(context, nextOf(context, "/files"), (userId) => ({ kind: "drive", userId, access }));
    })
    .get("/auth/pick", (context) => {
      const next = nextOf(context, "/files");
      return redirect(context, next, async () => {
        const user = await sessionOf(services, context.req.raw);
        if (!user) return signInPage(next);
        await demandAllowed(services, user, { kind: "drive", userId: user.id, access: "picked" });
        const wanted = {
          email: user.email,
          picker: { only: context.req.query("file")?.match(/^[\w.-]{1,200}$/)?.[0] },
        };
        return leave(context, { purpose: { kind: "pick", userId: user.id }, next, wanted });
      });
    })
    .get("/auth/directory", (context) =>
      leaveToConnect(context, nextOf(context, "/admin"), (userId) => ({ kind: "directory", userId })),
    )
    .get(CALLBACK_PATH, async (context) => {
      const visit = await endVisit(services, context.req.raw, context.req.query("state") ?? "");
      if (!visit) return context.redirect("/sign-in?error=expired", 303);
      const page = visit.purpose.kind === "sign_in" ? signInPage(visit.next) : visit.next;
      return redirect(context, page, () => comeBack(context, visit));
    })
    .post("/auth/sign-out", async (context) => {
      if (isCrossSite(config, context.req.raw)) return context.text("Sign out from Picket's own pages.", 403);
      const userId = await endSession(services, context.req.raw);
      const address = addressOf(services, context);
      if (userId) await recordEvent(services.db, { time: services.now(), event: "sign_out", userId, address });
      context.header("set-cookie", writeCookie(config, "picket_session", "", 0));
      return context.body(null, 204);
    });
}
