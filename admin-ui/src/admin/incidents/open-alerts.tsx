import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { VisuallyHidden } from "react-aria-components/VisuallyHidden";
import { type Outputs, trpc } from "../../api/client.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Badge, Notice } from "../../ui/status.tsx";
import { count, formatNumber } from "../../words/format.ts";

export const useOpenAlerts = (): UseQueryResult<Outputs["alerts"]["list"], unknown> =>
  useQuery(trpc.alerts.list.queryOptions(undefined, { refetchInterval: 15_000 }));

/** For the navigation. */
export function AlertCount(): ReactNode {
  const total = useOpenAlerts().data?.total;
  if (!total) return null;
  return (
    <span className="push">
      <Badge tone="bad">
        {formatNumber(total)}
        <VisuallyHidden elementType="span"> open</VisuallyHidden>
      </Badge>
    </span>
  );
}

export function AlertsNotice(): ReactNode {
  const { data } = useOpenAlerts();
  if (!data?.total) return null;
  return (
    <Notice
      tone="warn"
      title={count(data.total, "open alert")}
      action={<LinkButton href="/admin/alerts">See alerts</LinkButton>}
    >
      {data.alerts[0]?.text}
    </Notice>
  );
}
