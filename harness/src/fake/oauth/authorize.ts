import { z } from "zod";
import { BadInput } from "../../input/bad-input.ts";
import { parseInput } from "../../input/parse-input.ts";
import { FAKE_APP, scopeName, scopeText } from "../app.ts";
import { checkPickerRequest, offeredFiles } from "../picker/redirect.ts";
import { isActive } from "../state/people.ts";
import { accountAt, grantFiles, type Store } from "../state/store.ts";
import { recordConsent, secret } from "./tokens.ts";

const CODE_MS = 10 * 60_000;

function isAllowedRedirect(text: string): boolean {
  const url = URL.parse(text);
  return url?.protocol === "https:" || /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(url?.origin ?? "");
}

const requestSchema = z.object({
  client_id: z.literal(FAKE_APP.clientId),
  response_type: z.literal("code"),
  redirect_uri: z.string().refine(isAllowedRedirect, "Use HTTPS, or a loopback address."),
  scope: z.string().transform((text) => [...new Set(text.split(" ").filter(Boolean).map(scopeName))]),
  state: z.string().optional(),
  nonce: z.string().optional(),
  access_type: z.enum(["online", "offline"]).optional(),
  prompt: z.string().optional(),
  login_hint: z.string().optional(),
  include_granted_scopes: z.enum(["true", "false"]).optional(),
  code_challenge: z.string().optional(),
  code_challenge_method: z.enum(["plain", "S256"]).default("plain"),
  trigger_onepick: z.enum(["true", "false"]).optional(),
  allow_multiple: z.enum(["true", "false"]).optional(),
  allow_folder_selection: z.enum(["true", "false"]).optional(),
  file_ids: z.string().optional(),
});

export type AuthorizationRequest = z.output<typeof requestSchema>;

export function requestOf(url: URL): AuthorizationRequest {
  const request = parseInput(Object.fromEntries(url.searchParams), requestSchema);
  if (request.trigger_onepick === "true") checkPickerRequest(request);
  return request;
}

/** What the person does on Google's page. */
export interface Choice {
  /** Any address, outside ones too. The request's `login_hint` by default. */
  email?: string;
  /** Scopes, as URLs or short names, that they decline. */
  untick?: readonly string[];
  /** The ids of the files that they choose, where the request opens the Picker. */
  pick?: readonly string[];
  cancel?: boolean;
  /** Sends the person back with this error, such as `admin_policy_enforced`. */
  error?: string;
}

/** These say who the person is, and cannot be unticked. */
export const isIdentityScope = (scope: string): boolean => scope === "openid" || scope.startsWith("userinfo.");

function redirectTo(request: AuthorizationRequest, answer: Record<string, string>): string {
  const url = new URL(request.redirect_uri);
  for (const [name, value] of Object.entries({ state: request.state, ...answer })) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  return url.href;
}

/** Where Google sends the browser after the person's choice. Throws `BadInput` where it would show an error. */
export function authorize(store: Store, request: AuthorizationRequest, choice: Choice): string {
  const unticked = choice.untick?.map(scopeName) ?? [];
  const allowed = request.scope.filter((scope) => isIdentityScope(scope) || !unticked.includes(scope));
  if (choice.cancel || choice.error || allowed.length === 0) {
    return redirectTo(request, { error: choice.error ?? "access_denied" });
  }
  const email = choice.email || request.login_hint;
  if (!email) throw new BadInput("No account was given. Choose a person, or enter an address.");
  const account = accountAt(store, email);
  if (!isActive(account)) throw new BadInput(`The account ${account.email} is disabled. Choose another.`);

  const earlier = store.state.consents.get(account.id)?.scopes ?? [];
  const asksAfresh = request.prompt?.includes("consent") || allowed.some((scope) => !earlier.includes(scope));
  const all = recordConsent(store, { accountId: account.id, scopes: allowed }).scopes;
  const scopes = request.include_granted_scopes === "true" ? all : allowed;
  const code = secret("4/");
  store.state.codes.set(code, {
    accountId: account.id,
    scopes,
    redirectUri: request.redirect_uri,
    expiresAt: store.now().getTime() + CODE_MS,
    offline: request.access_type === "offline" && asksAfresh,
    nonce: request.nonce,
    challenge: request.code_challenge
      ? { value: request.code_challenge, method: request.code_challenge_method }
      : undefined,
  });
  const answer = { code, scope: scopeText(scopes) };
  if (request.trigger_onepick !== "true") return redirectTo(request, answer);
  const offered = offeredFiles(store, account, request).map(({ file }) => file.id);
  const picked = offered.filter((id) => choice.pick?.includes(id));
  grantFiles(store, account.id, picked);
  return redirectTo(request, { ...answer, picked_file_ids: picked.join(",") });
}
