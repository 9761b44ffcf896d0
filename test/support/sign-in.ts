import { createTRPCClient, httpLink } from "@trpc/client";
import { CookieJar } from "tough-cookie";

/**
 * A person's browser without the pages: cookies, redirects, Google's account chooser and the control plane.
 * `send` stands in for `fetch` on the way to Picket.
 */
export function createVisitor({ url: origin, googleUrl }, send = fetch) {
  const jar = new CookieJar();
  const seen = [];

  async function request(target, init = {}) {
    const url = new URL(target, origin).href;
    const headers = { cookie: await jar.getCookieString(url), ...init.headers };
    const response = await send(url, { ...init, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) await jar.setCookie(cookie, url);
    seen.push(url);
    return response;
  }

  /** Where Google sends the browser back to. */
  async function chooseAtGoogle(url, { email = url.searchParams.get("login_hint"), untick = [], cancel = false } = {}) {
    const page = await (await fetch(url)).text();
    const form = new URLSearchParams(cancel ? { cancel: "yes" } : { other: email });
    for (const [, scope] of page.matchAll(/name="scope" value="([^"]+)"/g))
      if (!untick.includes(scope)) form.append("scope", scope);
    const answer = await fetch(url, { method: "POST", body: form, redirect: "manual" });
    if (answer.status !== 303) throw new Error(`Google answered ${answer.status}: ${await answer.text()}`);
    return new URL(answer.headers.get("location"));
  }

  /** Follows redirects to a console page or a client's address, and requests neither. */
  async function open(target, choice = {}) {
    let url = new URL(target, origin);
    while (url.origin === googleUrl || (url.origin === origin && /^\/(auth|oauth)\//.test(url.pathname))) {
      if (url.origin === googleUrl) url = await chooseAtGoogle(url, choice);
      else {
        const response = await request(url);
        const location = response.headers.get("location");
        if (!location) throw new Error(`${url.pathname} answered ${response.status}: ${await response.text()}`);
        url = new URL(location, url);
      }
    }
    return url;
  }

  const api = createTRPCClient({
    links: [httpLink({ url: `${origin}/trpc`, headers: { origin }, fetch: request })],
  });

  return {
    jar,
    seen,
    request,
    open,
    api,
    chooseAtGoogle,
    signIn: (email) => open("/auth/sign-in?next=/files", { email }),
    /** Goes from a client's authorization URL to its redirect URI, allowing it on the way. */
    async consent(authorizationUrl, { email, sees = "all" } = {}) {
      const page = await open(authorizationUrl, { email });
      if (!page.pathname.startsWith("/consent/")) return page;
      const uid = page.pathname.split("/").pop();
      await api.consent.allow.mutate({ uid, sees });
      return open((await api.consent.get.query({ uid })).returnUrl);
    },
  };
}

/** A visitor who has signed in through the fake Google. */
export async function signIn(stack, email, send = fetch) {
  const visitor = createVisitor(stack, send);
  const error = (await visitor.signIn(email)).searchParams.get("error");
  if (error) throw new Error(`${email} could not sign in: ${error}`);
  return visitor;
}
