import type { ReactNode } from "react";
import { LinkButton } from "../ui/button.tsx";
import { GoogleError } from "./google-error.tsx";
import { here } from "./navigate.ts";
import { Standalone } from "./standalone.tsx";
import { hrefOf } from "./use-url-state.ts";

/** Where to go once signed in: always a path of this site. */
export function destination(): string {
  if (location.pathname !== "/sign-in") return here();
  const next = URL.parse(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
  const usable = next?.origin === location.origin && !/^\/(\/|sign-in)/.test(next.pathname);
  return usable ? next.pathname + next.search : "/";
}

export function SignIn(): ReactNode {
  return (
    <Standalone title="Sign in">
      <p className="muted">
        Picket decides which of your Google Drive files AI agents can use. Sign in with your work account.
      </p>
      <GoogleError />
      <LinkButton variant="primary" href={hrefOf("/auth/sign-in", { next: destination() })}>
        Sign in with Google
      </LinkButton>
    </Standalone>
  );
}
