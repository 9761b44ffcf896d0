import { type ReactNode, useState } from "react";
import { api } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { type Option, Segmented } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Notice } from "../../ui/status.tsx";
import { toast } from "../../ui/toast.tsx";
import { countPeople } from "../../words/format.ts";
import { GroupChooser, OrgUnitChooser } from "../choosers.tsx";
import { targetLabel } from "../links.tsx";

export type Kind = "source" | "client";

interface ApproveProps {
  kind: Kind;
  title: ReactNode;
  /** The OU to offer first. */
  suggested?: Option | undefined;
  /** Gives what to approve, once the fields in `children` have been saved. */
  entry(): Promise<string>;
  onClose(): void;
  children?: ReactNode;
}

const TARGETS = [
  { id: "orgUnit", label: "An OU" },
  { id: "group", label: "A group" },
] as const;

export function ApproveDialog({ kind, title, suggested, entry, onClose, children }: ApproveProps): ReactNode {
  const { can } = useSession();
  const [choice, setChoice] = useState({ kind: "orgUnit" as "orgUnit" | "group", option: suggested ?? null });
  const [note, setNote] = useState("");
  const [warning, setWarning] = useState<{ about: typeof choice; people: number; losses: string[] }>();
  const losses = warning?.about === choice ? warning : undefined;

  async function approve(): Promise<void> {
    if (!choice.option) return;
    const target = { kind: choice.kind, id: choice.option.id };
    const result = await api.policy.approve.mutate({
      kind,
      value: await entry(),
      target,
      note,
      acceptLosses: Boolean(losses),
    });
    if (result.status === "would_lose") return setWarning({ ...result, about: choice });
    const done = `${result.status === "saved" ? "Approved" : "Already approved"} for ${targetLabel({ name: choice.option.label, deleted: false })}`;
    if (result.notReached.length === 0) toast(done);
    else
      toast(
        `${done}. These have a list of their own, which it does not reach: ${result.notReached.slice(0, 5).map(targetLabel).join(", ")}${result.notReached.length > 5 ? " and more" : ""}.`,
        "warn",
      );
    onClose();
  }

  const Chooser = choice.kind === "group" ? GroupChooser : OrgUnitChooser;
  return (
    <ActionDialog
      title={title}
      action={losses ? "Approve anyway" : "Approve"}
      staysOpen
      isDisabled={!choice.option}
      run={approve}
      onClose={onClose}
    >
      {children}
      <div className="field">
        <span className="label">Approve for</span>
        {can.manageWorkspace && (
          <Segmented
            label="Approve for"
            options={TARGETS}
            value={choice.kind}
            onChange={(next) => setChoice({ kind: next, option: null })}
          />
        )}
        <Chooser
          key={choice.kind}
          label={choice.kind === "group" ? "Group" : "OU"}
          hideLabel
          placeholder="Type to search"
          hint={
            choice.kind === "group"
              ? "It takes effect at once."
              : "It takes effect at once, here and in the OUs below that inherit the list."
          }
          value={choice.option}
          onChange={(option) => setChoice({ ...choice, option })}
        />
      </div>
      <TextField label="Note for the history" maxLength={2000} value={note} onChange={setNote} />
      {losses && (
        <Notice tone="warn" title={`${countPeople(losses.people)} would lose something`}>
          A group has one list, which replaces those of its members’ OUs. They would lose: {losses.losses.join(", ")}.
        </Notice>
      )}
    </ActionDialog>
  );
}
