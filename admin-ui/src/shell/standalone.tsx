import { type ReactNode, use } from "react";
import { Link } from "react-aria-components/Link";
import logo from "../logo.svg";
import { here } from "./navigate.ts";
import { SessionContext } from "./session.ts";
import { hrefOf } from "./use-url-state.ts";

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={logo} alt="" width={24} height={24} />
      Picket
    </span>
  );
}

/** A page that asks one thing, with nothing else on it. */
export function Standalone({
  title,
  heading = title,
  children,
}: {
  title: string;
  heading?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const session = use(SessionContext);
  return (
    <main className="standalone">
      <title>{`${title} · Picket`}</title>
      <Brand />
      <div className="card stack">
        <h1>{heading}</h1>
        {children}
      </div>
      {session && (
        <footer>
          Signed in as <bdi>{session.user.email}</bdi>.{" "}
          <Link href={hrefOf("/auth/sign-in", { next: here() })} className="subtle nowrap">
            Use another account
          </Link>
        </footer>
      )}
    </main>
  );
}
