import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api/client.ts";
import { useSession } from "../shell/session.ts";
import { LinkButton } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";
import { formatRelative } from "../words/format.ts";

export const DIRECTORY_HREF = "/admin/settings?tab=directory";

export function DirectoryWarning(): ReactNode {
  const { can } = useSession();
  const directory = useQuery(trpc.overview.health.queryOptions()).data?.directory;
  const action = can.seeWorkspace && <LinkButton href={DIRECTORY_HREF}>Open directory settings</LinkButton>;
  if (directory?.lastError)
    return (
      <Notice tone="bad" title={`The directory sync failed ${formatRelative(directory.lastError.at)}`} action={action}>
        {directory.lastError.message}
      </Notice>
    );
  if (!directory?.stale || !directory.syncedAt) return null;
  return (
    <Notice tone="warn" title="The directory was last synced more than a day ago" action={action}>
      Until it is synced again, Picket looks each person up at Google when their agent calls.
    </Notice>
  );
}
