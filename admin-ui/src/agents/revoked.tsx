import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { Section } from "../ui/page.tsx";
import { When } from "../ui/text.tsx";
import { distinctName } from "../words/agents.ts";
import { type FetchReads, FilesRead } from "./reads.tsx";

/** What a key has read matters most just after it has been revoked. */
export function RevokedAgents({
  agents,
  reads,
}: {
  agents: Outputs["people"]["get"]["revokedAgents"];
  reads: FetchReads;
}): ReactNode {
  if (agents.length === 0) return null;
  return (
    <Section title="Revoked in the last 30 days">
      <ul className="card list">
        {agents.map((agent) => {
          const name = distinctName(agent, agents);
          return (
            <li key={agent.id}>
              <div className="grow">
                <bdi>{name}</bdi>
                <p className="muted small">
                  {agent.clientId === null ? "Key revoked" : "Disconnected"} <When at={agent.revokedAt} />
                </p>
              </div>
              <FilesRead agent={{ id: agent.id, name }} reads={reads} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
