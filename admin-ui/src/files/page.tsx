import { useQuery } from "@tanstack/react-query";
import { HardDrive, Plus, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "../api/client.ts";
import { GoogleError } from "../shell/google-error.tsx";
import { Button } from "../ui/button.tsx";
import { MoreMenu } from "../ui/menu.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Notice } from "../ui/status.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { AccessReason, CONNECTION_TERMS, ConnectDrive } from "./connect-drive.tsx";
import { DisconnectDialog } from "./disconnect-dialog.tsx";
import { PickResults } from "./pick-results.tsx";
import { PickTable } from "./pick-table.tsx";
import { type Me, Standing } from "./standing.tsx";
import { usePicker } from "./use-picker.tsx";

function WiderAccess({ me: { settings, grants } }: { me: Me }): ReactNode {
  if (settings?.access !== "sources") return null;
  if (grants.sources === "connected")
    return (
      <Notice tone="accent" title="Wider access is on">
        Agents that are not limited to assigned files can also search and read files that you have not picked, in the
        sources that your admin has approved. They can change or copy a file only if you have picked it.
      </Notice>
    );
  return (
    <Notice tone="accent" title="Your agents need wider access to Drive" action={<ConnectDrive access="sources" />}>
      {CONNECTION_TERMS.sources}
      <AccessReason reason={settings.accessReason} />
    </Notice>
  );
}

export default function FilesPage(): ReactNode {
  const me = useQuery(trpc.me.get.queryOptions());
  const agents = useQuery(trpc.me.agents.list.queryOptions());
  const picking = usePicker();
  const [dialog, open] = useDialog();
  const disconnect = (): void =>
    open((close) => <DisconnectDialog run={() => api.me.disconnect.mutate()} onClose={close} />);
  const actions = me.data?.connectedAt && (
    <>
      {me.data.grants.picked === "connected" && (
        <Button variant="primary" icon={Plus} isPending={picking.isPending} onPress={picking.open}>
          Pick files
        </Button>
      )}
      <MoreMenu
        about="the Drive connection"
        commands={[{ label: "Disconnect Drive…", icon: Unplug, danger: true, run: disconnect }]}
      />
    </>
  );
  return (
    <Page
      title="My files"
      description="Picking a Drive file lets your agents use it. This page lists your picks, and says whether each one can be used right now."
      actions={actions}
    >
      <GoogleError />
      <PickResults results={picking.results} dismiss={picking.dismiss} />
      {picking.picker}
      <Loaded query={me}>
        {(mine) => (
          <>
            <Standing me={mine} />
            <WiderAccess me={mine} />
            {mine.grants.picked === "ended" && (
              <Notice
                tone="warn"
                title="Google has ended the connection to Drive"
                action={<ConnectDrive access="picked" again />}
              >
                Your picks will not work until you reconnect. Google may then need you to pick them again.
              </Notice>
            )}
            {mine.grants.picked === "none" ? (
              <div className="card">
                <Empty icon={HardDrive} title="Connect Drive to pick files" action={<ConnectDrive access="picked" />}>
                  {CONNECTION_TERMS.picked}
                </Empty>
              </div>
            ) : (
              <Loaded query={agents}>
                {(list) => (
                  <PickTable agents={list} wide={mine.settings?.access === "sources"} pickInFolder={picking.openIn} />
                )}
              </Loaded>
            )}
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
