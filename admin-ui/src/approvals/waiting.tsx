import { Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Empty } from "../ui/states.tsx";
import { Steady } from "../ui/steady.tsx";
import { isWaiting, Outcome } from "./outcome.tsx";
import { PendingRequest } from "./request.tsx";
import { type Approval, wish } from "./wording.ts";

/**
 * The requests that wait for an answer. No card ever moves under the pointer: a new one joins at the end, and one that
 * has ended keeps its place and its height for as long as any is waiting.
 */
export function Waiting({ approvals }: { approvals: Approval[] }): ReactNode {
  const [shown, setShown] = useState<string[]>([]);
  const waiting = approvals.filter(isWaiting).map(({ id }) => id);
  const order = waiting.length === 0 ? [] : [...new Set([...shown, ...waiting.toReversed()])];
  if (order.length !== shown.length) setShown(order);
  if (order.length === 0)
    return (
      <div className="card">
        <Empty icon={Inbox} title="Nothing is waiting for you">
          When an agent needs your approval, its exact request appears here.
        </Empty>
      </div>
    );
  return order.map((id) => {
    const approval = approvals.find((each) => each.id === id);
    const Card = waiting.includes(id) ? "article" : "div";
    return (
      <Steady key={id}>
        {approval && (
          <Card className="card padded stack">
            <h2>
              <bdi>{approval.agent.name}</bdi> {isWaiting(approval) ? "wants" : "asked"} to {wish(approval)}
            </h2>
            {isWaiting(approval) ? <PendingRequest approval={approval} /> : <Outcome approval={approval} />}
          </Card>
        )}
      </Steady>
    );
  });
}
