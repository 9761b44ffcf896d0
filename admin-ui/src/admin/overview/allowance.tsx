import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { formatNumber } from "../../words/format.ts";
import "./allowance.css";

type Use = NonNullable<Outputs["overview"]["health"]["allowance"]>;

/** The day's requests to Google's MCP server. */
export function Allowance({ use: { used, limit, mostByOne, userLimit } }: { use: Use }): ReactNode {
  return (
    <section className="card padded stack tight allowance" aria-label="Google’s daily allowance">
      <h2>Google’s daily allowance</h2>
      <p>
        <strong>{formatNumber(used)}</strong> of {formatNumber(limit)} requests have been used today. Google sets this
        limit on its Model Context Protocol (MCP) server, through which Picket reaches Drive.
        {used >= limit && " Agents cannot search, write or read anything new until the allowance is renewed."}
      </p>
      <meter
        aria-label="Requests used today"
        value={used}
        max={limit}
        low={limit * 0.8}
        high={limit - 0.5}
        optimum={0}
      />
      <p className="muted small">
        One person may use {formatNumber(userLimit)}, and the busiest has used {formatNumber(mostByOne)}. The allowance
        is renewed at midnight Pacific time.
      </p>
    </section>
  );
}
