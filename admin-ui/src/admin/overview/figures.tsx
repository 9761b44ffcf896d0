import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { chunk, Deferred } from "../../shell/deferred.tsx";
import type { UrlState } from "../../shell/use-url-state.ts";
import { More } from "../../ui/more.tsx";
import { Empty } from "../../ui/states.tsx";
import { Name } from "../../ui/text.tsx";
import { formatNumber, formatShare } from "../../words/format.ts";
import { outcomeLabel } from "../../words/outcomes.ts";
import { type Activity, bucketLabel, callsHref, SERIES } from "./activity.ts";
import { Findings } from "./findings.tsx";

const CHART = chunk(() => import("./chart.tsx"));
CHART.preload();

function ChartAsTable({ activity: { buckets, span } }: { activity: Activity }): ReactNode {
  return (
    <More label="Show as a table">
      <table className="table">
        <thead>
          <tr>
            <th>{span === "hour" ? "Hour" : "Day (UTC)"}</th>
            {SERIES.map(({ id, label }) => (
              <th key={id} className="end">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {buckets.toReversed().map((bucket) => (
            <tr key={bucket.from}>
              <td>{bucketLabel(span, bucket)}</td>
              {SERIES.map(({ id, label }) => (
                <td key={id} className="end" data-title={label}>
                  <Link href={callsHref(bucket, { outcome: id })}>{formatNumber(bucket[id])}</Link>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </More>
  );
}

interface RankingProps {
  title: string;
  unit: string;
  activity: Activity;
  rows: { label: string; calls: number; filter: UrlState }[];
}

function Ranking({ title, unit, activity, rows }: RankingProps): ReactNode {
  const most = Math.max(...rows.map(({ calls }) => calls));
  return (
    <section className="card ranking" aria-label={title} data-unit={unit}>
      <div className="row">
        <h2 className="grow">{title}</h2>
        <span className="muted caption">{unit}</span>
      </div>
      {rows.length === 0 && <p className="muted small">There were none in this period.</p>}
      <ol>
        {rows.map(({ label, calls, filter }) => (
          <li key={JSON.stringify(filter)}>
            <Link href={callsHref(activity, filter)} className="row">
              <span className="bar" style={{ width: `${(100 * calls) / most}%` }} />
              <Name>{label}</Name>
              <span className="number push">{formatNumber(calls)}</span>
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Figures({ activity }: { activity: Activity }): ReactNode {
  const { totals, reasons, agents, orgUnits } = activity;
  return (
    <>
      <section className="card" aria-label="Calls">
        <div className="figures">
          <Link href={callsHref(activity)}>
            <span className="muted small">Calls</span>
            <strong>{formatNumber(totals.calls)}</strong>
          </Link>
          {SERIES.map(({ id, label }) => (
            <Link key={id} href={callsHref(activity, { outcome: id })}>
              <span className="muted small row">
                <span className="swatch" style={{ background: `var(--chart-${id})` }} />
                {label}
              </span>
              <strong>
                {formatNumber(totals[id])} {totals[id] > 0 && <small>{formatShare(totals[id] / totals.calls)}</small>}
              </strong>
            </Link>
          ))}
        </div>
        {totals.calls === 0 ? (
          <Empty icon={ChartColumn} title="No calls in this period">
            Every call that an agent makes, allowed or refused, is counted here.
          </Empty>
        ) : (
          <div className="chart-frame stack tight">
            <div className="chart">
              <Deferred of={CHART} props={{ activity }} />
            </div>
            <ChartAsTable activity={activity} />
          </div>
        )}
      </section>
      <div className="columns">
        <Ranking
          title="Top reasons for refusal"
          unit="Refusals"
          activity={activity}
          rows={reasons.map(({ reason, calls }) => ({
            label: outcomeLabel(reason),
            calls,
            filter: { outcome: reason },
          }))}
        />
        <Ranking
          title="Top agents"
          unit="Calls"
          activity={activity}
          rows={agents.map(({ agent, name, calls }) => ({ label: name, calls, filter: { agent } }))}
        />
        <Ranking
          title="Top organizational units"
          unit="Calls"
          activity={activity}
          rows={orgUnits.map(({ id, path, calls }) => ({
            label: path === "/" ? "/ (top level)" : path,
            calls,
            filter: { orgUnitOnly: id },
          }))}
        />
      </div>
      <Findings activity={activity} />
    </>
  );
}
