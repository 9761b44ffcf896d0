import { TRPCError } from "@trpc/server";
import type { Core } from "../platform/core.ts";
import { type Admin, adminOf } from "../records/roles/admin.ts";
import { adminOfToken } from "../records/roles/admin-tokens.ts";
import { isCrossSite, type SignedInUser, sessionOf } from "../sign-in/sessions.ts";

/** A session has a user and perhaps a role, a token has only a role, and anyone else has a problem. */
export interface Principal {
  user: SignedInUser | null;
  admin: Admin | null;
  problem?: TRPCError;
}

function nobody(code: TRPCError["code"], message: string): Principal {
  return { user: null, admin: null, problem: new TRPCError({ code, message }) };
}

/** Agents' credentials are in another table, which is never consulted here. A bad bearer never falls back to a cookie. */
export async function principalOf(core: Core, request: Request): Promise<Principal> {
  const [, bearer] = /^bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "") ?? [];
  if (bearer) {
    const admin = await adminOfToken(core, bearer);
    if (admin) return { user: null, admin };
    return nobody(
      "UNAUTHORIZED",
      "This is not a live admin token: it has expired or was revoked, its creator is frozen or no longer an active super admin, or it is an agent's. A super admin can create one under Settings.",
    );
  }
  const user = await sessionOf(core, request);
  if (user) return { user, admin: await adminOf(core.db, user) };
  if (request.headers.has("cookie") && isCrossSite(core.config, request))
    return nobody(
      "FORBIDDEN",
      `The request did not come from Picket's own pages. Open ${core.config.url} and try there.`,
    );
  return nobody(
    "UNAUTHORIZED",
    "You are not signed in. Sign in again. A script needs an admin token in its Authorization header.",
  );
}
