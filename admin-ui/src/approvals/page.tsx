import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { ActionDialog } from "../ui/dialog.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { When } from "../ui/text.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { outcomeLabel } from "../words/outcomes.ts";
import { AboutFile, isWaiting, standingOf, UndoDenial } from "./outcome.tsx";
import { Waiting } from "./waiting.tsx";
import { type Approval, wish } from "./wording.ts";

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
          const { id, agent, voided, outcome, decidedAt, createdAt } = approval;
          const { label, tone, meaning } = standingOf(approval);
          return (
            <li key={id}>
              <div className="grow">
                <strong>
                  <bdi>{agent.name}</bdi>
                </strong>{" "}
                asked to {wish(approval)}
                <AboutFile approval={approval} />
                {voided && <p className="muted small">{meaning}</p>}
              </div>
              <span className="muted small">
                <When at={decidedAt ?? createdAt} />
              </span>
              <Badge tone={tone}>{label}</Badge>
              {outcome && outcome !== "allowed" && <Badge tone="warn">{outcomeLabel(outcome)}</Badge>}
              <UndoDenial approval={approval} />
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
      description="Your agents must ask you before they do some things, and their requests appear here. Picket gives an agent no way to answer for you."
    >
      <Loaded query={query}>
        {(approvals) => {
          const { live = [], ended = [] } = Object.groupBy(
            approvals.filter((approval) => !isWaiting(approval)),
            ({ state, voided }) => (!voided && (state === "allowed" || state === "standing") ? "live" : "ended"),
          );
          return (
            <>
              <Waiting approvals={approvals} />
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
