/** Why a visit to Google came to nothing. It goes to the page that the person came from, as `?error=`. */
export type SignInError =
  | "expired"
  | "cancelled"
  | "blocked_by_admin"
  | "other_workspace"
  | "inactive"
  | "not_set_up"
  | "wrong_account"
  | "scope_missing"
  | "scope_too_wide"
  | "not_allowed"
  | "google_unavailable"
  | "too_many_requests";

export class SignInRefused extends Error {
  readonly code: SignInError;

  constructor(code: SignInError) {
    super(code);
    this.name = "SignInRefused";
    this.code = code;
  }
}
