import { Compass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { type Chunk, chunk, Deferred } from "./deferred.tsx";
import { useSession } from "./session.ts";
import { Shell } from "./shell.tsx";

const CONSENT = chunk(() => import("../consent/page.tsx"));
const PICK_REQUEST = chunk(() => import("../files/request-page.tsx"));
const APPROVAL = chunk(() => import("../approvals/approval-page.tsx"));

const OWN_PAGES: Record<string, Chunk<object>> = {
  "/files": chunk(() => import("../files/page.tsx")),
  "/agents": chunk(() => import("../agents/page.tsx")),
  "/requests": chunk(() => import("../requests/page.tsx")),
  "/approvals": chunk(() => import("../approvals/page.tsx")),
};

const ADMIN_PAGES: Record<string, Chunk<object>> = {
  "/admin": chunk(() => import("../admin/overview/page.tsx")),
  "/admin/policy": chunk(() => import("../admin/policy/page.tsx")),
  "/admin/policy/history": chunk(() => import("../admin/policy/history-page.tsx")),
  "/admin/sources": chunk(() => import("../admin/approved/sources-page.tsx")),
  "/admin/agents": chunk(() => import("../admin/approved/agents-page.tsx")),
  "/admin/requests": chunk(() => import("../admin/requests/page.tsx")),
  "/admin/people": chunk(() => import("../admin/people/page.tsx")),
  "/admin/people/:id": chunk(() => import("../admin/people/person-page.tsx")),
  "/admin/alerts": chunk(() => import("../admin/incidents/alerts-page.tsx")),
  "/admin/files": chunk(() => import("../admin/incidents/files-page.tsx")),
  "/admin/keys": chunk(() => import("../admin/incidents/keys-page.tsx")),
  "/admin/explain": chunk(() => import("../admin/explain/page.tsx")),
  "/admin/audit": chunk(() => import("../admin/audit/page.tsx")),
  "/admin/settings": chunk(() => import("../admin/settings/page.tsx")),
};

/** Lets a page's script arrive while the session is still being asked for. */
export function preloadPage(path: string): void {
  (OWN_PAGES[path] ?? ADMIN_PAGES[path])?.preload();
}

function ForAdmins(): ReactNode {
  return (
    <Page title="For admins">
      <Empty
        icon={Lock}
        title="Your account has no admin role"
        action={<LinkButton href="/files">Go to My files</LinkButton>}
      >
        A super admin can give you one in Settings.
      </Empty>
    </Page>
  );
}

function NotFound(): ReactNode {
  return (
    <Page title="Page not found">
      <Empty
        icon={Compass}
        title="There is nothing at this address"
        action={<LinkButton href="/">Go to the start</LinkButton>}
      />
    </Page>
  );
}

export function Routes(): ReactNode {
  const { role } = useSession();
  const pages = { ...OWN_PAGES, ...(role && ADMIN_PAGES) };
  return (
    <Switch>
      <Route path="/consent/:uid">{({ uid }) => <Deferred of={CONSENT} props={{ uid }} />}</Route>
      <Route path="/approvals/:id">{({ id }) => <Deferred of={APPROVAL} props={{ id }} />}</Route>
      <Route path="/pick">
        <Deferred of={PICK_REQUEST} props={{}} />
      </Route>
      <Route>
        <Shell>
          <Switch>
            {Object.entries(pages).map(([path, page]) => (
              <Route key={path} path={path}>
                <Deferred of={page} props={{}} />
              </Route>
            ))}
            <Route path="/admin/*?" component={role ? NotFound : ForAdmins} />
            <Route component={NotFound} />
          </Switch>
        </Shell>
      </Route>
    </Switch>
  );
}
