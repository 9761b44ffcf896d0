import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { ArrowLeft, History } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge } from "../../ui/status.tsx";
import { When } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { Changes } from "./changes.tsx";
import { ReviewDialog } from "./review-dialog.tsx";

type Entry = Outputs["policy"]["history"]["entries"][number];

interface RevisionProps {
  entry: Entry;
  inForce: boolean;
  /** The newest that this admin may see. Later ones may have changed other OUs. */
  isLatest: boolean;
  restore(): void;
}

function Revision({ entry, inForce, isLatest, restore }: RevisionProps): ReactNode {
  const { revision, author, note, origin, restoredFrom, createdAt, changeCount } = entry;
  const { can } = useSession();
  const whole = useMutation({
    mutationFn: () => api.policy.diff.query({ from: revision - 1, to: revision }),
    meta: { changesNothing: true },
  });
  const changes = whole.data ?? entry.changes;
  const how = {
    console: "in the console",
    file: "from a policy file",
    restore: `by restoring revision ${restoredFrom}`,
  }[origin];
  return (
    <li className="card padded stack" aria-label={`Revision ${revision}`}>
      <div className="row wrap">
        <div className="grow">
          <h2>
            Revision {revision}
            {note && (
              <>
                : <bdi>{note}</bdi>
              </>
            )}
          </h2>
          <p className="muted small">
            <bdi>{author}</bdi>, {how}, <When at={createdAt} />
          </p>
        </div>
        {inForce && <Badge tone="good">In force</Badge>}
        {!inForce &&
          (isLatest ? <Badge>Latest that you can see</Badge> : can.edit && <Button onPress={restore}>Restore</Button>)}
      </div>
      <Changes changes={changes} />
      {!whole.data && changeCount > changes.length && (
        <div>
          <Button isPending={whole.isPending} onPress={() => whole.mutate()}>
            Show all {changeCount} changes
          </Button>
        </div>
      )}
    </li>
  );
}

export default function HistoryPage(): ReactNode {
  const paging = usePaging<number>();
  const query = useQuery(
    trpc.policy.history.queryOptions({ cursor: paging.cursor }, { placeholderData: keepPreviousData }),
  );
  const [dialog, open] = useDialog();
  // The list refreshes itself, perhaps out of sight, so a review reports all that was saved since the page was opened.
  const opened = useRef<number>(undefined);
  if (query.isFetchedAfterMount || !query.isFetching) opened.current ??= query.data?.inForce;
  const restore = (revision: number, baseRevision: number): void =>
    open((close) => (
      <ReviewDialog
        title={`Restore revision ${revision}`}
        action="Restore"
        proposal={revision}
        preview={() => api.policy.previewRestore.query({ revision, baseRevision })}
        save={(signed) => api.policy.restore.mutate({ ...signed, revision })}
        onSaved={(saved) => {
          opened.current = saved;
        }}
        onClose={close}
      />
    ));
  return (
    <Page
      title="Policy history"
      description="Each change to the policy is saved as a revision, and the newest comes first. Restoring an old revision saves it again as a new one, so no history is lost."
      actions={
        <LinkButton icon={ArrowLeft} href="/admin/policy">
          Back to policy
        </LinkButton>
      }
    >
      <Loaded query={query}>
        {({ entries, nextCursor, inForce }) =>
          entries.length === 0 && nextCursor === null ? (
            <div className="card">
              <Empty icon={History} title="No changes yet">
                Each change that is applied, here or from a policy file, becomes a revision.
              </Empty>
            </div>
          ) : (
            <>
              <ol className="stack">
                {entries.map((entry, index) => (
                  <Revision
                    key={entry.revision}
                    entry={entry}
                    inForce={entry.revision === inForce}
                    isLatest={index === 0 && !paging.cursor && !query.isPlaceholderData}
                    restore={() => restore(entry.revision, opened.current ?? inForce)}
                  />
                ))}
              </ol>
              <Pager paging={paging} next={nextCursor} />
            </>
          )
        }
      </Loaded>
      {dialog}
    </Page>
  );
}
