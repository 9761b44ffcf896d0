import { useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { ApproveDialog } from "./approve-dialog.tsx";
import { RegisteredClients } from "./clients.tsx";
import { ApprovedList, labelOf, type Request, Requests, suggestedFor } from "./lists.tsx";

export default function AgentsPage(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.agents.list.queryOptions());
  const [dialog, open] = useDialog();
  const approve = (request: Request): void =>
    open((close) => (
      <ApproveDialog
        kind="client"
        title={
          <>
            Approve <bdi>{labelOf(request)}</bdi>
          </>
        }
        suggested={suggestedFor(request)}
        entry={async () => request.entry}
        onClose={close}
      >
        <Notice title="A client chooses its own name">
          What you approve is this id: <code>{request.entry}</code>
        </Notice>
      </ApproveDialog>
    ));
  return (
    <Page title="Agents" description="Which AI clients people may connect to their Drive.">
      <Loaded query={query}>
        {(listing) => (
          <>
            <Requests
              listing={listing}
              noun="agent"
              iconOf={() => Bot}
              mayApprove={() => can.manageWorkspace}
              approve={approve}
              dismiss={(entry) => api.agents.dismiss.mutate({ entry })}
            />
            <ApprovedList approved={listing.approved} iconOf={() => Bot} />
            <RegisteredClients />
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
