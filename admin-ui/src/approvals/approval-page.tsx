import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { PendingCard } from "../shell/pending-card.tsx";
import { Standalone } from "../shell/standalone.tsx";
import { LinkButton } from "../ui/button.tsx";
import { isWaiting, Outcome } from "./outcome.tsx";
import { PendingRequest } from "./request.tsx";
import { wish } from "./wording.ts";

/** Where the link in `approval_required` leads. */
export default function ApprovalPage({ id }: { id: string }): ReactNode {
  const query = useQuery(trpc.me.approvals.get.queryOptions({ id }, { refetchInterval: 10_000 }));
  const approval = query.data;
  if (!approval) return <PendingCard query={query} />;
  const pending = isWaiting(approval);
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
          <Outcome approval={approval} />
          <LinkButton href="/approvals">See all approvals</LinkButton>
        </>
      )}
    </Standalone>
  );
}
