import { useQuery } from "@tanstack/react-query";
import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { FileLine } from "../files/pick-columns.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { When } from "../ui/text.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { count, formatDate } from "../words/format.ts";

export type FetchReads = (agentId: string) => Promise<Outputs["me"]["agents"]["reads"]>;

interface ReadsProps {
  agent: { id: string; name: string };
  reads: FetchReads;
}

function Reads({ agent, reads, onClose }: ReadsProps & { onClose(): void }): ReactNode {
  const query = useQuery({ queryKey: ["reads", agent.id], queryFn: () => reads(agent.id) });
  return (
    <Dialog
      size="large"
      title={
        <>
          What <bdi>{agent.name}</bdi> has read
        </>
      }
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ files, total, since }) =>
          total === 0 ? (
            <Empty icon={BookOpen} title={`It has read nothing since ${formatDate(since)}`} />
          ) : (
            <>
              <p className="muted">
                It has read {count(total, "file")} since {formatDate(since)}
                {total > files.length && `, and these are the latest ${files.length}`}. Picket keeps a file’s name only
                while it is picked.
              </p>
              <ul className="card list small">
                {files.map(({ fileId, name, mimeType, reads: times, lastAt }) => (
                  <li key={fileId}>
                    <div className="grow">
                      <FileLine name={name ?? fileId ?? ""} mimeType={mimeType ?? ""} detail={count(times, "read")} />
                    </div>
                    <span className="muted">
                      <When at={lastAt} />
                    </span>
                  </li>
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function FilesRead(props: ReadsProps): ReactNode {
  const [dialog, open] = useDialog();
  return (
    <>
      <Button variant="quiet" onPress={() => open((close) => <Reads {...props} onClose={close} />)}>
        Files read
      </Button>
      {dialog}
    </>
  );
}
