import { useMutation } from "@tanstack/react-query";
import { BellOff, Check, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { When } from "../../ui/text.tsx";
import { formatNumber } from "../../words/format.ts";
import { auditHref, personHref } from "../links.tsx";
import { FrozenList } from "./frozen-list.tsx";
import { useOpenAlerts } from "./open-alerts.tsx";
import { Sinks } from "./sinks.tsx";
import { Thresholds } from "./thresholds.tsx";

type Alert = Outputs["alerts"]["list"]["alerts"][number];

const TITLES: Record<Alert["kind"], string> = {
  bulk_read: "Bulk read",
  refusals: "Burst of refusals",
  blocked_content: "Blocked content",
  outside_write: "Write that outsiders can see",
  pause: "All agents paused",
  freeze: "Freeze",
  new_admin: "New admin",
  sync_failing: "Directory sync failing",
  sink_failing: "Sink failing",
};

function About({ kind, text }: Alert): ReactNode {
  return (
    <>
      <strong>{TITLES[kind]}</strong>
      <p className="muted">{text}</p>
    </>
  );
}

function OpenAlerts(): ReactNode {
  const { can } = useSession();
  const query = useOpenAlerts();
  const acknowledge = useMutation(trpc.alerts.acknowledge.mutationOptions());
  const close = (alerts: Alert[]) => (): void => acknowledge.mutate({ ids: alerts.map(({ id }) => id) });
  const shown = query.data?.alerts ?? [];
  const actions = (alert: Alert): ReactNode => (
    <div className="row end wrap">
      {alert.userId && <LinkButton href={personHref(alert.userId)}>Person</LinkButton>}
      <LinkButton icon={ScrollText} href={auditHref(alert.filter)}>
        Rows
      </LinkButton>
      {can.manageWorkspace && (
        <Button icon={Check} onPress={close([alert])}>
          Acknowledge
        </Button>
      )}
    </div>
  );
  return (
    <Section
      title="Open alerts"
      description={
        <>
          An alert stays here until a super admin acknowledges it.{" "}
          <Link href={auditHref({ event: "alert" })}>The audit log keeps them all.</Link>
        </>
      }
      actions={
        can.manageWorkspace &&
        shown.length > 1 && <Button onPress={close(shown)}>Acknowledge these {shown.length}</Button>
      }
    >
      <Loaded query={query}>
        {({ alerts, total }) => (
          <>
            <Table
              label="Open alerts"
              items={alerts}
              keyOf={({ id }) => id}
              empty={<Empty icon={BellOff} title="No open alerts" />}
              columns={[
                { title: "Alert", cell: (alert) => <About {...alert} /> },
                { title: "When", width: 8.5, cell: ({ time }) => <When at={time} /> },
                { title: "Actions", kind: "actions", width: can.manageWorkspace ? 21 : 12, cell: actions },
              ]}
            />
            {total > alerts.length && (
              <p className="muted small">
                These are the newest {alerts.length} of {formatNumber(total)}.
              </p>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

export default function AlertsPage(): ReactNode {
  const { can } = useSession();
  return (
    <Page
      title="Alerts"
      description="Picket raises an alert when something may need your attention. You can also see here what admins have frozen."
    >
      <Tabs
        label="Alerts"
        tabs={[
          { id: "open", label: "Open", content: <OpenAlerts /> },
          { id: "frozen", label: "Frozen", content: <FrozenList /> },
          can.seeWorkspace && { id: "thresholds", label: "Thresholds", content: <Thresholds /> },
          can.seeWorkspace && { id: "sinks", label: "Sinks", content: <Sinks /> },
        ]}
      />
    </Page>
  );
}
