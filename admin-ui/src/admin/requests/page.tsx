import { useQuery } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-aria-components/Link";
import { api, type Inputs, type Outputs, trpc } from "../../api/client.ts";
import { Answer, Reason, Wanted } from "../../requests/parts.tsx";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { Name } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { ClientChoice, usualChoice } from "../approved/client-choice.tsx";
import { announce, type Holder, HolderField, targetFor } from "../approved/holder-field.tsx";
import { usePages } from "../approved/use-pages.tsx";
import { pathLabel, personHref } from "../links.tsx";
import { inAWeek } from "../policy/end-field.tsx";

type Request = Outputs["requests"]["list"]["waiting"][number];

interface DialogProps {
  request: Request;
  onClose(): void;
}

function Asked({ request }: { request: Request }): ReactNode {
  return (
    <div className="card padded stack tight">
      <Wanted wanted={request} />
      <p className="small lines" dir="auto">
        <bdi className="muted">{request.email}:</bdi> {request.reason}
      </p>
    </div>
  );
}

function GrantDialog({ request, onClose }: DialogProps): ReactNode {
  const { can, now } = useSession();
  const { id, key, entry, userId, email, orgUnit } = request;
  const suggested = { user: { id: userId, label: email }, orgUnit: { id: orgUnit.id, label: orgUnit.path } };
  const kind = can.manageWorkspace ? "user" : "orgUnit";
  const [holder, setHolder] = useState<Holder>({ kind, option: suggested[kind], until: inAWeek(now) });
  const [chosen, setChosen] = useState(usualChoice(request));
  const [reply, setReply] = useState("");
  async function grant(): Promise<void> {
    const preset = (chosen === entry ? undefined : chosen) as Inputs["requests"]["grant"]["preset"];
    announce(await api.requests.grant.mutate({ id, target: targetFor(holder), preset, reply }), holder);
  }
  return (
    <ActionDialog title="Grant this request" action="Grant" isDisabled={!holder.option} run={grant} onClose={onClose}>
      <Asked request={request} />
      {key === "agents" && <ClientChoice client={request} value={chosen} onChange={setChosen} />}
      <HolderField value={holder} suggested={suggested} onChange={setHolder} />
      <TextField
        label="Reply"
        hint="The person who asked will see your reply."
        maxLength={1000}
        value={reply}
        onChange={setReply}
      />
    </ActionDialog>
  );
}

function DeclineDialog({ request, onClose }: DialogProps): ReactNode {
  const [reply, setReply] = useState("");
  const run = (): Promise<void> => api.requests.decline.mutate({ id: request.id, reply });
  return (
    <ActionDialog title="Decline this request" action="Decline" run={run} onClose={onClose}>
      <Asked request={request} />
      <TextField
        label="Reply"
        hint="The person who asked will see your reply."
        rows={2}
        autoFocus
        maxLength={1000}
        value={reply}
        onChange={setReply}
      />
    </ActionDialog>
  );
}

const COLUMNS: Column<Request>[] = [
  {
    title: "Person",
    cell: ({ userId, email, orgUnit }) => (
      <>
        <Link href={personHref(userId)} className="subtle">
          <Name>{email}</Name>
        </Link>
        <Name muted>{pathLabel(orgUnit.path)}</Name>
      </>
    ),
  },
  { title: "Asks for", cell: (request) => <Wanted wanted={request} /> },
  { title: "Why", cell: (request) => <Reason request={request} /> },
];

function Waiting({ requests, more }: { requests: Request[]; more: boolean }): ReactNode {
  const { can } = useSession();
  const [dialog, open] = useDialog();
  const [rows, pager] = usePages(requests, 25);
  const actions = (request: Request): ReactNode => (
    <span className="row end">
      <Button variant="quiet" onPress={() => open((close) => <DeclineDialog request={request} onClose={close} />)}>
        Decline
      </Button>
      <Button onPress={() => open((close) => <GrantDialog request={request} onClose={close} />)}>Grant</Button>
    </span>
  );
  return (
    <Section
      title="Waiting"
      description={
        more ? "Only the newest are listed. Answer some to see the rest." : "The oldest request comes first."
      }
    >
      <Table
        label="Waiting"
        items={rows}
        keyOf={({ id }) => id}
        empty={
          <Empty icon={Inbox} title="Nobody is waiting">
            When someone is refused the service, a source or an agent, they get a link to a page where they can ask for
            it.
          </Empty>
        }
        columns={[...COLUMNS, can.edit && { title: "Actions", kind: "actions", width: 11, cell: actions }]}
      />
      {pager}
      {dialog}
    </Section>
  );
}

export default function RequestsPage(): ReactNode {
  const query = useQuery(trpc.requests.list.queryOptions(undefined, { refetchInterval: 60_000 }));
  return (
    <Page
      title="Requests"
      description="People ask here for access that the policy does not give them. You can grant or decline each request."
    >
      <Loaded query={query}>
        {({ waiting, answered, more }) => (
          <>
            <Waiting requests={waiting} more={more} />
            {answered.length > 0 && (
              <Section
                title="Answered"
                description="These are the latest answers. To take a grant back, open its rule under Policy."
              >
                <Table
                  label="Answered"
                  items={answered}
                  keyOf={({ id }) => id}
                  empty={null}
                  columns={[...COLUMNS, { title: "Answer", cell: (request) => <Answer request={request} /> }]}
                />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
