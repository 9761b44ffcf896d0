import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { KeyRound, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { useDebounced } from "../../shell/use-debounced.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { SearchField } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Select } from "../../ui/select.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { toast } from "../../ui/toast.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { useSelection } from "../../ui/use-selection.ts";
import { count } from "../../words/format.ts";
import { auditHref, personHref } from "../links.tsx";

type Agent = Outputs["incidents"]["agents"]["agents"][number];

const MOST_AT_ONCE = 200;

const KINDS = [
  { id: "any", label: "Any kind" },
  { id: "key", label: "Keys" },
  { id: "oauth", label: "Signed-in agents" },
];

const COLUMNS: Column<Agent>[] = [
  {
    title: "Agent",
    cell: ({ id, name, clientId }) => (
      <>
        <Link href={auditHref({ agentId: id })} className="subtle">
          <Name>{name}</Name>
        </Link>
        <Name muted>{clientId ?? "Key"}</Name>
      </>
    ),
  },
  {
    title: "Person",
    cell: ({ user, userId }) => (
      <Link href={personHref(userId)} className="subtle">
        <Name>{user}</Name>
      </Link>
    ),
  },
  { title: "Made", width: 8.5, titledOnPhone: true, cell: ({ createdAt }) => <When at={createdAt} /> },
  { title: "Last used", width: 8.5, titledOnPhone: true, cell: ({ lastUsedAt }) => <When at={lastUsedAt} /> },
];

async function revoke(agents: Agent[]): Promise<void> {
  let total = 0;
  for (let start = 0; start < agents.length; start += MOST_AT_ONCE) {
    const agentIds = agents.slice(start, start + MOST_AT_ONCE).map(({ id }) => id);
    total += (await api.incidents.revokeAgents.mutate({ agentIds })).revoked;
  }
  toast(`Revoked ${count(total, "agent")}`);
}

export default function KeysPage(): ReactNode {
  const { can } = useSession();
  const [url, setUrl] = useUrlState();
  const kind = (["key", "oauth"] as const).find((id) => id === url.kind);
  const question = { search: useDebounced(url.search ?? ""), kind };
  const paging = usePaging(question);
  const query = useQuery(
    trpc.incidents.agents.queryOptions({ ...question, cursor: paging.cursor }, { placeholderData: keepPreviousData }),
  );
  // Ticks outlast searches and pages, so the dialog lists them all.
  const { chosen: ticked, among, clear } = useSelection<Agent>(({ id }) => id);
  const [dialog, open] = useDialog();
  const confirm = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Revoke ${count(ticked.length, "agent")}?`}
      action="Revoke"
      danger
      run={() => revoke(ticked).then(() => clear())}
      onClose={close}
    >
      <p>
        Their next call will be refused, and you cannot undo this. The people who own them can still connect an agent
        again or create a new key, unless you freeze those people too.
      </p>
      <ul>
        {ticked.map(({ id, name, user }) => (
          <li key={id} className="row">
            <Name>{name}</Name>
            <Name muted>{user}</Name>
          </li>
        ))}
      </ul>
    </ActionDialog>
  );
  return (
    <Page
      title="Keys and agents"
      description="These are the agents that people have connected, by signing in or with a key. Tick any that you want to revoke."
      actions={
        can.edit && (
          <Button icon={Trash2} isDisabled={ticked.length === 0} onPress={() => open(confirm)}>
            {ticked.length > 0 ? `Revoke ${count(ticked.length, "agent")}` : "Revoke"}
          </Button>
        )
      }
    >
      <div className="stack">
        <div className="filters">
          <SearchField
            label="Search by person or agent"
            value={url.search ?? ""}
            onChange={(search) => setUrl({ search })}
          />
          <Select
            label="Kind"
            hideLabel
            options={KINDS}
            value={kind ?? "any"}
            onChange={(id) => setUrl({ kind: id === "any" ? null : id })}
          />
        </div>
        <Loaded query={query}>
          {({ agents, nextCursor }) => (
            <>
              <Table
                label="Keys and agents"
                items={agents}
                keyOf={({ id }) => id}
                columns={COLUMNS}
                selection={can.edit ? among(agents) : undefined}
                empty={<Empty icon={KeyRound} title="No key or agent matches" />}
              />
              <Pager paging={paging} next={nextCursor} isEmpty={agents.length === 0 && !query.isPlaceholderData} />
            </>
          )}
        </Loaded>
      </div>
      {dialog}
    </Page>
  );
}
