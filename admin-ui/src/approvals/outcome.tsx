import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { driveHref } from "../files/drive-href.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";
import { Name } from "../ui/text.tsx";
import { toast } from "../ui/toast.tsx";
import { type Approval, STATES } from "./wording.ts";

const VOIDED = {
  label: "No longer holds",
  tone: "neutral",
  meaning: "Picket’s settings for your account have changed since the agent asked, so it will ask again.",
} as const;

export const standingOf = ({ state, voided }: Approval): (typeof STATES)["pending"] =>
  voided ? VOIDED : STATES[state];

/** Answering a voided request would do nothing. */
export const isWaiting = ({ state, voided }: Approval): boolean => state === "pending" && !voided;

/** A file has a name here only while the request is open or the file is picked. */
export function AboutFile({ approval: { request, fileName, fileId } }: { approval: Approval }): ReactNode {
  const name = request?.file?.name ?? fileName;
  if (name) return <Name muted>{name}</Name>;
  return (
    fileId && (
      <p className="muted small">
        <a href={driveHref(fileId)} target="_blank" rel="noreferrer">
          Open the file in Drive
        </a>
      </p>
    )
  );
}

export function UndoDenial({ approval: { id, mayUndo, voided } }: { approval: Approval }): ReactNode {
  const undoing = useMutation({
    mutationFn: () => api.me.approvals.withdraw.mutate({ id }),
    onSuccess: () => toast("The denial is undone. Tell the agent to try again, and you will get a new request."),
  });
  if (!mayUndo || voided) return null;
  return (
    <Button isPending={undoing.isPending} onPress={() => undoing.mutate()}>
      Undo
    </Button>
  );
}

/** What became of a request, in place of its buttons. */
export function Outcome({ approval }: { approval: Approval }): ReactNode {
  const { label, tone, meaning } = standingOf(approval);
  return (
    <>
      <AboutFile approval={approval} />
      <Notice tone={tone} title={label} action={<UndoDenial approval={approval} />}>
        {meaning}
      </Notice>
    </>
  );
}
