import type { Access } from "@picket/server/rules/policy/settings.ts";
import { type ReactNode, useState } from "react";
import { api } from "../api/client.ts";
import { ActionDialog } from "../ui/dialog.tsx";
import { count } from "../words/format.ts";
import type { Agent } from "./agent-list.tsx";
import { SeesChoice } from "./sees-choice.tsx";

export function SeesDialog({ agent, access, onClose }: { agent: Agent; access: Access; onClose(): void }): ReactNode {
  const [sees, setSees] = useState(agent.sees);
  return (
    <ActionDialog
      title={
        <>
          Files for <bdi>{agent.name}</bdi>
        </>
      }
      action="Save"
      run={() => api.me.agents.setSees.mutate({ agentId: agent.id, sees })}
      onClose={onClose}
    >
      <SeesChoice access={access} value={sees} onChange={setSees} />
      <p className="muted small">
        The change applies from the agent’s next call.
        {sees === "assigned" &&
          ` It has ${count(agent.assignedPicks, "assigned file")}. You can assign files under My files.`}
      </p>
    </ActionDialog>
  );
}
