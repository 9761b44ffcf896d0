import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../../api/client.ts";
import { GoogleError } from "../../shell/google-error.tsx";
import { useSession } from "../../shell/session.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { Segmented } from "../../ui/choices.tsx";
import { Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { formatRelative } from "../../words/format.ts";
import { DirectoryWarning } from "../directory-health.tsx";
import { AlertsNotice } from "../incidents/open-alerts.tsx";
import { PausedNotice, PauseSwitch } from "../pause.tsx";
import { Allowance } from "./allowance.tsx";
import { Checklist, isSetUp } from "./checklist.tsx";
import { Figures } from "./figures.tsx";
import "./overview.css";

const RANGES = [
  { id: "24h", label: "24 hours" },
  { id: "7d", label: "7 days" },
  { id: "30d", label: "30 days" },
  { id: "90d", label: "90 days" },
] as const;

function syncState({ running, syncedAt }: Outputs["overview"]["health"]["directory"]): string {
  if (running) return "The directory is syncing.";
  return syncedAt ? `The directory was synced ${formatRelative(syncedAt)}.` : "The directory is not synced yet.";
}

export default function OverviewPage(): ReactNode {
  const { orgUnit } = useSession();
  const [url, setUrl] = useUrlState();
  const range = RANGES.find(({ id }) => id === url.range)?.id ?? "30d";
  const health = useQuery(trpc.overview.health.queryOptions(undefined, { refetchInterval: 60_000 }));
  const activity = useQuery(
    trpc.overview.activity.queryOptions({ range }, { placeholderData: keepPreviousData, refetchInterval: 60_000 }),
  );
  const checklist = health.data?.checklist;
  const settingUp = checklist && !isSetUp(checklist);
  const isNew = settingUp && !checklist.agentConnected;
  return (
    <Page
      title="Overview"
      description={
        <>
          See what agents have done in <bdi>{orgUnit?.path ?? "the Workspace"}</bdi>.{" "}
          {health.data && syncState(health.data.directory)}
        </>
      }
      actions={
        <>
          {!isNew && (
            <Segmented label="Period" options={RANGES} value={range} onChange={(id) => setUrl({ range: id })} />
          )}
          <PauseSwitch />
        </>
      }
    >
      <GoogleError />
      <PausedNotice />
      <AlertsNotice />
      <DirectoryWarning />
      {health.data?.allowance && <Allowance use={health.data.allowance} />}
      <Loaded query={health}>
        {() => (
          <>
            {settingUp && <Checklist progress={checklist} />}
            {!isNew && (
              <div className="stack">
                <Loaded query={activity}>{(figures) => <Figures activity={figures} />}</Loaded>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
