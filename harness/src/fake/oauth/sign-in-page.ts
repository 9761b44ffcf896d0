import { html } from "hono/html";
import { BadInput } from "../../input/bad-input.ts";
import { formBody } from "../http/body.ts";
import type { Context, Reply, Route } from "../http/route.ts";
import { pickerForm } from "../picker/redirect.ts";
import { isActive } from "../state/people.ts";
import type { Account } from "../state/state.ts";
import { accountAt, type Store } from "../state/store.ts";
import { type AuthorizationRequest, authorize, isIdentityScope, requestOf } from "./authorize.ts";

type Html = ReturnType<typeof html>;

const MAX_PEOPLE_SHOWN = 100;

const SCOPE_WORDS: Record<string, string> = {
  "drive.admin.labels.readonly": "See the Drive labels of your organization, and who may use them",
  "drive.file": "See, edit, create and delete only the specific Google Drive files you use with this app",
  "drive.readonly": "See and download all your Google Drive files",
  drive: "See, edit, create and delete all of your Google Drive files",
  "admin.directory.user.readonly": "See info about users on your domain",
  "admin.directory.orgunit.readonly": "View organizational units on your domain",
  "admin.directory.group.readonly": "View groups on your domain",
  "admin.directory.group.member.readonly": "View group subscriptions on your domain",
  "admin.directory.domain.readonly": "View domains related to your customers",
};

function page(status: number, title: string, content: Html): Reply {
  const body = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title} - Fake Google</title>
        <link rel="icon" href="data:,"><link rel="stylesheet" href="/assets/pages.css">
      </head>
      <body class="sign-in"><main>
        <p class="brand">Fake Google <span>a stand-in on this computer; no real account is involved</span></p>
        <h1>${title}</h1>
        ${content}
      </main></body>
    </html>`;
  return { status, headers: { "content-type": "text/html; charset=utf-8" }, body: String(body) };
}

function personButton({ people }: Store, account: Account): Html {
  const place = account.orgUnitId ? people.pathOf(account.orgUnitId) : "Outside account";
  return html`<li><button name="account" value="${account.email}">
    <span class="avatar" aria-hidden="true">${[...account.name][0]}</span>
    <span class="who"><strong>${account.name}</strong> <span>${account.email}</span></span>
    <span class="note">${account.admin ? "Super admin" : place}</span>
  </button></li>`;
}

function scopeBoxes(scopes: string[]): Html | undefined {
  if (scopes.length === 0) return undefined;
  const boxes = scopes.map(
    (scope) =>
      html`<label><input type="checkbox" name="scope" value="${scope}" checked> ${SCOPE_WORDS[scope] ?? scope}</label>`,
  );
  return html`<fieldset><legend>Select what the app can access</legend>${boxes}</fieldset>`;
}

function chooser(store: Store, request: AuthorizationRequest): Reply {
  const hinted = store.people.account(request.login_hint?.toLowerCase() ?? "");
  const everyone = [
    ...store.state.accounts
      .values()
      .filter((each) => each.orgUnitId && isActive(each) && each !== hinted)
      .take(MAX_PEOPLE_SHOWN),
  ];
  const list = (accounts: Account[]): Html =>
    html`<ul class="people">${accounts.map((each) => personButton(store, each))}</ul>`;
  const others = html`${list(everyone)}
    <div class="row">
      <label for="other">Another address, outside ones too</label>
      <input id="other" name="other" type="email" autocomplete="off"><button>Use this address</button>
    </div>`;
  // Enter in the address field presses the form's first button, which must not be a person's.
  const form = html`<form method="post">
    <button hidden></button>
    ${scopeBoxes(request.scope.filter((scope) => !isIdentityScope(scope)))}
    ${hinted ? html`${list([hinted])}<details><summary>Use another account</summary>${others}</details>` : others}
    <div class="actions"><button name="cancel" value="yes" formnovalidate>Cancel</button></div>
  </form>`;
  return page(200, "Choose an account", form);
}

async function decide(context: Context, request: AuthorizationRequest): Promise<Reply> {
  const form = await formBody(context);
  const email = form.get("account") || form.get("other") || undefined;
  if (request.trigger_onepick === "true" && email && !form.has("select") && !form.has("cancel"))
    return page(200, "Select files", pickerForm(context.store, accountAt(context.store, email), request));
  const location = authorize(context.store, request, {
    email,
    pick: form.getAll("file"),
    untick: request.scope.filter((scope) => !form.getAll("scope").includes(scope)),
    cancel: form.has("cancel"),
  });
  return { status: 303, headers: { location } };
}

export const signInRoutes: Route[] = (["GET", "POST"] as const).map((method) => ({
  kind: "oauth.authorize",
  method,
  path: "/o/oauth2/v2/auth",
  async answer(context) {
    try {
      const request = requestOf(context.url);
      return method === "GET" ? chooser(context.store, request) : await decide(context, request);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return page(
        400,
        "Access blocked",
        html`<p role="alert">${error.message}</p><p><a href="${context.url.search}">Start again</a></p>`,
      );
    }
  },
}));
