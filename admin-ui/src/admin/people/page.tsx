import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../../api/client.ts";
import { navigate } from "../../shell/navigate.ts";
import { useDebounced } from "../../shell/use-debounced.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { SearchField } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge } from "../../ui/status.tsx";
import { Table } from "../../ui/table.tsx";
import { Name } from "../../ui/text.tsx";
import { formatNumber } from "../../words/format.ts";
import { ROLES } from "../../words/roles.ts";
import { OrgUnitChooser } from "../choosers.tsx";
import { personHref } from "../links.tsx";
import { PersonLine } from "./person-line.tsx";

export default function PeoplePage(): ReactNode {
  const [{ search = "", orgUnitId, path }, setUrl] = useUrlState();
  const question = { search: useDebounced(search), orgUnitId };
  const paging = usePaging(question);
  const query = useQuery(
    trpc.people.search.queryOptions({ ...question, cursor: paging.cursor }, { placeholderData: keepPreviousData }),
  );
  const filtered = Boolean(search || orgUnitId);
  return (
    <Page
      title="People"
      description="Choose a person to see the policy that applies to them, the files that they have picked, their agents and their activity."
    >
      <div className="stack">
        <div className="filters">
          <SearchField
            label="Search by name or address"
            value={search}
            onChange={(words) => setUrl({ search: words })}
          />
          <OrgUnitChooser
            label="Organizational unit"
            hideLabel
            placeholder="Any organizational unit"
            value={orgUnitId ? { id: orgUnitId, label: path ?? orgUnitId } : null}
            onChange={(unit) => setUrl({ orgUnitId: unit?.id, path: unit?.label })}
          />
        </div>
        <Loaded query={query}>
          {({ people, nextCursor }) => (
            <>
              <Table
                label="People"
                items={people}
                keyOf={({ id }) => id}
                onOpen={({ id }) => navigate(personHref(id))}
                empty={
                  <Empty icon={Users} title={filtered ? "Nobody matches" : "Nobody here yet"}>
                    People appear once the directory has been synced, or when they first sign in.
                  </Empty>
                }
                columns={[
                  { title: "Person", cell: (person) => <PersonLine {...person} /> },
                  {
                    title: "Organizational unit (OU)",
                    cell: ({ orgUnitPath }) => <Name>{orgUnitPath ?? "Unknown"}</Name>,
                  },
                  {
                    title: "Role",
                    width: 8,
                    cell: ({ role }) => role && <Badge tone="accent">{ROLES[role].label}</Badge>,
                  },
                  {
                    title: "Drive",
                    width: 8,
                    titledOnPhone: true,
                    cell: ({ connected }) => (connected ? "Connected" : <span className="muted">Not connected</span>),
                  },
                  { title: "Picks", kind: "number", width: 5, cell: ({ picks }) => formatNumber(picks) },
                  { title: "Agents", kind: "number", width: 5.5, cell: ({ agents }) => formatNumber(agents) },
                ]}
              />
              <Pager paging={paging} next={nextCursor} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
