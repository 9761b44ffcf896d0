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
      "Their agents are refused from the next call. They can make no key, consent or pick, and their role and admin tokens stop. Nothing is removed.",
  },
  file: {
    noun: "File",
    effect:
      "No agent gets its name or content from the next call, and it leaves lists. Copies of it, and the files in a folder, are not frozen with it.",
  },
  agent: { noun: "Agent", effect: "Its calls are refused for everyone from the next one, whatever the policy says." },
};

function useFreezeOf({ kind, target }: Omit<Target, "label">): Freeze | undefined {
  const { data } = useQuery(trpc.freezes.list.queryOptions(undefined, { refetchInterval: 15_000 }));
  return data?.find((freeze) => freeze.kind === kind && freeze.target === target);
}

export async function freeze(kind: Freeze["kind"], target: string): Promise<void> {
  const { changed } = await api.freezes.freeze.mutate({ [kind]: target });
  toast(changed ? "Frozen" : "That was frozen already");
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
      <p>{held ? "Policy alone decides again, from the next call." : FREEZE_WORDS[kind].effect}</p>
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
      <bdi>{held.frozenBy}</bdi> did that <When at={held.frozenAt} />. It holds until{" "}
      {held.bySuperAdmin ? "a super admin" : "an admin of at least their rank"} undoes it.
    </Notice>
  );
}
