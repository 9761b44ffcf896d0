import type { ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { More } from "../../ui/more.tsx";
import { Name } from "../../ui/text.tsx";
import { kindLabel } from "../../words/findings.ts";
import { formatNumber } from "../../words/format.ts";
import { type Activity, callsHref } from "./activity.ts";

const FIRST_ROWS = 8;

function Rows({ activity, rows }: { activity: Activity; rows: Activity["findings"] }): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Kind</th>
          <th>Organizational unit</th>
          <th className="end">Calls</th>
          <th className="end">Refused</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ kind, orgUnit, orgUnitId, calls, refused }) => (
          <tr key={`${kind}\n${orgUnitId}`}>
            <td>
              <Name>{kindLabel(kind)}</Name>
            </td>
            <td>
              <Link href={callsHref(activity, { orgUnitOnly: orgUnitId })}>
                <Name>{orgUnit === "/" ? "/ (top level)" : orgUnit}</Name>
              </Link>
            </td>
            <td className="end" data-title="Calls">
              {formatNumber(calls)}
            </td>
            <td className="end" data-title="Refused">
              {formatNumber(refused)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Findings({ activity }: { activity: Activity }): ReactNode {
  const { findings } = activity;
  return (
    <section className="card padded stack tight" aria-label="Sensitive content">
      <h2>Sensitive content</h2>
      <p className="muted small">
        {findings.length === 0
          ? "Picket found no sensitive values in what agents read or wrote in this period."
          : "In these calls, Picket found a sensitive value in what an agent read or wrote. It counts such values, and never stores them."}
      </p>
      {findings.length > 0 && <Rows activity={activity} rows={findings.slice(0, FIRST_ROWS)} />}
      {findings.length > FIRST_ROWS && (
        <More label={`Show ${findings.length - FIRST_ROWS} more`}>
          <Rows activity={activity} rows={findings.slice(FIRST_ROWS)} />
        </More>
      )}
    </section>
  );
}
