import { type ReactNode, useState } from "react";
import { api } from "../../api/client.ts";
import type { Option } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { announce, type Holder, HolderField, targetFor } from "./holder-field.tsx";

interface ApproveProps {
  kind: "source" | "client";
  title: ReactNode;
  /** The OU to offer first. */
  suggested?: Option | undefined;
  /** Gives what to approve, once the fields in `children` have been saved. */
  entry(): Promise<string>;
  onClose(): void;
  children?: ReactNode;
}

export function ApproveDialog({ kind, title, suggested, entry, onClose, children }: ApproveProps): ReactNode {
  const [holder, setHolder] = useState<Holder>({ kind: "orgUnit", option: suggested ?? null });
  const [note, setNote] = useState("");
  async function approve(): Promise<void> {
    announce(await api.policy.approve.mutate({ kind, value: await entry(), target: targetFor(holder), note }), holder);
  }
  return (
    <ActionDialog title={title} action="Approve" isDisabled={!holder.option} run={approve} onClose={onClose}>
      {children}
      <HolderField value={holder} suggested={{ orgUnit: suggested }} onChange={setHolder} />
      <TextField label="Note for the history" maxLength={2000} value={note} onChange={setNote} />
    </ActionDialog>
  );
}
