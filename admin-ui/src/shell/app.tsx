import { type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { useVisit } from "../api/use-visit.ts";
import { Loading, Problem } from "../ui/states.tsx";
import { Boundary } from "./boundary.tsx";
import { navigate } from "./navigate.ts";
import { Routes } from "./routes.tsx";
import { SessionContext, sessionOf } from "./session.ts";
import { destination, SignIn } from "./sign-in.tsx";
import { Standalone } from "./standalone.tsx";

function Redirect({ to }: { to: string }): ReactNode {
  useEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}

function Content({ visit }: { visit: ReturnType<typeof useVisit> }): ReactNode {
  const [path] = useLocation();
  if (!visit.data && !visit.error) return <Loading />;
  if (!visit.data)
    return (
      <Standalone title="Picket is not available">
        <Problem error={visit.error} retry />
      </Standalone>
    );
  const session = sessionOf(visit.data);
  if (!session || (path === "/sign-in" && location.search.includes("error="))) return <SignIn />;
  if (path === "/sign-in") return <Redirect to={destination()} />;
  if (path === "/") return <Redirect to={(session.role ? "/admin" : "/files") + location.search} />;
  return (
    <SessionContext value={session}>
      <Routes />
    </SessionContext>
  );
}

export function App(): ReactNode {
  const visit = useVisit();
  const banner = visit.data?.banner;
  return (
    <div className="frame">
      {banner && (
        <aside className="banner" aria-label="Notice">
          {banner}
        </aside>
      )}
      <Boundary>
        <Content visit={visit} />
      </Boundary>
    </div>
  );
}
