import { useQuery } from "@tanstack/react-query";
import { ScanSearch, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import { api, trpc } from "../../api/client.ts";
import { DisconnectDialog } from "../../files/disconnect-dialog.tsx";
import { useSession } from "../../shell/session.ts";
import { hrefOf } from "../../shell/use-url-state.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { formatNumber } from "../../words/format.ts";
import { ROLES } from "../../words/roles.ts";
import { AuditRows } from "../audit/rows.tsx";
import { FreezeButton, FrozenNotice } from "../incidents/freeze.tsx";
import { RevokePersonButton } from "../incidents/revoke-person.tsx";
import { type Person, PersonAgents, PersonPicks, PersonPolicy } from "./person-tabs.tsx";

function summary({ email, orgUnitPath, role, grants }: Person): string {
  const states = Object.values(grants);
  const drive = states.includes("ended")
    ? "Google has ended their Drive connection"
    : states.includes("connected")
      ? "Drive connected"
      : "Drive not connected";
  return [email, orgUnitPath, role && ROLES[role].label, drive].filter(Boolean).join(" · ");
}

export default function PersonPage(): ReactNode {
  const { id: userId = "" } = useParams();
  const { can } = useSession();
  const query = useQuery(trpc.people.get.queryOptions({ userId }));
  const [dialog, open] = useDialog();
  const shown = query.data;
  const actions = shown && (
    <>
      <LinkButton icon={ScanSearch} href={hrefOf("/admin/explain", { user: shown.email })}>
        Explain a file
      </LinkButton>
      {can.edit && shown.connectedAt && (
        <Button
          icon={Unplug}
          onPress={() =>
            open((close) => <DisconnectDialog run={() => api.people.disconnect.mutate({ userId })} onClose={close} />)
          }
        >
          Disconnect Drive
        </Button>
      )}
      {can.edit && <RevokePersonButton userId={userId} email={shown.email} />}
      <FreezeButton kind="user" target={userId} label={shown.email} />
    </>
  );
  return (
    <Page
      title={shown ? shown.name || shown.email : "Person"}
      description={shown && <bdi>{summary(shown)}</bdi>}
      actions={actions}
    >
      <Loaded query={query}>
        {(person) => (
          <>
            {person.status !== "active" && (
              <Notice tone="warn">
                This account is {person.status} at Google, so it cannot sign in and none of its agents work.
              </Notice>
            )}
            <FrozenNotice kind="user" target={userId} />
            <Tabs
              label="About this person"
              tabs={[
                { id: "policy", label: "Policy", content: <PersonPolicy person={person} /> },
                {
                  id: "picks",
                  label: `Picks (${formatNumber(person.picks)})`,
                  content: <PersonPicks person={person} />,
                },
                {
                  id: "agents",
                  label: `Agents (${formatNumber(person.agents)})`,
                  content: <PersonAgents person={person} />,
                },
                { id: "activity", label: "Activity", content: <AuditRows filter={{ user: person.id }} /> },
              ]}
            />
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
