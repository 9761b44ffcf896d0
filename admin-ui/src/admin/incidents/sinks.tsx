import { SINK_NAMES } from "@picket/server/records/sinks/names.ts";
import { useQuery } from "@tanstack/react-query";
import { Webhook } from "lucide-react";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../../api/client.ts";
import { Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge } from "../../ui/status.tsx";
import { Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { count } from "../../words/format.ts";

type Sink = Outputs["incidents"]["sinks"][number];

function State({ running, error, rejected }: Sink): ReactNode {
  const notes = [
    running ? error : "No replica has its variable set.",
    rejected > 0 && `The receiver has dropped ${count(rejected, "row")}.`,
  ];
  return (
    <>
      {running ? (
        <Badge tone={error ? "bad" : "good"}>{error ? "Failing" : "Working"}</Badge>
      ) : (
        <Badge tone="warn">Stopped</Badge>
      )}{" "}
      <span className="muted">{notes.filter(Boolean).join(" ")}</span>
    </>
  );
}

function lagOf({ lagSeconds }: Sink): string {
  if (lagSeconds < 5) return "Up to date";
  if (lagSeconds < 120) return count(lagSeconds, "second");
  return lagSeconds < 7200
    ? count(Math.floor(lagSeconds / 60), "minute")
    : count(Math.floor(lagSeconds / 3600), "hour");
}

export function Sinks(): ReactNode {
  const query = useQuery(trpc.incidents.sinks.queryOptions(undefined, { refetchInterval: 5000 }));
  return (
    <Section
      title="Sinks"
      description="Where Picket pushes audit rows and alerts. While one is failing, its rows wait in the log."
    >
      <Loaded query={query}>
        {(sinks) => (
          <Table
            label="Sinks"
            items={sinks}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={Webhook} title="No sink is set">
                Picket’s operator can send alerts to Google Chat or Slack, and every audit row to a webhook or a SIEM.
                The manual’s page on incidents says how.
              </Empty>
            }
            columns={[
              {
                title: "Sink",
                cell: ({ name }) => (
                  <>
                    <strong>The {SINK_NAMES[name].label}</strong>
                    <Name muted>{SINK_NAMES[name].variable}</Name>
                  </>
                ),
              },
              { title: "State", cell: (sink) => <State {...sink} /> },
              { title: "Lag", width: 8, titledOnPhone: true, cell: lagOf },
              {
                title: "Last delivery",
                width: 9,
                titledOnPhone: true,
                cell: ({ deliveredAt }) => <When at={deliveredAt} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
