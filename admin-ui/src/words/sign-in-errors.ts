import type { SignInError } from "@picket/server/sign-in/sign-in-error.ts";

export const SIGN_IN_ERRORS: Record<SignInError, string> = {
  expired: "Signing in at Google took too long, or was started in another browser. Start again from this page.",
  cancelled: "You cancelled at Google, so nothing has changed.",
  blocked_by_admin:
    "Your Workspace blocks this app. A Workspace admin can trust Picket under API controls in Google’s Admin console.",
  other_workspace: "That account is not part of this Workspace. Try again with your work account.",
  inactive: "That account is suspended or deleted. A Workspace admin can restore it.",
  not_set_up: "Picket is still being set up. Its first admin needs to sign in and connect the directory.",
  wrong_account: "You chose a different Google account from the one signed in here. Try again and choose the same one.",
  scope_missing: "A permission was left unticked on Google’s page. Try again and leave it ticked.",
  scope_too_wide:
    "Google granted more than Picket asked for, so Picket kept none of it. Remove Picket from your Google account’s connections, then try again.",
  not_allowed: "Your policy or role does not allow that connection. A Workspace admin can change this.",
  google_unavailable: "Google could not be reached. Try again in a moment.",
  too_many_requests: "There have been too many attempts from this network. Wait a minute, then try again.",
};
