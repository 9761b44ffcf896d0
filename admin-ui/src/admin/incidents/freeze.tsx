import { useQuery } from "@tanstack/react-query";
import { Snowflake, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/status.tsx";
import { When } from "../../ui/text.tsx";
import { toast } from "../../ui/toast.tsx";
import { useDialog } from "../../ui/use-dialog.ts";

export type Freeze = Outputs["freezes"]["list"][number];
type Target = Pick<Freeze, "kind" | "target" | "label">;

export const FREEZE_WORDS: Record<Freeze["kind"], { noun: string; effect: string }> = {
  user: {
    noun: "Person",
    effect:
      "Their agents will be refused from the next call on. The person will not be able to create keys, connect agents or pick files, and any admin role and admin tokens of theirs will stop working. Nothing is removed, so unfreezing brings it all back.",
  },
  file: {
    noun: "File",
    effect:
      "From the next call on, no agent can get this file’s name or content, or see it in a list or a search. Its copies are not frozen with it. If it is a folder, the files in it are not frozen either.",
  },
  agent: {
    noun: "Agent",
    effect: "From its next call on, this agent will be refused for everyone, whatever the policy says.",
  },
};

function useFreezeOf({ kind, target }: Omit<Target, "label">): Freeze | undefined {
  const { data } = useQuery(trpc.freezes.list.queryOptions(undefined, { refetchInterval: 15_000 }));
  return data?.find((freeze) => freeze.kind === kind && freeze.target === target);
}

export async function freeze(kind: Freeze["kind"], target: string): Promise<void> {
  const { changed, warning } = await api.freezes.freeze.mutate({ [kind]: target });
  if (warning) toast(`The freeze is in place. ${warning}`, "warn");
  else toast(changed ? "Frozen" : "That was already frozen");
}

/** Freeze or Unfreeze, whichever applies, for an admin who may. */
export function FreezeButton({ kind, target, label }: Target): ReactNode {
  const { can } = useSession();
  const held = useFreezeOf({ kind, target });
  const [dialog, open] = useDialog();
  const may = can.manageWorkspace || (can.edit && kind === "user" && !held?.bySuperAdmin);
  const verb = held ? "Unfreeze" : "Freeze";
  const confirm = (close: () => void): ReactNode => (
    <ActionDialog
      title={
        <>
          {verb} <bdi>{label}</bdi>?
        </>
      }
      action={verb}
      danger={!held}
      run={() => (held ? api.freezes.unfreeze.mutate({ [kind]: target }) : freeze(kind, target))}
      onClose={close}
    >
      <p>{held ? "From the next call on, the policy decides again what is allowed." : FREEZE_WORDS[kind].effect}</p>
    </ActionDialog>
  );
  return (
    <>
      {may && (
        <Button icon={held ? Sun : Snowflake} onPress={() => open(confirm)}>
          {verb}
        </Button>
      )}
      {dialog}
    </>
  );
}

export function FrozenNotice(target: Omit<Target, "label">): ReactNode {
  const held = useFreezeOf(target);
  if (!held) return null;
  return (
    <Notice tone="warn" title={`This ${FREEZE_WORDS[held.kind].noun.toLowerCase()} is frozen`}>
      <bdi>{held.frozenBy}</bdi> did that <When at={held.frozenAt} />. The freeze lasts until{" "}
      {held.bySuperAdmin ? "a super admin" : "an admin whose role covers at least as much as theirs"} undoes it.
    </Notice>
  );
}
