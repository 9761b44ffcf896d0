import { useQuery } from "@tanstack/react-query";
import { FolderOpen, Globe, HardDrive, type LucideIcon, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, trpc } from "../../api/client.ts";
import { driveHref } from "../../files/drive-href.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { sourceEntryOf } from "../policy/entries.ts";
import { ApproveDialog } from "./approve-dialog.tsx";
import { type Approved, ApprovedList, labelOf, type Request, Requests, suggestedFor } from "./lists.tsx";

const isDrive = (entry: string): boolean => entry.startsWith("shared-drive:");

function iconOf(entry: string): LucideIcon {
  if (entry.includes("shared-drive")) return HardDrive;
  return entry.startsWith("domain:") || entry === "shared-external" ? Globe : FolderOpen;
}

const NAME_HINT =
  "Google does not tell Picket what a shared drive is called, so everyone will see the name that you give here.";

function ApproveSource({ request, onClose }: { request?: Request; onClose(): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [label, setLabel] = useState("");
  const source = request?.entry ?? sourceEntryOf(typed);
  async function entry(): Promise<string> {
    // For any other link, labelling is also what says why it is not a shared drive's.
    const labels = source.includes("/") || (isDrive(source) && label.trim() !== "");
    return labels
      ? (await api.sources.label.mutate({ link: source, label: label.trim() || source.slice(0, 200) })).entry
      : source;
  }
  const title = request ? (
    <>
      Approve <bdi>{request.label ?? "this shared drive"}</bdi>
    </>
  ) : (
    "Approve a source"
  );
  return (
    <ApproveDialog
      kind="source"
      title={title}
      suggested={request && suggestedFor(request)}
      entry={entry}
      onClose={onClose}
    >
      {request ? (
        isDrive(source) && (
          <p className="muted small">
            <a href={driveHref(source.slice("shared-drive:".length))} target="_blank" rel="noreferrer">
              Open it in Drive
            </a>{" "}
            to see what it is. It may belong to another organisation.
          </p>
        )
      ) : (
        <TextField
          label="Shared drive link, or a domain"
          placeholder="https://drive.google.com/drive/folders/0A…"
          autoFocus
          isRequired
          value={typed}
          onChange={setTyped}
        />
      )}
      {isDrive(source) && !request?.label && (
        <TextField label="Name" hint={NAME_HINT} maxLength={200} value={label} onChange={setLabel} />
      )}
    </ApproveDialog>
  );
}

function NameDrive({ drive, onClose }: { drive: Approved; onClose(): void }): ReactNode {
  const [label, setLabel] = useState(drive.label ?? "");
  return (
    <ActionDialog
      title="Name this shared drive"
      action="Save"
      run={() => api.sources.label.mutate({ link: drive.entry, label })}
      onClose={onClose}
    >
      <TextField label="Name" hint={NAME_HINT} autoFocus isRequired maxLength={200} value={label} onChange={setLabel} />
    </ActionDialog>
  );
}

export default function SourcesPage(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.sources.list.queryOptions());
  const [dialog, open] = useDialog();
  const approve = (request?: Request): void => open((close) => <ApproveSource request={request} onClose={close} />);
  const rename = (drive: Approved): ReactNode =>
    isDrive(drive.entry) && (
      <Button
        variant="quiet"
        aria-label={`Rename ${labelOf(drive)}`}
        onPress={() => open((close) => <NameDrive drive={drive} onClose={close} />)}
      >
        Rename
      </Button>
    );
  return (
    <Page
      title="Sources"
      description="A source is where a file comes from, such as a shared drive or a partner’s domain. Agents can use a file only if its source is approved."
      actions={
        can.edit && (
          <Button variant="primary" icon={Plus} onPress={() => approve()}>
            Approve a source
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(listing) => (
          <>
            <Requests
              listing={listing}
              noun="shared drive or domain"
              iconOf={iconOf}
              mayApprove={({ entry }) => can.manageWorkspace || isDrive(entry)}
              approve={approve}
              dismiss={(entry) => api.sources.dismiss.mutate({ entry })}
            />
            <ApprovedList listing={listing} iconOf={iconOf} action={can.edit ? rename : undefined} />
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
