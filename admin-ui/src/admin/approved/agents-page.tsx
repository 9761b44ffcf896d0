import { useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { ApproveDialog } from "./approve-dialog.tsx";
import { ClientChoice, usualChoice } from "./client-choice.tsx";
import { RegisteredClients } from "./clients.tsx";
import { ApprovedList, labelOf, type Request, Requests, suggestedFor } from "./lists.tsx";

function ApproveClient({ request, onClose }: { request: Request; onClose(): void }): ReactNode {
  const [entry, setEntry] = useState(usualChoice(request));
  const title = (
    <>
      Approve <bdi>{labelOf(request)}</bdi>
    </>
  );
  return (
    <ApproveDialog
      kind="client"
      title={title}
      suggested={suggestedFor(request)}
      entry={async () => entry}
      onClose={onClose}
    >
      <ClientChoice client={request} value={entry} onChange={setEntry} />
    </ApproveDialog>
  );
}

export default function AgentsPage(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.agents.list.queryOptions());
  const [dialog, open] = useDialog();
  const approve = (request: Request): void => open((close) => <ApproveClient request={request} onClose={close} />);
  return (
    <Page
      title="Agents"
      description="Choose which agents people may connect to their Drive. An agent is an AI program, such as Claude or ChatGPT."
    >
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
            <ApprovedList listing={listing} iconOf={() => Bot} />
            <RegisteredClients />
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
