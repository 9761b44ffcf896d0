import type { Access } from "@picket/server/rules/policy/settings.ts";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Files, Network, ScanSearch, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AgentList } from "../../agents/agent-list.tsx";
import type { FetchReads } from "../../agents/reads.tsx";
import { RevokedAgents } from "../../agents/revoked.tsx";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { EXPIRY_COLUMN, FILE_COLUMN, type Pick } from "../../files/pick-columns.tsx";
import { RemoveDialog } from "../../files/remove-dialog.tsx";
import { navigate } from "../../shell/navigate.ts";
import { useSession } from "../../shell/session.ts";
import { useDebounced } from "../../shell/use-debounced.ts";
import { hrefOf } from "../../shell/use-url-state.ts";
import { Button } from "../../ui/button.tsx";
import { SearchField } from "../../ui/fields.tsx";
import { MoreMenu } from "../../ui/menu.tsx";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { When } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { useSelection } from "../../ui/use-selection.ts";
import { RuleLinks } from "../links.tsx";
import { SettingValue } from "../policy/value.tsx";
import { useVocabulary } from "../policy/vocabulary.ts";

export type Person = Outputs["people"]["get"];

export function PersonPolicy({ person: { id: userId } }: { person: Person }): ReactNode {
  const words = useVocabulary();
  const query = useQuery(trpc.policy.effective.queryOptions({ userId }));
  return (
    <Loaded query={query}>
      {(settings) => (
        <Table
          label="Effective policy"
          items={settings ?? []}
          keyOf={({ key }) => key}
          empty={
            <Empty icon={Network} title="Picket does not know this person’s organizational unit">
              No policy applies to them, so every call is refused. Sync the directory under Settings.
            </Empty>
          }
          columns={[
            { title: "Setting", width: 14, cell: ({ key }) => words.setting(key) },
            { title: "Value", cell: ({ key, value }) => <SettingValue words={words} setting={key} value={value} /> },
            {
              title: "Comes from",
              width: 16,
              titledOnPhone: true,
              cell: ({ origins }) =>
                origins.length > 0 ? <RuleLinks targets={origins} /> : <span className="muted">Picket’s default</span>,
            },
          ]}
        />
      )}
    </Loaded>
  );
}

/** Undefined until it is known. */
function useAccess(userId: string): { access: Access | undefined; error: unknown } {
  const { data, error } = useQuery(trpc.policy.effective.queryOptions({ userId }));
  const isWide = data?.some(({ key, value }) => key === "access" && value === "sources");
  return { access: data === undefined ? undefined : isWide ? "sources" : "picked", error };
}

export function PersonPicks({ person: { id: userId, email } }: { person: Person }): ReactNode {
  const { can } = useSession();
  const { access } = useAccess(userId);
  const [words, setWords] = useState("");
  const selection = useSelection(({ fileId }: Pick) => fileId);
  const search = useDebounced(words);
  const paging = usePaging(search);
  const query = useQuery(
    trpc.people.picks.queryOptions({ userId, search, cursor: paging.cursor }, { placeholderData: keepPreviousData }),
  );
  const [dialog, open] = useDialog();
  const remove = (picks: Pick[]): void =>
    open((close) => (
      <RemoveDialog
        picks={picks}
        wide={access === "sources"}
        run={async (fileIds) => {
          const result = await api.people.removePicks.mutate({ userId, fileIds });
          selection.clear(picks);
          return result;
        }}
        onClose={close}
      />
    ));
  const { chosen } = selection;
  return (
    <>
      <div className="row wrap">
        <SearchField label="Search their picks" value={words} onChange={setWords} />
        {chosen.length > 0 && (
          <>
            <Button onPress={() => remove(chosen)}>Remove {chosen.length} selected</Button>
            <Button variant="quiet" onPress={() => selection.clear()}>
              Clear selection
            </Button>
          </>
        )}
      </div>
      <Loaded query={query}>
        {({ picks, nextCursor }) => (
          <>
            <Table
              label="Picks"
              items={picks}
              keyOf={({ fileId }) => fileId}
              selection={can.edit ? selection.among(picks) : undefined}
              empty={<Empty icon={Files} title={search ? "No pick matches" : "No files picked"} />}
              columns={[
                FILE_COLUMN,
                { title: "Picked", width: 9, titledOnPhone: true, cell: ({ pickedAt }) => <When at={pickedAt} /> },
                EXPIRY_COLUMN,
                {
                  title: "Actions",
                  kind: "actions",
                  width: 3.5,
                  cell: (pick) => (
                    <MoreMenu
                      about={pick.name}
                      commands={[
                        {
                          label: "Explain",
                          icon: ScanSearch,
                          run: () => navigate(hrefOf("/admin/explain", { user: email, file: pick.fileId })),
                        },
                        can.edit && { label: "Remove…", icon: Trash2, danger: true, run: () => remove([pick]) },
                      ]}
                    />
                  ),
                },
              ]}
            />
            <Pager paging={paging} next={nextCursor} isEmpty={picks.length === 0 && !query.isPlaceholderData} />
          </>
        )}
      </Loaded>
      {dialog}
    </>
  );
}

export function PersonAgents({ person: { id: userId, revokedAgents } }: { person: Person }): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.people.agents.queryOptions({ userId }));
  const { access, error } = useAccess(userId);
  const reads: FetchReads = (agentId) => api.people.reads.query({ userId, agentId });
  return (
    <Loaded query={{ data: access && query.data && { access, agents: query.data }, error: query.error ?? error }}>
      {(loaded) => (
        <>
          <AgentList
            {...loaded}
            reads={reads}
            revoke={can.edit ? (agentId) => api.people.revokeAgent.mutate({ userId, agentId }) : null}
            empty="This person has no agent or key."
          />
          <RevokedAgents agents={revokedAgents} reads={reads} />
        </>
      )}
    </Loaded>
  );
}
