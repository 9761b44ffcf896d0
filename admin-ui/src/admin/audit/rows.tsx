import { useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../../api/client.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge } from "../../ui/status.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { Name } from "../../ui/text.tsx";
import { eventLabel } from "../../words/events.ts";
import { count, formatLogTime } from "../../words/format.ts";
import { outcomeLabel, outcomeTone } from "../../words/outcomes.ts";
import { RowDetail } from "./detail.tsx";

const mono = (text: string | null): ReactNode =>
  text && (
    <code>
      <Name>{text}</Name>
    </code>
  );

type Row = Outputs["audit"]["list"]["rows"][number];

function Event({ event, tool, actor, userEmail }: Row): ReactNode {
  return (
    mono(tool) ?? (
      <>
        <Name>{eventLabel(event)}</Name>
        {actor && userEmail && actor !== userEmail && <Name muted>{userEmail}</Name>}
      </>
    )
  );
}

function FileCell({ fileId, disclosed }: Row): ReactNode {
  const ids = [...(disclosed?.content ?? []), ...(disclosed?.name ?? [])];
  return <span className="muted">{ids.length > 1 ? count(ids.length, "file") : mono(ids[0] ?? fileId)}</span>;
}

const COLUMNS: Column<Row>[] = [
  { title: "Time", width: 9, cell: ({ time }) => <span className="muted number nowrap">{formatLogTime(time)}</span> },
  { title: "Who", cell: ({ actor, userEmail }) => <Name>{actor ?? userEmail ?? "Picket"}</Name> },
  { title: "Event", cell: (row) => <Event {...row} /> },
  { title: "Agent", width: 8.5, cell: ({ agentName }) => agentName && <Name>{agentName}</Name> },
  { title: "File", width: 7.5, cell: (row) => <FileCell {...row} /> },
  {
    title: "Outcome",
    width: 11,
    cell: ({ outcome, event }) =>
      outcome === "allowed" ? (
        <span className="muted">{event === "call" ? "Allowed" : event === "alert" ? "Raised" : "Done"}</span>
      ) : (
        <Badge tone={outcomeTone(outcome)}>{outcomeLabel(outcome)}</Badge>
      ),
  },
];

/** The open row is kept in the URL, as `row`, so that it can be sent to a colleague. */
export function AuditRows({ filter }: { filter: Record<string, string> }): ReactNode {
  const [{ row }, setUrl] = useUrlState();
  const paging = usePaging(filter);
  const query = useQuery(trpc.audit.list.queryOptions({ filter, cursor: paging.cursor }));
  return (
    <>
      <Loaded query={query}>
        {({ rows, nextCursor }) => (
          <>
            <Table
              label="Audit rows"
              columns={COLUMNS}
              items={rows}
              keyOf={({ key }) => key}
              onOpen={({ key }) => setUrl({ row: key })}
              empty={
                <Empty icon={ScrollText} title={filter.file ? "No matching row has this file id" : "No rows match"}>
                  {filter.file
                    ? "The log knows files only by their ids. If you typed the file’s name, paste its link instead."
                    : "Calls, sign-ins, picks and admin actions are recorded here as they happen."}
                </Empty>
              }
            />
            <Pager paging={paging} next={nextCursor} />
          </>
        )}
      </Loaded>
      {row && <RowDetail rowKey={row} onClose={() => setUrl({ row: null })} />}
    </>
  );
}
