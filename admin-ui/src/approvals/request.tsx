import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, type Inputs } from "../api/client.ts";
import { driveHref } from "../files/drive-href.ts";
import { Button, type Variant } from "../ui/button.tsx";
import { Facts } from "../ui/page.tsx";
import { When } from "../ui/text.tsx";
import { Audience, OutsideWarning } from "./audience.tsx";
import { CellChanges, TextChange } from "./change.tsx";
import { Exact } from "./exact.tsx";
import { type Approval, WRITES } from "./wording.ts";

type Answer = Inputs["me"]["approvals"]["answer"]["answer"];

const ARGUMENTS: Record<string, string> = {
  name: "New name",
  description: "Description",
  mime_type: "Type",
  export_mime_type: "Format",
  text: "Content",
};

/** The exact call, whole, and the answers to it. */
export function PendingRequest({
  approval: { id, request, tool, operation, expiresAt, mayStand },
}: {
  approval: Approval;
}): ReactNode {
  const answering = useMutation({ mutationFn: (answer: Answer) => api.me.approvals.answer.mutate({ id, answer }) });
  const button = (answer: Answer, label: string, variant?: Variant): ReactNode => (
    <Button
      variant={variant}
      isDisabled={answering.isPending || answering.isSuccess}
      onPress={() => answering.mutate(answer)}
    >
      {label}
    </Button>
  );
  const given = Object.entries(request?.arguments ?? {}).map(([key, value]) => [
    ARGUMENTS[key] ?? key,
    <Exact key={key} text={value} />,
  ]);
  return (
    <>
      <OutsideWarning audience={request?.audience} />
      <Facts
        items={{
          "Google asks": request?.question && <Exact text={request.question} />,
          File: request?.file && (
            <>
              <Exact text={request.file.name} />
              <a href={driveHref(request.file.id)} target="_blank" rel="noreferrer">
                Open in Drive
              </a>
            </>
          ),
          Files: request?.files?.map(({ id, name }) => <Exact key={id} text={name} />),
          "Into folder": request?.folder && <Exact text={request.folder.name} />,
          "Visible to": request && !request.question && WRITES.includes(operation) && (
            <Audience audience={request.audience} />
          ),
          Sheet: request?.cells?.sheet ? <Exact text={request.cells.sheet} /> : undefined,
          ...Object.fromEntries(given),
          Change: request?.cells ? (
            <CellChanges cells={request.cells} />
          ) : (
            request?.change && <TextChange change={request.change} />
          ),
          Tool: <code>{tool}</code>,
          Expires: <When at={expiresAt} />,
        }}
      />
      <div className="row end wrap">
        {button("deny", "Deny")}
        {request && mayStand && button("always", "Allow until withdrawn")}
        {request && button("once", "Allow once", "primary")}
      </div>
    </>
  );
}
