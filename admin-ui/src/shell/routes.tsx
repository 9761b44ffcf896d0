import { Compass, Lock } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { useSession } from "./session.ts";
import { Shell } from "./shell.tsx";

const Consent = lazy(() => import("../consent/page.tsx"));
const PickRequest = lazy(() => import("../files/request-page.tsx"));
const Approval = lazy(() => import("../approvals/approval-page.tsx"));

const OWN_PAGES = {
  "/files": lazy(() => import("../files/page.tsx")),
  "/agents": lazy(() => import("../agents/page.tsx")),
  "/approvals": lazy(() => import("../approvals/page.tsx")),
};

const ADMIN_PAGES = {
  "/admin": lazy(() => import("../admin/overview/page.tsx")),
  "/admin/policy": lazy(() => import("../admin/policy/page.tsx")),
  "/admin/policy/history": lazy(() => import("../admin/policy/history-page.tsx")),
  "/admin/sources": lazy(() => import("../admin/approved/sources-page.tsx")),
  "/admin/agents": lazy(() => import("../admin/approved/agents-page.tsx")),
  "/admin/people": lazy(() => import("../admin/people/page.tsx")),
  "/admin/people/:id": lazy(() => import("../admin/people/person-page.tsx")),
  "/admin/explain": lazy(() => import("../admin/explain/page.tsx")),
  "/admin/audit": lazy(() => import("../admin/audit/page.tsx")),
  "/admin/settings": lazy(() => import("../admin/settings/page.tsx")),
};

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
  const pages = { ...OWN_PAGES, ...(role ? ADMIN_PAGES : { "/admin/*?": ForAdmins }) };
  return (
    <Switch>
      <Route path="/consent/:uid">{({ uid }) => <Consent uid={uid} />}</Route>
      <Route path="/approvals/:id">{({ id }) => <Approval id={id} />}</Route>
      <Route path="/pick" component={PickRequest} />
      <Route>
        <Shell>
          <Switch>
            {Object.entries(pages).map(([path, page]) => (
              <Route key={path} path={path} component={page} />
            ))}
            <Route component={NotFound} />
          </Switch>
        </Shell>
      </Route>
    </Switch>
  );
}
