import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { PendingCard } from "../shell/pending-card.tsx";
import { Standalone } from "../shell/standalone.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";
import { PendingRequest } from "./request.tsx";
import { STATES, wish } from "./wording.ts";

/** Where the link in `approval_required` leads. */
export default function ApprovalPage({ id }: { id: string }): ReactNode {
  const query = useQuery(trpc.me.approvals.get.queryOptions({ id }));
  const approval = query.data;
  if (!approval) return <PendingCard query={query} />;
  const { label, tone, meaning } = STATES[approval.state];
  const pending = approval.state === "pending";
  return (
    <Standalone
      title="Approval"
      heading={
        <>
          <bdi>{approval.agent.name}</bdi> {pending ? "wants" : "asked"} to {wish(approval)}
        </>
      }
    >
      {pending ? (
        <PendingRequest approval={approval} />
      ) : (
        <>
          <Notice tone={tone} title={label}>
            {meaning}
          </Notice>
          <LinkButton href="/approvals">See all approvals</LinkButton>
        </>
      )}
    </Standalone>
  );
}
