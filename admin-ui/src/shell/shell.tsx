import { useMutation, useQuery } from "@tanstack/react-query";
import {
  Blocks,
  Bot,
  ChartColumn,
  ChevronsUpDown,
  FileSearch,
  Files,
  HardDrive,
  Inbox,
  KeyRound,
  LogOut,
  type LucideIcon,
  MailQuestion,
  ScanSearch,
  ScrollText,
  Send,
  Settings,
  Siren,
  SlidersHorizontal,
  Users,
} from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "react-aria-components/Button";
import { Link } from "react-aria-components/Link";
import { VisuallyHidden } from "react-aria-components/VisuallyHidden";
import { useLocation } from "wouter";
import { AlertCount } from "../admin/incidents/open-alerts.tsx";
import { trpc } from "../api/client.ts";
import { Menu } from "../ui/menu.tsx";

import { Badge, Notice } from "../ui/status.tsx";
import { Avatar, Name } from "../ui/text.tsx";
import { ROLES } from "../words/roles.ts";
import { Boundary } from "./boundary.tsx";
import { useSession } from "./session.ts";
import { Brand } from "./standalone.tsx";

type Destination = [href: string, label: string, icon: LucideIcon];

const ADMIN: Destination[] = [
  ["/admin", "Overview", ChartColumn],
  ["/admin/alerts", "Alerts", Siren],
  ["/admin/policy", "Policy", SlidersHorizontal],
  ["/admin/sources", "Sources", HardDrive],
  ["/admin/agents", "Agents", Blocks],
  ["/admin/requests", "Requests", MailQuestion],
  ["/admin/people", "People", Users],
  ["/admin/files", "Files", FileSearch],
  ["/admin/keys", "Keys and agents", KeyRound],
  ["/admin/explain", "Explain", ScanSearch],
  ["/admin/audit", "Audit", ScrollText],
];
const SETTINGS: Destination = ["/admin/settings", "Settings", Settings];
const OWN: Destination[] = [
  ["/files", "My files", Files],
  ["/agents", "My agents", Bot],
  ["/approvals", "Approvals", Inbox],
  ["/requests", "My requests", Send],
];

/** On a phone the links are a strip that scrolls. Not scrollIntoView, which would move where Tab starts. */
function centre(link: HTMLAnchorElement | null): void {
  const strip = link?.closest("nav");
  if (link && strip) strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
}

function Waiting({ amount }: { amount: number }): ReactNode {
  return (
    amount > 0 && (
      <span className="push">
        <Badge tone="warn">
          {amount}
          <VisuallyHidden elementType="span"> waiting</VisuallyHidden>
        </Badge>
      </span>
    )
  );
}

function WaitingApprovals(): ReactNode {
  const { data = [] } = useQuery(trpc.me.approvals.list.queryOptions(undefined, { refetchInterval: 60_000 }));
  return <Waiting amount={data.filter(({ state, voided }) => state === "pending" && !voided).length} />;
}

function WaitingRequests(): ReactNode {
  const { data } = useQuery(trpc.requests.list.queryOptions(undefined, { refetchInterval: 60_000 }));
  return <Waiting amount={data?.waiting.length ?? 0} />;
}

function Links({ destinations }: { destinations: Destination[] }): ReactNode {
  const [path] = useLocation();
  const isCurrent = (href: string): boolean => path === href || (href !== "/admin" && path.startsWith(`${href}/`));
  return (
    <ul>
      {destinations.map(([href, label, Icon]) => (
        <li key={href}>
          <Link href={href} aria-current={isCurrent(href) ? "page" : undefined} ref={isCurrent(href) ? centre : null}>
            <Icon />
            {label}
            {href === "/approvals" && <WaitingApprovals />}
            {href === "/admin/alerts" && <AlertCount />}
            {href === "/admin/requests" && <WaitingRequests />}
          </Link>
        </li>
      ))}
    </ul>
  );
}

async function signOut(): Promise<void> {
  const response = await fetch("/auth/sign-out", { method: "POST" }).catch(() => null);
  if (!response?.ok) throw new Error("Picket could not sign you out, so you are still signed in. Try again.");
  location.assign("/sign-in");
}

function Account(): ReactNode {
  const { user, role } = useSession();
  const { mutate } = useMutation({ mutationFn: signOut, meta: { changesNothing: true } });
  const name = user.name || user.email;
  return (
    <Menu commands={[{ label: "Sign out", icon: LogOut, run: () => mutate() }]}>
      <Button className="account">
        <VisuallyHidden elementType="span">Account:</VisuallyHidden>
        <Avatar name={name} />
        <span className="grow">
          <Name>{name}</Name>
          <Name muted>{role ? ROLES[role].label : user.email}</Name>
        </span>
        <ChevronsUpDown className="muted" />
      </Button>
    </Menu>
  );
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { role, can, frozen } = useSession();
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  // As after a real page load: start at the top, where a screen reader starts too.
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    main.current?.focus();
    main.current?.scrollTo(0, 0);
    scrollTo(0, 0);
  }, [path]);
  return (
    <div className="shell">
      <header className="sidebar">
        <a className="skip" href="#main">
          Skip to the page
        </a>
        <Brand />
        <nav aria-label="Main">
          {role && (
            <>
              <p>Admin</p>
              <Links destinations={can.seeWorkspace ? [...ADMIN, SETTINGS] : ADMIN} />
              <p>Personal</p>
            </>
          )}
          <Links destinations={OWN} />
        </nav>
        <Account />
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        {frozen && (
          <div className="page above">
            <Notice tone="bad" title="An admin has frozen your account">
              Your agents, and any admin role that you have, will not work until an admin unfreezes it.
            </Notice>
          </div>
        )}
        <Boundary key={path}>{children}</Boundary>
      </main>
    </div>
  );
}
