import type { ReactNode } from "react";
import { ActionDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.tsx";
import { count } from "../words/format.ts";
import { FileLine, type Pick } from "./pick-columns.tsx";

interface RemoveProps {
  picks: Pick[];
  /** The person has `access: sources`. */
  wide?: boolean;
  run(fileIds: string[]): Promise<{ removed: number }>;
  onClose(): void;
}

export function RemoveDialog({ picks, wide, run, onClose }: RemoveProps): ReactNode {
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
      {wide ? (
        <p>
          Wider access is on, so agents that are not limited to assigned files <strong>can still read</strong> an
          unpicked file in an approved source. They can no longer change or copy it, and the other agents lose it at
          once. Nothing changes in Drive.
        </p>
      ) : (
        <p>Agents lose access to a file as soon as its pick is removed. Nothing changes in Drive.</p>
      )}
    </ActionDialog>
  );
}
