import type { Access } from "@picket/server/rules/policy/settings.ts";
import { Bot, KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { ActionDialog } from "../ui/dialog.tsx";
import { Empty } from "../ui/states.tsx";
import { Badge, Tile } from "../ui/status.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { distinctName } from "../words/agents.ts";
import { count, formatDate, formatRelative } from "../words/format.ts";
import { type FetchReads, FilesRead } from "./reads.tsx";

export type Agent = Outputs["me"]["agents"]["list"][number];

/** A person reaches their own agents by one set of procedures, and an admin by another. */
interface AgentAccess {
  reads: FetchReads;
  revoke: ((agentId: string) => Promise<unknown>) | null;
  /** Only the agent's own person chooses which files it may use. */
  changeFiles?(agent: Agent): void;
}

const hasExpired = ({ expiresAt }: Agent): boolean => expiresAt !== null && Date.parse(expiresAt) <= Date.now();

const EVERYTHING: Record<Access, string> = {
  picked: "Sees all picked files",
  sources: "Sees any file that policy allows, picked or not",
};

function describe(agent: Agent, access: Access): string {
  const { sees, assignedPicks, lastUsedAt, expiresAt } = agent;
  return [
    sees === "all" ? EVERYTHING[access] : `Sees ${count(assignedPicks, "assigned file")}`,
    lastUsedAt ? `last used ${formatRelative(lastUsedAt)}` : "never used",
    ...(expiresAt && !hasExpired(agent) ? [`expires ${formatDate(expiresAt)}`] : []),
  ].join(" · ");
}

export function AgentList({
  agents,
  access,
  reads,
  revoke,
  changeFiles,
  empty,
}: AgentAccess & { agents: Agent[]; access: Access; empty: string }): ReactNode {
  const [dialog, open] = useDialog();
  const confirm = ({ id, name, kind }: Agent, verb: string): void =>
    open((close) => (
      <ActionDialog
        title={
          <>
            {verb} <bdi>{name}</bdi>?
          </>
        }
        action={verb}
        danger
        run={async () => revoke?.(id)}
        onClose={close}
      >
        <p>
          Its next call will be refused.{" "}
          {kind === "key"
            ? "A revoked key cannot be restored."
            : "It will have to be connected again before it can work."}
        </p>
      </ActionDialog>
    ));
  return (
    <div className="card">
      {agents.length === 0 ? (
        <Empty icon={Bot} title="No agent is connected">
          {empty}
        </Empty>
      ) : (
        <ul className="list" aria-label="Connected agents">
          {agents.map((listed) => {
            const agent = { ...listed, name: distinctName(listed, agents) };
            const verb = agent.kind === "key" ? "Revoke" : "Disconnect";
            return (
              <li key={agent.id}>
                <Tile icon={agent.kind === "key" ? KeyRound : Bot} tone={agent.kind === "key" ? "neutral" : "accent"} />
                <div className="grow">
                  <strong className="row wrap">
                    <bdi>{agent.name}</bdi>
                    {agent.kind === "key" && <Badge>Key</Badge>}
                    {agent.approved === false && <Badge tone="warn">Not approved</Badge>}
                    {hasExpired(agent) && <Badge tone="bad">Expired</Badge>}
                  </strong>
                  <p className="muted small">{describe(agent, access)}</p>
                </div>
                <span className="row push wrap">
                  <FilesRead agent={agent} reads={reads} />
                  {changeFiles && (
                    <Button variant="quiet" onPress={() => changeFiles(agent)}>
                      {agent.sees === "all" ? "Limit files" : "Change limit"}
                    </Button>
                  )}
                  {revoke && <Button onPress={() => confirm(agent, verb)}>{verb}</Button>}
                </span>
              </li>
            );
          })}
        </ul>
      )}
      {dialog}
    </div>
  );
}
