import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Bot, ExternalLink, Files, FolderOpen, RefreshCw, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Agent } from "../agents/agent-list.tsx";
import { api, type Outputs, queryClient, trpc } from "../api/client.ts";
import { useDebounced } from "../shell/use-debounced.ts";
import { Button } from "../ui/button.tsx";
import { Segmented } from "../ui/choices.tsx";
import { SearchField } from "../ui/fields.tsx";
import { MoreMenu } from "../ui/menu.tsx";
import { Pager, usePaging } from "../ui/pager.tsx";
import { Empty, Loaded, Problem } from "../ui/states.tsx";
import { Badge, Notice } from "../ui/status.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { Name } from "../ui/text.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { useSelection } from "../ui/use-selection.ts";
import { distinctName } from "../words/agents.ts";
import { count } from "../words/format.ts";
import { outcomeLabel, outcomeTone } from "../words/outcomes.ts";
import { AssignDialog } from "./assign-dialog.tsx";
import { driveHref } from "./drive-href.ts";
import { EXPIRY_COLUMN, FILE_COLUMN, type Pick } from "./pick-columns.tsx";
import { PickResults } from "./pick-results.tsx";
import { RemoveDialog } from "./remove-dialog.tsx";

type Listing = Outputs["me"]["files"]["list"];

/** What the person can do on this very page. */
const OWN_REMEDIES: Record<string, string> = {
  not_picked: "Pick that file too.",
  pick_expired: "Renew it to keep using the file.",
  reconnect_required: "Connect it at the top of this page.",
  // Google may forget which files it granted when a connection ends.
  no_access: "If you can open it in Drive, pick it again; if not, ask its owner to share it.",
};

function Status({
  status,
  failed,
}: {
  status: Listing["picks"][number]["status"] | undefined;
  failed: boolean;
}): ReactNode {
  if (!status) return <span className="muted">{failed ? "Unknown" : "Checking…"}</span>;
  if (status.usable)
    return (
      <>
        <Badge tone="good">{status.outcome === "allowed" ? "Available" : "Available, asks first"}</Badge>
        {status.redaction && <p className="muted caption">{status.redaction}</p>}
      </>
    );
  return (
    <>
      <Badge tone={outcomeTone(status.outcome)}>{outcomeLabel(status.outcome)}</Badge>
      <p className="muted caption">
        {status.viaShortcut && "This is about the file that the shortcut points to. "}
        {status.cause} {OWN_REMEDIES[status.outcome] ?? status.remedy}
      </p>
    </>
  );
}

function ExpiryWarning({
  counts: { soon, expired },
  review,
}: {
  counts: Listing["counts"];
  review(): void;
}): ReactNode {
  const parts = [
    expired > 0 && count(expired, "pick has expired", "picks have expired"),
    soon > 0 && `${count(soon, "pick expires", "picks expire")} within 14 days`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <Notice tone="warn" title={parts.join(", and ")} action={<Button onPress={review}>Review and renew</Button>}>
      Once a pick has expired, agents treat the file as one that you have not picked.
    </Notice>
  );
}

const FILTERS = [
  { id: "all", label: "All" },
  { id: "expiring", label: "Expiring" },
];

const FOLDER = "application/vnd.google-apps.folder";

export function PickTable({
  agents,
  wide,
  pickInFolder,
}: {
  agents: Agent[];
  wide: boolean;
  pickInFolder(id: string): void;
}): ReactNode {
  const [words, setWords] = useState("");
  const [filter, setFilter] = useState("all");
  const selection = useSelection<Pick>(({ fileId }) => fileId);
  const [dialog, open] = useDialog();
  const question = { search: useDebounced(words), expiring: filter === "expiring" };
  const paging = usePaging(question);
  // The list needs only Picket's own records, so it does not wait for Drive's verdicts.
  const input = { ...question, cursor: paging.cursor };
  const listing = useQuery(
    trpc.me.files.list.queryOptions({ ...input, live: false }, { placeholderData: keepPreviousData }),
  );
  const live = useQuery(trpc.me.files.list.queryOptions(input));
  // Drive's answer has the files' present names, by which a search may find more or fewer.
  const shown = live.data ? live : listing;
  const disconnected = live.data?.picks.some(({ status }) => status?.outcome === "reconnect_required");
  useEffect(() => {
    // Picket has only now heard that the connection is over, and the button to renew it depends on that.
    if (disconnected) void queryClient.invalidateQueries(trpc.me.get.pathFilter());
  }, [disconnected]);
  const renewal = useMutation({
    mutationFn: (picks: Pick[]) => api.me.files.renew.mutate({ fileIds: picks.map(({ fileId }) => fileId) }),
  });

  const assign = (picks: Pick[]): void =>
    open((close) => <AssignDialog picks={picks} agents={agents} onClose={close} />);
  async function unpick(picks: Pick[]): Promise<{ removed: number }> {
    const result = await api.me.files.remove.mutate({ fileIds: picks.map(({ fileId }) => fileId) });
    selection.clear(picks);
    return result;
  }
  const remove = (picks: Pick[]): void =>
    open((close) => <RemoveDialog picks={picks} wide={wide} run={() => unpick(picks)} onClose={close} />);

  const columns: Column<Pick>[] = [
    FILE_COLUMN,
    {
      title: "Right now",
      cell: ({ fileId, mimeType }) => (
        <>
          <Status status={live.data?.picks.find((pick) => pick.fileId === fileId)?.status} failed={live.isError} />
          {mimeType === FOLDER && <p className="muted caption">The files in this folder must be picked separately.</p>}
        </>
      ),
    },
    {
      title: "Agents",
      width: 9.5,
      cell({ agentIds }) {
        const names = agents
          .filter(({ id, sees }) => sees === "all" || agentIds.includes(id))
          .map((agent) => distinctName(agent, agents));
        const summary = names.length === agents.length ? "All my agents" : count(names.length, "agent");
        return <Name muted>{names.length > 1 ? summary : (names[0] ?? "No agent")}</Name>;
      },
    },
    EXPIRY_COLUMN,
    {
      title: "Actions",
      kind: "actions",
      width: 3.5,
      cell: (pick) => (
        <MoreMenu
          about={pick.name}
          commands={[
            pick.mimeType === FOLDER && {
              label: "Pick the files in this folder",
              icon: FolderOpen,
              run: () => pickInFolder(pick.fileId),
            },
            { label: "Assign to agents…", icon: Bot, run: () => assign([pick]) },
            { label: "Renew", icon: RefreshCw, run: () => renewal.mutate([pick]) },
            {
              label: "Open in Drive",
              icon: ExternalLink,
              run: () => window.open(driveHref(pick.fileId), "_blank", "noopener"),
            },
            { label: "Remove…", icon: Trash2, danger: true, run: () => remove([pick]) },
          ]}
        />
      ),
    },
  ];

  return (
    <Loaded query={shown}>
      {({ picks, counts, nextCursor }) => {
        const { chosen } = selection;
        const empty =
          counts.total === 0 ? (
            <Empty icon={Files} title="No files picked yet">
              Pick the files that your agents may use. Picking a folder does not include what is in it.
            </Empty>
          ) : (
            <Empty icon={SearchX} title="No picked file matches">
              {wide
                ? "Agents with wider access can also read files that are not listed here."
                : "If you can open a file in Drive but your agent cannot find it, pick it. Agents see only the files that you have picked."}
            </Empty>
          );
        return (
          <div className="stack">
            <PickResults results={renewal.data} verb="renewed" dismiss={renewal.reset} />
            {filter === "all" && <ExpiryWarning counts={counts} review={() => setFilter("expiring")} />}
            {live.isError && !listing.isError && <Problem error={live.error} retry />}
            {counts.total > 0 && (
              <div className="row wrap">
                <SearchField label="Search picked files" value={words} onChange={setWords} />
                <Segmented label="Show" options={FILTERS} value={filter} onChange={setFilter} />
                <span className="row end push wrap">
                  <span className="muted small nowrap">
                    {chosen.length > 0 ? `${chosen.length} selected` : count(counts.total, "file")}
                  </span>
                  {chosen.length > 0 && (
                    <>
                      <Button onPress={() => assign(chosen)}>Assign</Button>
                      <Button isPending={renewal.isPending} onPress={() => renewal.mutate(chosen)}>
                        Renew
                      </Button>
                      <Button onPress={() => remove(chosen)}>Remove</Button>
                      <Button variant="quiet" onPress={() => selection.clear()}>
                        Clear
                      </Button>
                    </>
                  )}
                </span>
              </div>
            )}
            <Table
              label="Picked files"
              columns={columns}
              items={picks}
              keyOf={({ fileId }) => fileId}
              selection={selection.among(picks)}
              empty={empty}
            />
            <Pager isEmpty={picks.length === 0 && !shown.isPlaceholderData} paging={paging} next={nextCursor} />
            {picks.length > 0 && (
              <p className="muted caption">
                Picket looks inside a file only when an agent uses it, so an available file can still be refused if it
                holds sensitive content.
              </p>
            )}
            {dialog}
          </div>
        );
      }}
    </Loaded>
  );
}
