import { type ReactNode, useState } from "react";
import type { Agent } from "../agents/agent-list.tsx";
import { api } from "../api/client.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { ActionDialog } from "../ui/dialog.tsx";
import { Name } from "../ui/text.tsx";
import { distinctName } from "../words/agents.ts";
import { count } from "../words/format.ts";
import type { Pick } from "./pick-columns.tsx";

export function AssignDialog({
  picks,
  agents,
  onClose,
}: {
  picks: Pick[];
  agents: Agent[];
  onClose(): void;
}): ReactNode {
  const [changes, setChanges] = useState<Record<string, boolean>>({});
  const fileIds = picks.map(({ fileId }) => fileId);
  const save = async (): Promise<void> => {
    for (const [agentId, assigned] of Object.entries(changes))
      await api.me.files.assign.mutate({ fileIds, agentId, assigned });
  };
  return (
    <ActionDialog
      title={`Assign ${count(picks.length, "file")}`}
      action="Save"
      isDisabled={Object.keys(changes).length === 0}
      run={save}
      onClose={onClose}
    >
      {!agents.some(({ sees }) => sees === "assigned") && (
        <p className="muted">None of your agents is limited to assigned files. You can limit one under My agents.</p>
      )}
      <div className="stack tight">
        {agents.map((agent) => {
          const { id, sees } = agent;
          const held = picks.filter(({ agentIds }) => sees === "all" || agentIds.includes(id)).length;
          return (
            <Checkbox
              key={id}
              isDisabled={sees === "all"}
              isSelected={changes[id] ?? held === picks.length}
              isIndeterminate={!(id in changes) && held > 0 && held < picks.length}
              onChange={(assigned) => setChanges({ ...changes, [id]: assigned })}
            >
              <Name>{distinctName(agent, agents)}</Name>
              {sees === "all" && <span className="nowrap">(sees all picked files)</span>}
            </Checkbox>
          );
        })}
      </div>
    </ActionDialog>
  );
}
