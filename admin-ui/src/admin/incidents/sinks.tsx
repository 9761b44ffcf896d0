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
    running ? error : "No running Picket server has this sink’s environment variable set.",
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
      description="A sink is a system of yours to which Picket sends audit rows or alerts. While a sink is failing, its rows wait in the log, and Picket keeps trying."
    >
      <Loaded query={query}>
        {(sinks) => (
          <Table
            label="Sinks"
            items={sinks}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={Webhook} title="No sink is set">
                Whoever runs Picket can have it send alerts to Google Chat or Slack, and every audit row to a webhook or
                a security monitoring system. The manual’s page on incidents says how.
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
              { title: "Behind by", width: 8, titledOnPhone: true, cell: lagOf },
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
