/** The one scope. What a token can do is decided by policy on each call, and not by what it was granted. */
export const SCOPE = "drive";

export const OAUTH_ROUTES = {
  authorization: "/oauth/authorize",
  token: "/oauth/token",
  registration: "/oauth/register",
  revocation: "/oauth/revoke",
  jwks: "/oauth/jwks",
} as const;

/** The provider's cookie is sent only at and below this path, which is how a request is tied to one browser. */
export const interactionPath = (uid: string): string => `/oauth/interaction/${uid}`;

export const consentPath = (uid: string): string => `/consent/${uid}`;

export const returnPath = (uid: string): string => `${interactionPath(uid)}/finish`;
