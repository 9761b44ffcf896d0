import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { driveHref } from "../files/drive-href.ts";
import { useSession } from "../shell/session.ts";
import { Badge, type Tone } from "../ui/status.tsx";
import { Name, When } from "../ui/text.tsx";
import { formatEnd } from "../words/format.ts";

type Request = Outputs["requests"]["mine"]["requests"][number];

const ABOUT = {
  service: "Lets agents use Drive",
  apiKeys: "Lets agents connect without a browser",
  sources: "Files from this source",
};

export function Wanted({
  wanted: { key, entry, label },
}: {
  wanted: Pick<Request, "key" | "entry" | "label">;
}): ReactNode {
  const driveId = key === "sources" && /^shared-drive:(.*)/.exec(entry)?.[1];
  return (
    <div>
      <strong>
        <Name>{label}</Name>
      </strong>
      {driveId ? (
        <a className="small" href={driveHref(driveId)} target="_blank" rel="noreferrer">
          Open it in Drive
        </a>
      ) : (
        // A client chooses its own name, so its id always stands beside it.
        <Name muted>{key === "agents" ? entry : ABOUT[key]}</Name>
      )}
    </div>
  );
}

export function Reason({
  request: { reason, createdAt },
}: {
  request: Pick<Request, "reason" | "createdAt">;
}): ReactNode {
  return (
    <>
      <Name>{reason}</Name>
      <span className="muted caption">
        <When at={createdAt} />
      </span>
    </>
  );
}

/** `given` is whether the policy gives it now, where that is known. */
export function Answer({ request }: { request: Omit<Request, "given"> & { given?: boolean } }): ReactNode {
  const { status, until, reply, answeredBy, answeredAt, given } = request;
  const { now } = useSession();
  const hasEnded = until !== null && new Date(until) <= new Date(now);
  function standing(): [string, Tone] {
    if (status === "granted")
      return given === false || hasEnded ? ["Granted, and since ended", "neutral"] : ["Granted", "good"];
    if (given) return ["You have it now", "good"];
    return status === "waiting" ? ["Waiting", "warn"] : ["Declined", "bad"];
  }
  const [words, tone] = standing();
  return (
    <>
      <Badge tone={tone}>{words}</Badge>
      {until && <p className="small">Until {formatEnd(until)}</p>}
      {reply && (
        <p className="small lines" dir="auto">
          {reply}
        </p>
      )}
      {answeredBy && (
        <p className="muted caption">
          <bdi>{answeredBy}</bdi>, <When at={answeredAt} />
        </p>
      )}
    </>
  );
}
