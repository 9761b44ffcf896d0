import { useMutation, useQuery } from "@tanstack/react-query";
import { Network, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { hrefOf } from "../../shell/use-url-state.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Facts, Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge, Notice } from "../../ui/status.tsx";
import { When } from "../../ui/text.tsx";
import { count, countPeople, formatNumber, formatRelative } from "../../words/format.ts";
import { DIRECTORY_HREF } from "../directory-health.tsx";

type Status = Outputs["directory"]["status"];

const CONNECT = hrefOf("/auth/directory", { next: DIRECTORY_HREF });

function Health({ status: { running, lastError, stale } }: { status: Status }): ReactNode {
  if (running) {
    const { stage, done, total } = running;
    const read = `${formatNumber(done)}${total === undefined ? "" : ` of ${formatNumber(total)}`}`;
    return (
      <Badge tone="accent">
        {
          { users: `Syncing: ${read} people read`, groups: `Syncing: ${read} groups read`, saving: "Syncing: saving" }[
            stage
          ]
        }
      </Badge>
    );
  }
  if (lastError) return <Badge tone="bad">Failed</Badge>;
  return stale ? <Badge tone="warn">Out of date</Badge> : <Badge tone="good">Up to date</Badge>;
}

export function Directory(): ReactNode {
  const { can } = useSession();
  const query = useQuery(
    trpc.directory.status.queryOptions(undefined, {
      refetchInterval: ({ state }) => (state.data?.running ? 1000 : 10_000),
    }),
  );
  const sync = useMutation(trpc.directory.sync.mutationOptions());
  const actions = can.manageWorkspace && query.data?.link && (
    <>
      <LinkButton href={CONNECT}>Reconnect</LinkButton>
      <Button icon={RefreshCw} isPending={sync.isPending || Boolean(query.data.running)} onPress={() => sync.mutate()}>
        Sync now
      </Button>
    </>
  );
  return (
    <Section
      title="Directory"
      description="Picket regularly reads your domains, organizational units (OUs), people and groups from Google. It never changes them."
      actions={actions}
    >
      <Loaded query={query}>
        {(status) => {
          const { link, lastSuccess: last, lastError, domains } = status;
          if (!link)
            return (
              <div className="card">
                <Empty
                  icon={Network}
                  title="The directory is not connected"
                  action={
                    can.manageWorkspace && (
                      <LinkButton variant="primary" href={CONNECT}>
                        Connect the directory
                      </LinkButton>
                    )
                  }
                >
                  Someone who is an admin in Google Workspace must allow Picket to read the directory. Until then,
                  nobody else can sign in.
                </Empty>
              </div>
            );
          return (
            <>
              {lastError && (
                <Notice tone="bad" title={`The sync failed ${formatRelative(lastError.at)}`}>
                  {lastError.message}
                </Notice>
              )}
              <div className="card padded">
                <Facts
                  items={{
                    Status: (
                      <span role="status">
                        <Health status={status} />
                      </span>
                    ),
                    "Last synced": <When at={last?.at} />,
                    Contains:
                      last &&
                      `${countPeople(last.users)}, ${count(last.orgUnits, "OU")} and ${count(last.groups, "group")}`,
                    Domains: domains.length > 0 && domains.join(", "),
                    "Connected by": <bdi>{link.email}</bdi>,
                  }}
                />
              </div>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
