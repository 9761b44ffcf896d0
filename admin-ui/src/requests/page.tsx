import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Outputs, trpc } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { ActionDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { When } from "../ui/text.tsx";
import { toast } from "../ui/toast.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { Answer, Reason, Wanted } from "./parts.tsx";

type Askable = Outputs["requests"]["mine"]["askable"][number];

function AskDialog({ wanted, onClose }: { wanted: Askable; onClose(): void }): ReactNode {
  const [reason, setReason] = useState("");
  async function send(): Promise<void> {
    await api.requests.ask.mutate({ key: wanted.key, entry: wanted.entry, reason });
    toast("Your request is sent. The answer will appear on this page.");
  }
  return (
    <ActionDialog title="Ask an admin" action="Send" isDisabled={!reason.trim()} run={send} onClose={onClose}>
      <Wanted wanted={wanted} />
      <TextField
        label="What do you need it for?"
        rows={3}
        autoFocus
        maxLength={1000}
        value={reason}
        onChange={setReason}
      />
    </ActionDialog>
  );
}

export default function MyRequestsPage(): ReactNode {
  const query = useQuery(trpc.requests.mine.queryOptions(undefined, { refetchInterval: 60_000 }));
  const [dialog, open] = useDialog();
  const askButton = (wanted: Askable): ReactNode => (
    <Button
      aria-label={`Ask for ${wanted.label}`}
      onPress={() => open((close) => <AskDialog wanted={wanted} onClose={close} />)}
    >
      Ask
    </Button>
  );
  return (
    <Page title="My requests" description="Ask an admin for something that your agents were refused.">
      <Loaded query={query}>
        {({ askable, requests }) => (
          <>
            <Section title="Not approved for you">
              <Table
                label="Not approved for you"
                items={askable}
                keyOf={({ key, entry }) => key + entry}
                empty={
                  <Empty icon={CircleCheck} title="Nothing to ask for">
                    If you are refused an agent, or the files of a shared drive or another company, you can ask for
                    access here.
                  </Empty>
                }
                columns={[
                  { title: "What", cell: (wanted) => <Wanted wanted={wanted} /> },
                  { title: "Last refused", width: 12, cell: ({ refusedAt }) => refusedAt && <When at={refusedAt} /> },
                  { title: "Actions", kind: "actions", width: 6, cell: askButton },
                ]}
              />
            </Section>
            {requests.length > 0 && (
              <Section title="Asked">
                <Table
                  label="Asked"
                  items={requests}
                  keyOf={({ id }) => id}
                  empty={null}
                  columns={[
                    { title: "What", cell: (request) => <Wanted wanted={request} /> },
                    { title: "Why", cell: (request) => <Reason request={request} /> },
                    { title: "Answer", cell: (request) => <Answer request={request} /> },
                  ]}
                />
              </Section>
            )}
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
