import { useQuery } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { ActionDialog } from "../ui/dialog.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Name, When } from "../ui/text.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { outcomeLabel } from "../words/outcomes.ts";
import { PendingRequest } from "./request.tsx";
import { type Approval, STATES, wish } from "./wording.ts";

function Answered({
  title,
  approvals,
  withdraw,
}: {
  title: string;
  approvals: Approval[];
  withdraw?(approval: Approval): void;
}): ReactNode {
  if (approvals.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="card list">
        {approvals.map((approval) => {
          const { id, agent, request, state, outcome, decidedAt, createdAt } = approval;
          return (
            <li key={id}>
              <div className="grow">
                <strong>
                  <bdi>{agent.name}</bdi>
                </strong>{" "}
                asked to {wish(approval)}
                {request?.file && <Name muted>{request.file.name}</Name>}
              </div>
              <span className="muted small">
                <When at={decidedAt ?? createdAt} />
              </span>
              <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
              {outcome && outcome !== "allowed" && <Badge tone="warn">{outcomeLabel(outcome)}</Badge>}
              {withdraw && <Button onPress={() => withdraw(approval)}>Withdraw</Button>}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export default function ApprovalsPage(): ReactNode {
  const query = useQuery(trpc.me.approvals.list.queryOptions(undefined, { refetchInterval: 10_000 }));
  const [dialog, open] = useDialog();
  const withdraw = ({ id, agent }: Approval): void =>
    open((close) => (
      <ActionDialog
        title="Withdraw this approval?"
        action="Withdraw"
        danger
        run={() => api.me.approvals.withdraw.mutate({ id })}
        onClose={close}
      >
        <p>
          <bdi>{agent.name}</bdi> will have to ask you again.
        </p>
      </ActionDialog>
    ));
  return (
    <Page
      title="Approvals"
      description="Calls that your admin wants you to confirm first. An agent can never approve for itself."
    >
      <Loaded query={query}>
        {(approvals) => {
          // Oldest first, so that a new request never slides under the pointer.
          const {
            pending = [],
            live = [],
            ended = [],
          } = Object.groupBy(approvals, ({ state }) =>
            state === "pending" ? state : state === "allowed" || state === "standing" ? "live" : "ended",
          );
          return (
            <>
              {pending.length === 0 && (
                <div className="card">
                  <Empty icon={Inbox} title="Nothing is waiting for you">
                    When an agent needs your approval, its exact request appears here.
                  </Empty>
                </div>
              )}
              {pending.toReversed().map((approval) => (
                <article key={approval.id} className="card padded stack">
                  <h2>
                    <bdi>{approval.agent.name}</bdi> wants to {wish(approval)}
                  </h2>
                  <PendingRequest approval={approval} />
                </article>
              ))}
              <Answered title="In force" approvals={live} withdraw={withdraw} />
              <Answered title="Earlier" approvals={ended} />
            </>
          );
        }}
      </Loaded>
      {dialog}
    </Page>
  );
}
