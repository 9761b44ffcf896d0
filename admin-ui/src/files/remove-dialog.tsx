import type { ReactNode } from "react";
import { ActionDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.tsx";
import { count } from "../words/format.ts";
import { FileLine, type Pick } from "./pick-columns.tsx";

interface RemoveProps {
  picks: Pick[];
  run(fileIds: string[]): Promise<{ removed: number }>;
  onClose(): void;
}

export function RemoveDialog({ picks, run, onClose }: RemoveProps): ReactNode {
  const remove = async (): Promise<void> => {
    const { removed } = await run(picks.map(({ fileId }) => fileId));
    toast(`${count(removed, "pick")} removed`);
  };
  return (
    <ActionDialog
      title={`Remove ${count(picks.length, "pick")}?`}
      action="Remove"
      danger
      run={remove}
      onClose={onClose}
    >
      {picks.length === 1 && picks[0] && <FileLine {...picks[0]} />}
      <p>Agents that rely on a pick lose that file at once. Nothing changes in Drive.</p>
    </ActionDialog>
  );
}
